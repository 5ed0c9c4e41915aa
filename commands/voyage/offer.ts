import { needsToken, usualMaxDetour } from '../../src/games/voyage/computer/cargo-choices.js';
import { meanTurnsFor } from '../../src/games/voyage/computer/mean-turns.js';
import { portName } from '../../src/games/voyage/map/index.js';
import { type Detour, detourOf } from '../../src/games/voyage/navigation/detour.js';
import type { Order } from '../../src/games/voyage/orders.js';
import { shipToMove, type VoyageView } from '../../src/games/voyage/view.js';
import type { Translate } from '../../src/text/translate.js';
import { lines } from '../shared/words.js';
import { cargoArgs } from './words.js';

function detourText({ dots, carried }: Detour, t: Translate): string {
  if (carried === 'never') return t('voyage-panel-never-carried');
  if (dots < 0) return t('voyage-panel-wins-sooner', { dots: -dots });
  return t('voyage-panel-detour', { dots, carried, turns: Math.round(meanTurnsFor(dots)) });
}

function worthText(view: VoyageView, { dots, carried }: Detour, t: Translate): string | null {
  if (carried === 'never' || dots < 0) return null;
  if (!needsToken(view)) return t('voyage-panel-no-need');
  return t(dots <= usualMaxDetour(view) ? 'voyage-panel-worth' : 'voyage-panel-not-worth');
}

/** An offer, with its detour as the ship will sail it under these orders. */
export function offerText(view: VoyageView, card: number, order: Order | null, t: Translate): string {
  const ship = shipToMove(view);
  const detour = detourOf(view, ship, card, order ?? {});
  const unbound = detourOf(view, ship, card);
  const port = unbound.dots < detour.dots && order?.to;
  return lines(
    t('voyage-panel-offer', cargoArgs(view.map, card)),
    detourText(detour, t),
    port
      ? t('voyage-panel-without-orders', { port: portName(port), detour: detourText(unbound, t) })
      : worthText(view, detour, t),
  );
}
