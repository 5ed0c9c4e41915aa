// Writes a finished game of each mode and variant to test/fixtures/records, with its last position. A fixture
// represents files that players already have, so it is never overwritten.

import { existsSync, writeFileSync } from 'node:fs';
import { cartagena } from '../src/games/cartagena/index.js';
import type { Game } from '../src/games/game.js';
import { RECORD_FORMAT } from '../src/games/record.js';
import { playGame, strategyOf } from '../src/games/simulate.js';
import { voyage } from '../src/games/voyage/index.js';
import { NEWEST_MAP } from '../src/games/voyage/map/index.js';
import { packagePath } from '../src/package-path.js';

const NAMES = ['Red', 'Blue', 'Yellow', 'Green', 'Purple'];
const GAMES: [name: string, game: Game, options: object, seats: number][] = [
  ['jamaica', cartagena, { mode: 'jamaica' }, 2],
  ['tortuga', cartagena, { mode: 'tortuga' }, 5],
  ['race', voyage, { variant: 'race', map: NEWEST_MAP }, 2],
  ['wind', voyage, { variant: 'wind', map: NEWEST_MAP }, 4],
  ['expedition', voyage, { variant: 'expedition', goal: 5, map: NEWEST_MAP }, 2],
  ['cargo', voyage, { variant: 'cargo', goal: 5, wind: true, map: NEWEST_MAP }, 3],
];

for (const [seed, [name, game, given, seats]] of GAMES.entries()) {
  const path = packagePath('test', 'fixtures', 'records', `${RECORD_FORMAT}-${name}`);
  if (existsSync(`${path}.json`)) continue;
  const options = game.optionsSchema.parse(given);
  const players = NAMES.slice(0, seats);
  const { start, steps, end } = playGame(
    game,
    options,
    players.map(() => strategyOf(game, 'normal')),
    seed,
  );
  const record = {
    format: RECORD_FORMAT,
    game: game.id,
    options,
    players,
    position: game.writePosition(start),
  };
  const actions = steps.map(({ action }) => JSON.stringify(action)).join(',\n');
  writeFileSync(`${path}.json`, `${JSON.stringify(record).slice(0, -1)},\n"actions":[\n${actions}\n]}\n`);
  const position = game.writePosition(steps.at(-1)?.position ?? start);
  writeFileSync(`${path}.outcome`, `${JSON.stringify({ position, winner: end.winner })}\n`);
  console.log(`${path}.json: ${steps.length} actions`);
}
