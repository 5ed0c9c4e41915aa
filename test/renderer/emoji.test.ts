import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { drawEmoji, showsSame } from '../../renderer/emoji.js';
import { emojiPath, readOwnEmoji } from '../../src/chat/emoji-files.js';

const drawings = GAME_MODULES.flatMap(({ game, painter }) =>
  (painter.emoji ?? []).map((drawing) => ({ game: game.id, ...drawing })),
);

it('ships the emoji that the painters draw. If not, run `npm run emoji`.', async () => {
  expect(readOwnEmoji()).toEqual(drawings.map(({ draw: _, ...listed }) => listed));
  for (const [index, drawing] of drawings.entries()) {
    const png = readFileSync(emojiPath(drawing.name));
    expect(await showsSame(png, drawEmoji(drawing)), drawing.name).toBe(true);
    expect(await showsSame(png, drawEmoji(drawings.at(index - 1))), drawing.name).toBe(false);
  }
});

it('gives each emoji a name of its own, with room for a digest, and a symbol that can be swapped', () => {
  expect(new Set(drawings.map(({ name }) => name)).size).toBe(drawings.length);
  for (const { name, symbol } of drawings) {
    expect(name).toMatch(/^[a-z_]{1,25}$/);
    expect(symbol).toMatch(/^\p{Extended_Pictographic}\ufe0f?$/u);
  }
});
