// Speed, size and loss of a turn's PNG beside the last release's and the canvas's own, and the cost of a replay.
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { GameModule } from '../commands/any-game/game-module.js';
import { GAME_MODULES } from '../commands/catalog.js';
import { animate } from '../renderer/animation.js';
import { forgetLayers } from '../renderer/layers.js';
import { render } from '../renderer/render.js';
import { at, range } from '../src/lists.js';
import { unwrap } from '../src/result.js';
import { LANGUAGES } from '../src/text/translate.js';
import { copyOf, decodePng, lossBetween } from '../test/renderer/pixels.js';
import { castOf, playScenes } from '../test/renderer/scenes.js';
import { holds } from './figures.js';
import { buildRelease, RELEASE } from './release.js';

const TABLES = 32;
const LONG_GAME = 600;
const TURNS = 40;
const MAX_BYTES = 200_000;

const released = await import(pathToFileURL(join(buildRelease(), 'dist', 'renderer', 'index.js')).href);

/** Tables that differ in variant, seats, language and deal. */
function tablesOf(gameModule: GameModule) {
  return range(TABLES).map((seed) => {
    const options = unwrap(
      gameModule.readOptions(at(gameModule.showcase, seed % gameModule.showcase.length)),
    );
    const { min, max } = gameModule.game.seats(options);
    const seats = min + (Math.floor(seed / gameModule.showcase.length) % (max - min + 1));
    const cast = castOf(seats, at(LANGUAGES, seed % LANGUAGES.length));
    return { gameModule, cast, scenes: playScenes(gameModule.game, options, seats, seed) };
  });
}
type Table = ReturnType<typeof tablesOf>[number];

/** No two pictures in a row are of one table, as on a busy bot. */
function turnOf(tables: readonly Table[], index: number) {
  const { gameModule, cast, scenes } = at(tables, index % tables.length);
  return {
    gameModule,
    cast,
    scene: at(scenes, (index * 7 + Math.floor(index / tables.length)) % scenes.length),
  };
}

/** CPU milliseconds over all threads, so that other work on the machine matters little. */
async function cost(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  await nextTurn();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const rounded = (value: number) => Math.round(value * 10) / 10;

async function measureTurns(tables: readonly Table[], count: number) {
  const turns = range(count).map((index) => turnOf(tables, index));
  const mean = async (draw: (turn: (typeof turns)[number]) => unknown) => {
    let total = 0;
    for (const turn of turns) total += await cost(() => draw(turn));
    return total / count;
  };
  // The warm-up draws other turns than those timed. The builds take turns, so that they meet the same machine.
  const totals = { ours: 0, released: 0 };
  for (const index of [...range(count).map((each) => count + each), ...range(count)]) {
    const { gameModule, scene, cast } = turnOf(tables, index);
    const painter = released[`${gameModule.game.id}Painter`];
    const weight = index < count ? 1 / count : 0;
    totals.ours += weight * (await cost(() => render(gameModule.painter, { scene }, cast)));
    totals.released += weight * (await cost(() => released.render(painter, { scene }, cast)));
  }
  const { ours } = totals;
  const cached = await mean(({ gameModule, scene, cast }) =>
    gameModule.painter.board(scene, cast).canvas.encode('png'),
  );
  const uncached = await mean(({ gameModule, scene, cast }) => {
    forgetLayers();
    return gameModule.painter.board(scene, cast).canvas.encode('png');
  });
  const files = turns.map(({ gameModule, scene, cast }) => {
    const { data } = render(gameModule.painter, { scene }, cast);
    return {
      bytes: data.length,
      ...lossBetween(decodePng(data), copyOf(gameModule.painter.board(scene, cast).canvas)),
    };
  });
  const largest = Math.max(...files.map(({ bytes }) => bytes));
  return {
    'ours, ms': rounded(ours),
    [`${RELEASE}, ms`]: rounded(totals.released),
    "uncached + encode('png'), ms": rounded(uncached),
    'times as fast': rounded(uncached / ours),
    "cached + encode('png'), ms": rounded(cached),
    'largest, KB': Math.round(largest / 1000),
    'within 200 KB': holds(largest <= MAX_BYTES),
    'lowest PSNR, dB': rounded(Math.min(...files.map(({ psnr }) => psnr))),
  };
}

async function measureReplay(tables: readonly Table[]) {
  const { gameModule, cast, scenes } = tables.reduce((one, other) =>
    other.scenes.length > one.scenes.length ? other : one,
  );
  const long = range(LONG_GAME).map((index) => at(scenes, index % scenes.length));
  let bytes = 0;
  const ms = await cost(async () => {
    bytes = (await animate(gameModule.painter, long, cast)).length;
  });
  return { [`replay of ${LONG_GAME} turns, s`]: rounded(ms / 1000), 'replay, MB': rounded(bytes / 1e6) };
}

for (const tables of GAME_MODULES.map(tablesOf)) {
  const figures = { ...(await measureTurns(tables, TURNS)), ...(await measureReplay(tables)) };
  console.log(at(tables, 0).gameModule.game.id, figures);
}
