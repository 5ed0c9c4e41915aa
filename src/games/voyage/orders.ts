import { z } from 'zod';
import type { OrderOutcome } from '../game.js';
import type { Parsed } from '../shape.js';
import type { VoyageAction } from './actions.js';
import { type DotId, loadMap, portName } from './map/index.js';
import { moveToward } from './navigation/best-move.js';
import { detoursOf, detourUnderOrders, isNeedless, isWithin } from './navigation/detour.js';
import { nextStop } from './navigation/stops.js';
import { mayDraw, mustDraw } from './turn.js';
import type { Voyage } from './types.js';
import { isRace, shipToMove, type VoyageView } from './view.js';

/** Standing orders, as tables store them. With no field set, the ship sails on to the end of the game. */
export const orderSchema = z.object({
  // `Course` explains these two.
  to: z.string().optional(),
  errand: z.literal(true).optional(),
  /** Offers within `detour` dots, or with no limit all, are taken or asked about. The rest are refused. Cargo only. */
  offers: z
    .union([z.literal('skip'), z.object({ detour: z.number().optional(), take: z.boolean() })])
    .optional(),
  /** The answer to the offer that was open when the order was given. It applies only to that card on that dot. */
  answer: z.object({ card: z.int(), at: z.string(), do: z.enum(['accept', 'refuse']) }).optional(),
});

export type Order = Parsed<typeof orderSchema>;

const act = (action: VoyageAction) => ({ action });

/** Orders never weigh an offer. They only compare its detour with the limit that the player has set. */
function answerOffer(view: VoyageView, card: number, order: Order): OrderOutcome<Voyage> {
  const { offers, answer } = order;
  const ship = shipToMove(view);
  if (answer?.card === card && answer.at === ship.at) return act({ do: answer.do });
  if (!offers || offers === 'skip') return act({ do: 'refuse' });
  const { detour: limit, take } = offers;
  if (limit === undefined)
    return take ? act({ do: 'accept' }) : { lapse: { code: 'voyage-lapse-any-offer' }, wait: true };
  if (take) return act({ do: isWithin(detourUnderOrders(view, card, order), limit) ? 'accept' : 'refuse' });
  // A player who is asked can still change the order of delivery, so either order may be the short one.
  const isShort = detoursOf(view, ship, card, order).some((detour) => isWithin(detour, limit));
  return isShort ? { lapse: { code: 'voyage-lapse-offer' }, wait: true } : act({ do: 'refuse' });
}

export function followOrder(view: VoyageView, order: Order): OrderOutcome<Voyage> {
  const { to } = order;
  if (isRace(view)) return act({ do: 'roll' });
  if (mustDraw(view)) return act({ do: 'draw' });
  const ship = shipToMove(view);
  if (to !== undefined) {
    const args = { port: portName(to) };
    if (loadMap(view.map).port(to).dot === ship.at) return { lapse: { code: 'voyage-lapse-arrived', args } };
    if (isNeedless(view, ship, order)) return { lapse: { code: 'voyage-lapse-needless', args } };
  }
  if (view.offer !== null) return answerOffer(view, view.offer, order);
  const drawsOffers = order.offers !== undefined && order.offers !== 'skip';
  if (!view.roll) return act({ do: drawsOffers && mayDraw(view) ? 'draw' : 'roll' });
  const port = to ?? nextStop(view, ship, view.plan);
  if (port === undefined) return { lapse: { code: 'voyage-lapse-idle' } };
  // With wind, the best move may end nearer to the other cargo, which would then go first. The ship avoids such a dot.
  const changesPlan = (end: DotId) =>
    view.variant === 'cargo' && to === undefined && nextStop(view, { ...ship, at: end }, view.plan) !== port;
  return act({ do: 'sail', path: moveToward(view, view.roll, port, changesPlan) });
}
