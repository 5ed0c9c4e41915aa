import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { canDraw, checkFonts, FONT_FILES } from '../../renderer/fonts.js';
import { blankCanvas } from '../../renderer/layers.js';
import { drawText } from '../../renderer/text.js';
import { packagePath } from '../../src/package-path.js';
import { copyBuild } from '../support/build.js';
import { scratchFolder } from '../support/scratch.js';

function runBuilt(folder, script, env = {}) {
  const load = (path) => `(await import('${pathToFileURL(join(folder, 'dist', path))}'))`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script(load)], {
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

test('coverage is read from the font: Latin, Cyrillic and Greek are in, other scripts are out', () => {
  for (const text of ['Łódź', 'Nguyễn', 'Ґудзь їє', 'Съёмка', 'Ωμέγα', '×…·'])
    expect(canDraw(text), text).toBe(true);
  for (const text of ['海', 'ש', 'ب', 'क', '🔥', '\uffff']) expect(canDraw(text), text).toBe(false);
});

test('different letters that are said to be drawable come out different, not as one box', () => {
  const shapes = [...'ҐЇЄЁЩłőễßΩ'].map((letter) => {
    const context = blankCanvas(40, 40);
    drawText(context, letter, 4, 22, { size: 24, colour: '#fff' });
    return context.canvas.data().toString('base64');
  });
  expect(new Set(shapes).size).toBe(10);
});

test('a machine with no fonts draws the very same picture', () => {
  const script = (load) => `
    const { GlobalFonts } = await import('@napi-rs/canvas');
    const { cartagena } = ${load('src/games/cartagena/index.js')};
    const position = cartagena.setUp({ mode: 'tortuga' }, [[], [], []], ${load('src/games/chance.js')}.seededChance(1));
    const cast = { language: 'uk', players: ['Їжак Łódź', '海賊 🔥', '𝓡𝓮𝓭 ☠'].map((name) => ({ name })) };
    const scene = { view: cartagena.view(position, null), events: [] };
    const { data } = ${load('renderer/render.js')}.render(${load('renderer/cartagena/index.js')}.cartagenaPainter, { scene }, cast);
    const hash = (await import('node:crypto')).createHash('sha256').update(data).digest('hex');
    console.log(JSON.stringify({ hash, families: GlobalFonts.families.map(({ family }) => family) }));`;
  const bare = runBuilt(packagePath(), script, { DISABLE_SYSTEM_FONTS_LOAD: '1' });
  expect(bare.families.filter((family) => !/Portolan|Fira Sans|Alegreya/.test(family))).toEqual([]);
  expect(runBuilt(packagePath(), script).hash).toBe(bare.hash);
});

test('the check passes the bundled fonts, and names a missing or damaged one and how to fix it', () => {
  expect(checkFonts()).toEqual([]);
  const folder = scratchFolder();
  copyBuild(folder);
  const [text, title] = Object.values(FONT_FILES).map((file) => join(folder, 'assets', 'fonts', file));
  rmSync(text);
  writeFileSync(title, readFileSync(title).subarray(0, 300));
  const problems = runBuilt(
    folder,
    (load) => `console.log(JSON.stringify(${load('renderer/fonts.js')}.checkFonts()))`,
  );
  expect(problems).toEqual(
    Object.values(FONT_FILES).map((file) => expect.stringMatching(`${file} is missing or damaged. Install`)),
  );
});
