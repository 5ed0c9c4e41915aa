import type { GameModule } from '../../commands/any-game/game-module.js';
import { GAME_MODULES } from '../../commands/catalog.js';
import { TaskPools } from '../../commands/tasks/task-pools.js';
import { seededChance } from '../games/chance.js';
import { completePicks } from '../games/picks.js';
import { at, range } from '../lists.js';
import { unwrap } from '../result.js';
import { type Translate, translator } from '../text/translate.js';

/** The board before the first move, with the fewest players. */
export async function openingPicture(
  gameModule: GameModule,
  pools: TaskPools,
  t: Translate,
): Promise<Uint8Array> {
  const { game } = gameModule;
  const options = unwrap(gameModule.readOptions(gameModule.showcase[0] ?? {}));
  const chance = seededChance(1);
  const seats = range(game.seats(options).min);
  const picks = completePicks(
    game,
    options,
    seats.map(() => []),
    chance,
  );
  const view = game.view(game.setUp(options, picks, chance), null);
  const players = seats.map((seat) => ({ name: t('playground-seat-name', { number: seat + 1 }) }));
  const cast = { language: t.language, players };
  return (await pools.run('draw', gameModule, { picture: { scene: { view, events: [] } }, cast })).data;
}

/** Pools that have begun to draw. A thread's first picture is slow, and can be drawn while the rest of the bot loads. */
export function warmPools(): TaskPools {
  const pools = new TaskPools();
  // If drawing fails, the first picture that a player needs reports it.
  openingPicture(at(GAME_MODULES, 0), pools, translator('en')).catch(() => {});
  return pools;
}
