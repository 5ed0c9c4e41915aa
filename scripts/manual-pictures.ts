// Draws the boards in the README and the manual, from seeded games between computer players.

import { writeFileSync } from 'node:fs';
import { gameModule as cartagena } from '../commands/cartagena/index.js';
import type { GameModule } from '../commands/shared/game-module.js';
import { gameModule as voyage } from '../commands/voyage/index.js';
import { render } from '../renderer/render.js';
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
