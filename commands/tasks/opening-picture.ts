import { render } from '../../renderer/render.js';
import { seededChance } from '../../src/games/chance.js';
import { completePicks } from '../../src/games/picks.js';
import { range } from '../../src/lists.js';
import { unwrap } from '../../src/result.js';
import { type Language, translator } from '../../src/text/translate.js';
import type { GameModule } from '../any-game/game-module.js';

/** The board before the first move, with the fewest players. */
export function drawOpening(gameModule: GameModule, language: Language): Uint8Array {
  const { game, painter } = gameModule;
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
  const t = translator(language);
  const players = seats.map((seat) => ({ name: t('playground-seat-name', { number: seat + 1 }) }));
  return render(painter, { scene: { view, events: [] } }, { language, players }).data;
}
