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

/** An offer with its detour for each order of delivery, and the one that standing orders would sail. */
export function offerText(view: VoyageView, card: number, order: Order | null, t: Translate): string {
  const ways = detoursOf(view, shipToMove(view), card).toReversed();
  const ordered = detourUnderOrders(view, card, order ?? {});
  const detour = detourWords(ordered, t);
  return lines(
    t('voyage-panel-offer', cargoArgs(view.map, card)),
    t('voyage-panel-detour', { ways: ways.map((way) => detourWords(way, t)).join('; ') }),
    order?.to
      ? t('voyage-panel-orders-via', { port: portName(order.to), detour })
      : ways.length > 1 &&
          t('voyage-panel-orders-carry', { first: ordered.carried === 'first' ? 'offer' : 'mandatory' }),
  );
}
