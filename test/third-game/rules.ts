import { z } from 'zod';
import { pick } from '../../src/games/chance.js';
import type { Seat, TableGame, View } from '../../src/games/game.js';
import { readShape } from '../../src/games/shape.js';
import { ok, refuse } from '../../src/result.js';

interface Pile {
  readonly coins: number;
  readonly turn: Seat;
}

/** Two players take one to three coins in turn, and whoever takes the last one wins. */
export interface Doubloons {
  options: { goal: number };
  position: Pile & { is: 'position' };
  view: Pile & View;
  action: { do: 'take'; coins: number };
  event: { type: 'took'; seat: Seat; coins: number };
  order: never;
}

const pileSchema = z.object({ coins: z.int().min(0).max(20), turn: z.int().min(0).max(1) });

const legalActions = (pile: Pile) =>
  [1, 2, 3].filter((coins) => coins <= pile.coins).map((coins) => ({ do: 'take' as const, coins }));

export const doubloons: TableGame<Doubloons> = {
  id: 'doubloons',
  optionsSchema: z.object({ goal: z.int().min(1).max(18).default(13) }),
  actionSchema: z.object({ do: z.literal('take'), coins: z.int() }),
  eventSchema: z.object({ type: z.literal('took'), seat: z.int(), coins: z.int() }),
  orderSchema: z.never(),
  withoutChance: (action) => action,
  seats: () => ({ min: 2, max: 2 }),
  setUp: ({ goal }, _picks, chance) => ({ is: 'position', coins: goal + chance.below(3), turn: 0 }),
  readPosition(written) {
    const pile = readShape(pileSchema, written, 'position');
    return pile.ok ? ok({ is: 'position', ...pile.value }) : pile;
  },
  writePosition: ({ coins, turn }) => ({ coins, turn }),
  view: ({ coins, turn }, seat) => ({ is: 'view', seat, coins, turn, winner: coins === 0 ? turn : null }),
  legalActions,
  apply(position, action) {
    if (!legalActions(position).some(({ coins }) => coins === action.coins)) return refuse('doubloons-take');
    const coins = position.coins - action.coins;
    return ok({
      position: { is: 'position', coins, turn: coins === 0 ? position.turn : 1 - position.turn },
      action,
      events: [{ type: 'took', seat: position.turn, coins: action.coins }],
      endsTurn: true,
      reveals: false,
    });
  },
  places: ({ winner }) => [0, 1].map((seat) => (winner === null || seat === winner ? 1 : 2)),
  plan: (view, level, chance) =>
    level === 'easy' || view.coins % 4 === 0
      ? [pick(legalActions(view), chance)]
      : [{ do: 'take', coins: view.coins % 4 }],
};
