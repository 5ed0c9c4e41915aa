import { loadMap, type PortId, portName } from '../../src/games/voyage/map/index.js';
import { traceMove } from '../../src/games/voyage/moves.js';
import { moveToward } from '../../src/games/voyage/navigation/best-move.js';
import type { Order } from '../../src/games/voyage/orders.js';
import { whyNotSail } from '../../src/games/voyage/turn.js';
import type { Voyage } from '../../src/games/voyage/types.js';
import type { VoyageView } from '../../src/games/voyage/view.js';
import { ok, type Result, refuse } from '../../src/result.js';
import type { Actions } from '../../src/tables/game-intent.js';
import { answerAndSailOn, giveOrder, USUAL_DETOUR } from './orders.js';
import type { VoyageIntent } from './pages.js';
import { unpackPath } from './path.js';
import { dotsTo } from './words.js';

/** The codes in menus that earlier releases posted. */
const POSTED_ORDERS = new Map([
  ['order-ask', `ask:${USUAL_DETOUR}`],
  ['order-take', `take:${USUAL_DETOUR}`],
]);

export function sailTo(view: VoyageView, port: PortId): Result<Actions<Voyage>> {
  if (!view.roll) return whyNotSail(view);
  if (dotsTo(view, port) === 0) return refuse('voyage-in-port-already', { port: portName(port) });
  return ok({ play: [{ do: 'sail', path: moveToward(view, view.roll, port) }] });
}

function pressWith(verb: string, value: string, view: VoyageView): Result<VoyageIntent> | null {
  if (loadMap(view.map).hasPort(value)) {
    if (verb === 'to') return sailTo(view, value);
    if (verb === 'go') return ok({ play: [{ do: 'roll' }], next: (rolled) => sailTo(rolled, value) });
    return verb === 'order' ? giveOrder(view, { to: value }) : null;
  }
  const path = unpackPath(value);
  if (path && verb === 'sail') return ok({ play: [{ do: 'sail', path }] });
  if (!path || verb !== 'steer') return null;
  const move = view.roll ? traceMove(view, view.roll, path) : whyNotSail(view);
  return move.ok ? ok({ draft: `steer:${value}` }) : move;
}

/** Posted controls must work in later releases, so a code may be added here but never changed. */
export function press(code: string, view: VoyageView, order: Order | null): Result<VoyageIntent> {
  if (code === 'roll' || code === 'draw') return ok({ play: [{ do: code }] });
  if (code === 'accept' || code === 'refuse') {
    // After an offer is answered the player can only roll, so the same press rolls too.
    return order ? answerAndSailOn(view, order, code) : ok({ play: [{ do: code }, { do: 'roll' }] });
  }
  if (code === 'accept-onward') return answerAndSailOn(view, order, 'accept');
  if (code === 'refuse-onward') return answerAndSailOn(view, order, 'refuse');
  if (code === 'panel') return ok({ draft: null });
  if (code === 'orders') return ok({ draft: code });
  if (code === 'order') return giveOrder(view, {});
  if (code === 'order-skip') return giveOrder(view, { offers: 'skip' });
  const [, policy, limit] = /^(ask|take):(\d{0,3})$/.exec(POSTED_ORDERS.get(code) ?? code) ?? [];
  if (policy === 'ask' || policy === 'take')
    return giveOrder(view, { offers: policy, detour: limit ? Number(limit) : undefined });
  const [, verb = '', value = ''] = /^(\w+):(.*)$/.exec(code) ?? [];
  return pressWith(verb, value, view) ?? refuse('voyage-unknown-control');
}
