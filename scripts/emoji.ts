// Draws each game's emoji into assets/emoji. The bot uploads a file again when its bytes change, so a file is
// rewritten only if its drawing has changed.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { GAME_MODULES } from '../commands/catalog.js';
import { drawEmoji, showsSame } from '../renderer/emoji.js';
import { EMOJI_FOLDER, EMOJI_LIST, emojiPath } from '../src/chat/emoji-files.js';

const drawings = GAME_MODULES.flatMap(({ game, painter }) =>
  (painter.emoji ?? []).map((drawing) => ({ game: game.id, ...drawing })),
);

mkdirSync(EMOJI_FOLDER, { recursive: true });
for (const file of readdirSync(EMOJI_FOLDER)) {
  if (!drawings.some(({ name }) => file === `${name}.png`)) rmSync(`${EMOJI_FOLDER}/${file}`);
}
for (const drawing of drawings) {
  const path = emojiPath(drawing.name);
  const canvas = drawEmoji(drawing);
  if (existsSync(path) && (await showsSame(readFileSync(path), canvas))) continue;
  writeFileSync(path, canvas.toBuffer('image/png'));
  console.log(`Drew ${drawing.name}.`);
}
const list = drawings.map(({ game, symbol, name }) => ({ game, symbol, name }));
writeFileSync(EMOJI_LIST, `${JSON.stringify(list, null, 2)}\n`);
