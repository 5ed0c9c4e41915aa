// Draws the boards in the README and the manual, from seeded games between computer players.
import { writeFileSync } from 'node:fs';
import { gameModule as cartagena } from '../commands/cartagena/index.js';
import { gameModule as voyage } from '../commands/voyage/index.js';
import { render } from '../renderer/render.js';
import { at } from '../src/lists.js';
import { packagePath } from '../src/package-path.js';
import { castOf, playScenes } from '../test/renderer/scenes.js';

const PICTURES = [
  { name: 'jamaica', gameModule: cartagena, options: { mode: 'jamaica' }, seats: 4, seed: 3, share: 0.4 },
  { name: 'tortuga', gameModule: cartagena, options: { mode: 'tortuga' }, seats: 3, seed: 5, share: 0.55 },
  { name: 'cargo', gameModule: voyage, options: { variant: 'cargo' }, seats: 4, seed: 2, share: 0.45 },
  { name: 'wind', gameModule: voyage, options: { variant: 'wind' }, seats: 4, seed: 2, share: 0.5 },
];

for (const { name, gameModule, options, seats, seed, share } of PICTURES) {
  const scenes = playScenes(gameModule.game, gameModule.game.optionsSchema.parse(options), seats, seed);
  const { data } = render(
    gameModule.painter,
    { scene: at(scenes, Math.floor(scenes.length * share)) },
    castOf(seats),
  );
  writeFileSync(packagePath('docs', 'images', `${name}.png`), data);
}
