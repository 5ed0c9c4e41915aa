import type { VoyageAction } from '../../src/games/voyage/actions.js';
import { delivered } from '../../src/games/voyage/cargo.js';
import { needsToken, usualMaxDetour } from '../../src/games/voyage/computer/cargo-choices.js';
import { bestEstimate, bestTour } from '../../src/games/voyage/computer/next-port.js';
import { type Heading, loadMap, type PortId, portName } from '../../src/games/voyage/map/index.js';
import { checkMove, endOf } from '../../src/games/voyage/moves.js';
import { cheapest } from '../../src/games/voyage/navigation/best-move.js';
import { shortestDetour } from '../../src/games/voyage/navigation/detour.js';
import { arriveAtPort, portsToVisit } from '../../src/games/voyage/ports.js';
import { hasWon } from '../../src/games/voyage/standing.js';
import { isRace, type Ship, shipToMove, type VoyageView } from '../../src/games/voyage/view.js';
import type { Roll } from '../../src/games/voyage/wind.js';
import { unwrap } from '../../src/result.js';
import type { Translate } from '../../src/text/translate.js';
import type { TextContext } from '../any-game/game-module.js';
import { HINT_MARK, lines } from '../shared/words.js';
import type { VoyagePage } from './pages.js';
import { dotsTo, pathWords, portList } from './words.js';

const TOUR_SHOWN = 3;

// This runs on the thread that answers players, so it must not repeat the slow cargo planning.

function portAhead(view: VoyageView, after: Ship): PortId | undefined {
  if (view.variant === 'expedition') return bestEstimate(view, after)?.port;
  const ports = portsToVisit(view, after);
  return ports.length > 0
    ? cheapest(ports, (port) => dotsTo(view, port, after.at) - dotsTo(view, port))
    : undefined;
}

function reasonText(view: VoyageView, after: Ship, t: Translate): string {
  if (hasWon(view, after)) return t('voyage-hint-wins');
  if (view.variant === 'expedition')
    return t('voyage-hint-tour', { turns: Math.round(bestEstimate(view, after)?.turns ?? 0) });
  return t(portsToVisit(view, shipToMove(view)).length > 1 ? 'voyage-hint-order' : 'voyage-hint-shortest');
}

function sailHint(view: VoyageView, roll: Roll, path: readonly Heading[], t: Translate): VoyagePage {
  const move = unwrap(checkMove(view, roll, path));
  const { ship, events } = arriveAtPort(view, { ...shipToMove(view), at: endOf(move) }, view.turn);
  const port = events.length > 0 ? loadMap(view.map).portAt(ship.at)?.id : portAhead(view, ship);
  const text =
    path.length > 0 && port
      ? `${t('voyage-hint-sail', { port: portName(port), steps: pathWords(path, t) })} ${reasonText(view, ship, t)}`
      : t('voyage-hint-stay');
  return { text, pictures: [{ scene: { view, events: [], suggested: [move], showsChoices: true } }] };
}

function offerAdvice(view: VoyageView, card: number, accepts: boolean, t: Translate): string {
  const ship = shipToMove(view);
  const args = { dots: Math.max(0, shortestDetour(view, ship, card).dots) };
  const isShort = args.dots <= usualMaxDetour(view);
  if (accepts) return t(isShort ? 'voyage-hint-accept' : 'voyage-hint-keep', args);
  if (!needsToken(view)) return t('voyage-hint-no-need');
  if (hasWon(view, delivered(ship, 'mandatory'))) return t('voyage-hint-needless', args);
  return t(isShort ? 'voyage-hint-wait' : 'voyage-hint-refuse', args);
}

function advice(view: VoyageView, action: VoyageAction | undefined, t: Translate): string {
  if (view.offer !== null) return offerAdvice(view, view.offer, action?.do === 'accept', t);
  if (action?.do === 'draw') return t('voyage-hint-draw');
  return t(isRace(view) ? 'voyage-hint-race' : 'voyage-hint-roll');
}

/** How an expedition's best tour begins. */
function tourLine(view: VoyageView, ship: Ship, t: Translate): string | false {
  const tour = view.variant === 'expedition' ? bestTour(view, ship) : [];
  return tour.length > 1 && t('voyage-hint-best', { ports: portList(tour.slice(0, TOUR_SHOWN), t) });
}

export function hint(view: VoyageView, [action]: readonly VoyageAction[], { t }: TextContext): VoyagePage {
  const page =
    action?.do === 'sail' && view.roll
      ? sailHint(view, view.roll, action.path, t)
      : {
          text: lines(advice(view, action, t), tourLine(view, shipToMove(view), t)),
          pictures: [{ scene: { view, events: [], showsChoices: true } }],
        };
  return { ...page, text: `${HINT_MARK} ${page.text}` };
}
