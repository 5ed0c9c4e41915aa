// Draws the pictures in the README and the manual. The boards are from seeded games between computer players.

import { writeFileSync } from 'node:fs';
import type { GameModule } from '../commands/any-game/game-module.js';
import { gameModule as cartagena } from '../commands/cartagena/index.js';
import { gameModule as voyage } from '../commands/voyage/index.js';
import { encoded, render } from '../renderer/render.js';
import type { Cell, TournamentFigure } from '../renderer/tournament/figures.js';
import { drawTournament } from '../renderer/tournament/index.js';
import type { OptionValues } from '../src/chat/request.js';
import { at } from '../src/lists.js';
import { packagePath } from '../src/package-path.js';
import { unwrap } from '../src/result.js';
import { castOf, playScenes } from '../test/renderer/scenes.js';

interface ManualPicture {
  name: string;
  gameModule: GameModule;
  options: OptionValues;
  seats: number;
  seed: number;
  /** How far into the game, from 0 to 1. */
  share: number;
}

const PICTURES: readonly ManualPicture[] = [
  { name: 'jamaica', gameModule: cartagena, options: { mode: 'jamaica' }, seats: 4, seed: 3, share: 0.4 },
  { name: 'tortuga', gameModule: cartagena, options: { mode: 'tortuga' }, seats: 3, seed: 5, share: 0.55 },
  { name: 'cargo', gameModule: voyage, options: { variant: 'cargo' }, seats: 4, seed: 2, share: 0.45 },
  { name: 'wind', gameModule: voyage, options: { variant: 'wind' }, seats: 4, seed: 2, share: 0.5 },
];

for (const { name, gameModule, options, seats, seed, share } of PICTURES) {
  const scenes = playScenes(gameModule.game, unwrap(gameModule.readOptions(options)), seats, seed);
  const { data } = render(
    gameModule.painter,
    { scene: at(scenes, Math.floor(scenes.length * share)) },
    castOf(seats),
  );
  writeFileSync(packagePath('docs', 'images', `${name}.png`), data);
}

// A made-up round robin, in which colours stand for the players.
const RESULTS: [name: string, cells: Cell[], points: number, tieBreak: number][] = [
  ['Red', ['self', 1, 'empty', 1, 1, 0], 3, 5.5],
  ['Yellow', [0, 'self', 1, 0.5, 1, 'empty'], 2.5, 3.75],
  ['Blue', ['empty', 0, 'self', 1, 0.5, 'running'], 1.5, 2.25],
  ['Orange', [0, 0.5, 0, 'self', 'empty', 1], 1.5, 2.25],
  ['Purple', [0, 0, 0.5, 'empty', 'self', 1], 1.5, 1.75],
  ['Green', [1, 'empty', 'running', 0, 0, 'self'], 1, 3],
];
const rows = RESULTS.map(([name, cells, points, tieBreak], index) => ({
  name,
  cells,
  points,
  tieBreak,
  position: index + 1,
  medal: null,
  hasQuit: false,
}));
const medallists = [4, 3.5, 2.5].map((points, index) => ({
  name: at(rows, index).name,
  place: index + 1,
  points,
}));
const FIGURES: Record<string, TournamentFigure> = {
  standings: { kind: 'round-robin', title: 'Winter Cup', subtitle: 'Round 4 of 5', rows },
  podium: { kind: 'podium', title: 'Winter Cup', subtitle: 'Cartagena', medallists },
};

for (const [name, figure] of Object.entries(FIGURES))
  writeFileSync(packagePath('docs', 'images', `${name}.png`), encoded(drawTournament(figure, 'en')).data);
