// Copies the fonts and icons that the renderer uses from their packages into assets/.
// Run `npm run art` after changing `FONT_FILES`, or after drawing a new icon.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { icons } from '@iconify-json/game-icons';
import { FONT_FILES } from '../renderer/fonts.js';
import { packagePath } from '../src/package-path.js';

const SOURCES = [
  { file: FONT_FILES.text, family: 'fira-sans', weight: '700Bold' },
  { file: FONT_FILES.title, family: 'alegreya', weight: '800ExtraBold' },
];

mkdirSync(packagePath('assets', 'fonts'), { recursive: true });
for (const { file, family, weight } of SOURCES) {
  const source = (...parts: string[]) => packagePath('node_modules', '@expo-google-fonts', family, ...parts);
  copyFileSync(source(weight, file), packagePath('assets', 'fonts', file));
  copyFileSync(source('LICENSE_FONT'), packagePath('assets', 'fonts', `${family}-OFL.txt`));
}

function outlineOf(name: string): string {
  const outline = icons.icons[name.replace('game-icons:', '')]?.body.match(
    /^<path [^>]*\bd="([^"]+)"[^>]*\/>$/,
  )?.[1];
  if (!outline) throw new Error(`game-icons has no icon of one path called ${name}`);
  return outline;
}

const names = readdirSync(packagePath('renderer'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) => readFileSync(packagePath('renderer', file), 'utf8').match(/game-icons:[\w-]+/g) ?? []);
const outlines = Object.fromEntries(names.sort().map((name) => [name, outlineOf(name)]));
writeFileSync(packagePath('assets', 'icons.json'), `${JSON.stringify(outlines, null, 2)}\n`);
