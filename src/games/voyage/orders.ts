import { z } from 'zod';
import type { OrderOutcome } from '../game.js';
import type { Parsed } from '../shape.js';
import type { VoyageAction } from './actions.js';
import { nextPort } from './computer/next-port.js';
import { type DotId, loadMap, portName } from './map/index.js';
import { moveToward } from './navigation/best-move.js';
import { detourOf, isNeedless, isWithin } from './navigation/detour.js';
import { mayDraw, mustDraw } from './turn.js';
import type { Voyage } from './types.js';
import { isRace, shipToMove, type VoyageView } from './view.js';

/** Standing orders, as tables store them. With no field set, the ship sails on to the end of the game. */
export const orderSchema = z.object({
  // `Course` explains these two.
  to: z.string().optional(),
  errand: z.literal(true).optional(),
  /** Offers within `detour` dots are taken or asked about, and the rest refused. Cargo only. */
  offers: z.union([z.literal('skip'), z.object({ detour: z.number(), take: z.boolean() })]).optional(),
  /** The answer to the offer that was open when the order was given. It applies only to that card on that dot. */
  answer: z.object({ card: z.int(), at: z.string(), do: z.enum(['accept', 'refuse']) }).optional(),
});

export type Order = Parsed<typeof orderSchema>;

const act = (action: VoyageAction) => ({ action });

export function followOrder(view: VoyageView, order: Order): OrderOutcome<Voyage> {
  const { to, answer } = order;
  const offers = order.offers === 'skip' ? undefined : order.offers;
  if (isRace(view)) return act({ do: 'roll' });
  if (mustDraw(view)) return act({ do: 'draw' });
  const ship = shipToMove(view);
  if (to !== undefined) {
    const args = { port: portName(to) };
    if (loadMap(view.map).port(to).dot === ship.at) return { lapse: { code: 'voyage-lapse-arrived', args } };
    if (isNeedless(view, ship, order)) return { lapse: { code: 'voyage-lapse-needless', args } };
  }
  if (view.offer !== null) {
    if (answer?.card === view.offer && answer.at === ship.at) return act({ do: answer.do });
    const detour = detourOf(view, ship, view.offer, order);
    if (!offers || !isWithin(detour, offers.detour)) return act({ do: 'refuse' });
    if (offers.take) return act({ do: 'accept' });
    return { lapse: { code: 'voyage-lapse-offer', args: { dots: Math.max(0, detour.dots) } }, wait: true };
  }
  if (!view.roll) return act({ do: offers && mayDraw(view) ? 'draw' : 'roll' });
  const port = to ?? nextPort(view, ship);
  if (port === undefined) return { lapse: { code: 'voyage-lapse-idle' } };
  // With wind, the best move may end where the other cargo should be carried first. The ship avoids such a dot.
  const changesPlan = (end: DotId) =>
    view.variant === 'cargo' && to === undefined && nextPort(view, { ...ship, at: end }) !== port;
  return act({ do: 'sail', path: moveToward(view, view.roll, port, changesPlan) });
}
