// Chooses the stock palettes from pictures of seeded games. Run it after a change to the colours of a picture.

import { writeFileSync } from 'node:fs';
import { setImmediate as nextTick } from 'node:timers/promises';
import type { GameModule } from '../commands/any-game/game-module.js';
import { GAME_MODULES } from '../commands/catalog.js';
import { scenesOf } from '../commands/tasks/scenes.js';
import type { Picture } from '../renderer/painter.js';
import { choosePalette, pixelsOf } from '../renderer/palette.js';
import { PALETTES_FILE } from '../renderer/stock-palettes.js';
import { seededChance } from '../src/games/chance.js';
import type { GameTypes } from '../src/games/game.js';
import { playGame, strategyOf } from '../src/games/simulate.js';
import { at, range } from '../src/lists.js';
import { unwrap } from '../src/result.js';
import { translator } from '../src/text/translate.js';
import { castOf } from '../test/renderer/scenes.js';

const MOMENTS = 8;

/** What the channel and the player to move see at a few moments of one game. */
function picturesOf(gameModule: GameModule, options: GameTypes['options'], seats: number): Picture[] {
  const { game } = gameModule;
  const textContext = { t: translator('en'), names: castOf(seats).players.map(({ name }) => name) };
  const players = range(seats).map(() => strategyOf(game, 'easy'));
  const { start, steps } = playGame(game, options, players, 1);
  const spread = <Item>(items: readonly Item[]) =>
    range(MOMENTS).map((index) => at(items, Math.round((index * (items.length - 1)) / (MOMENTS - 1))));
  const own = spread(steps.slice(0, -1)).flatMap(({ position }) => {
    const view = game.view(position, game.view(position, null).turn);
    return [
      { scene: { view, events: [], showsChoices: true } },
      ...gameModule.hint(view, game.plan(view, 'easy', seededChance(1)), textContext).pictures,
      ...(gameModule.hand?.(view, textContext)?.pictures ?? []),
      ...(gameModule.overview ? [gameModule.overview.picture(view)] : []),
    ];
  });
  return [...spread(scenesOf(game, start, steps)).map((scene) => ({ scene })), ...own];
}

const samples = new Map<string, Int32Array[]>();
for (const gameModule of GAME_MODULES) {
  const { painter, game } = gameModule;
  for (const options of gameModule.showcase.map((values) => unwrap(gameModule.readOptions(values)))) {
    const cast = castOf(game.seats(options).max);
    for (const picture of picturesOf(gameModule, options, cast.players.length)) {
      const { canvas, palette } =
        'scene' in picture ? painter.board(picture.scene, cast) : painter.figure(picture.figure, cast);
      if (palette) samples.set(palette, [...(samples.get(palette) ?? []), pixelsOf(canvas)]);
      await nextTick();
    }
  }
}
const entries = [...samples].map(
  ([name, pictures]) => `"${name}": [${choosePalette(pictures, 256).colours}]`,
);
writeFileSync(PALETTES_FILE, `{\n${entries.join(',\n')}\n}\n`);
