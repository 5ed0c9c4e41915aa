import { portName } from '../../src/games/voyage/map/index.js';
import { type Detour, detoursOf, detourUnderOrders } from '../../src/games/voyage/navigation/detour.js';
import type { Order } from '../../src/games/voyage/orders.js';
import { shipToMove, type VoyageView } from '../../src/games/voyage/view.js';
import type { Translate } from '../../src/text/translate.js';
import { lines } from '../shared/words.js';
import { cargoArgs } from './words.js';

function detourWords({ dots, carried }: Detour, t: Translate): string {
  if (carried === 'never') return t('voyage-panel-never-carried');
  return t(dots < 0 ? 'voyage-panel-shorter' : 'voyage-panel-way', { dots: Math.abs(dots), carried });
}

/** What the player's standing orders would do with an accepted offer, where the detours alone do not say it. */
function ordersLine(view: VoyageView, card: number, order: Order, hasChoice: boolean, t: Translate) {
  const detour = detourUnderOrders(view, card, order);
  if (order.to)
    return t('voyage-panel-orders-via', { port: portName(order.to), detour: detourWords(detour, t) });
  return hasChoice && t('voyage-panel-orders-carry', { carried: detour.carried });
}

/** An offer with its detour for each order of delivery. */
export function offerText(view: VoyageView, card: number, order: Order | null, t: Translate): string {
  const ways = detoursOf(view, shipToMove(view), card).toReversed();
  return lines(
    t('voyage-panel-offer', cargoArgs(view.map, card)),
    t('voyage-panel-detour', { ways: ways.map((way) => detourWords(way, t)).join('; ') }),
    order && ordersLine(view, card, order, ways.length > 1, t),
  );
}
