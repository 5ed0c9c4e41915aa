import { button, type Row } from '../../src/chat/message.js';
import { loadMap, type PortId } from '../../src/games/voyage/map/index.js';
import { checkMove, endOf, openHeadings } from '../../src/games/voyage/moves.js';
import { moveToward } from '../../src/games/voyage/navigation/best-move.js';
import type { Stop } from '../../src/games/voyage/navigation/stops.js';
import { plannedPort } from '../../src/games/voyage/navigation/stops.js';
import type { Order } from '../../src/games/voyage/orders.js';
import { mayDraw, mustDraw } from '../../src/games/voyage/turn.js';
import type { Voyage } from '../../src/games/voyage/types.js';
import { shipToMove, type VoyageView } from '../../src/games/voyage/view.js';
import { type Roll, reachOf, windShift } from '../../src/games/voyage/wind.js';
import { unwrap } from '../../src/result.js';
import type { Translate } from '../../src/text/translate.js';
import type { PanelSituation, TextContext } from '../any-game/game-module.js';
import { lines } from '../shared/words.js';
import { withHint, withSteeringHint } from './hint-mark.js';
import { offerText } from './offer.js';
import { ordersPanel } from './orders.js';
import type { VoyagePanel } from './pages.js';
import { unpackPath } from './path.js';
import { shipStatus } from './ship-status.js';
import { rollAndSail } from './shortcuts.js';
import { steeringPanel } from './steering.js';
import { dotsTo, exitsLine, ownPorts, ownStops, pathWords, stopName } from './words.js';

/** Up to this many ports get a button each, which saves opening a menu. */
const PORT_BUTTONS = 2;
/** With this few open headings, a way that starts in the wrong direction needs explaining. */
const FEW_EXITS = 2;

function dotsAfter(view: VoyageView, roll: Roll, port: PortId): number {
  return dotsTo(view, port, endOf(unwrap(checkMove(view, roll, moveToward(view, roll, port)))));
}

/** Says so if a headwind keeps the ship from coming the whole roll nearer to the port. */
function windCut(view: VoyageView, roll: Roll, port: PortId, t: Translate): string | false {
  const map = loadMap(view.map);
  const [heading] = map.way(shipToMove(view).at, map.port(port).dot);
  if (!heading || windShift(heading, roll.wind) >= 0) return false;
  const away = dotsTo(view, port);
  const gain = away - dotsAfter(view, roll, port);
  return gain < Math.min(roll.die, away) && t('voyage-button-cut', { dots: Math.max(0, gain) });
}

/** Where this roll leaves a ship that sails toward the port. */
export function rollOutcome(view: VoyageView, roll: Roll, port: PortId, t: Translate): string {
  const left = dotsAfter(view, roll, port);
  if (left === 0) return t('voyage-menu-arrive');
  return [t('voyage-menu-left', { left }), windCut(view, roll, port, t)].filter(Boolean).join(' · ');
}

export function portLabel(view: VoyageView, stops: readonly Stop[], port: PortId, t: Translate): string {
  return `${stopName(stops, port, t)} · ${t('voyage-dots', { dots: dotsTo(view, port) })}`;
}

function portRows(view: VoyageView, roll: Roll, t: Translate): Row[] {
  const [stops, ports] = [ownStops(view), ownPorts(view)];
  const portButton = (port: PortId) => {
    const label = `${dotsAfter(view, roll, port) === 0 ? '⚓' : '⛵'} ${portLabel(view, stops, port, t)}`;
    return [
      button([label, windCut(view, roll, port, t)].filter(Boolean).join(' · '), `to:${port}`, 'primary'),
    ];
  };
  if (ports.length <= PORT_BUTTONS) return ports.map(portButton);
  const options = ports.map((port) => ({
    value: `to:${port}`,
    label: portLabel(view, stops, port, t),
    description: rollOutcome(view, roll, port, t),
  }));
  // Only a stop that the player chose is set apart. Any other would be advice.
  const planned = plannedPort(view, shipToMove(view), view.plan);
  return [
    ...(planned ? [portButton(planned)] : []),
    { kind: 'menu', id: 'ports', placeholder: t('voyage-menu-sail'), options },
  ];
}

/** What the roll gives: with wind, a reach for each set of first steps. */
function reachWords(view: VoyageView, roll: Roll, t: Translate): string {
  const { at } = shipToMove(view);
  const open = openHeadings(view, at);
  const reaches = [...new Set(open.map((heading) => reachOf(roll, heading)))].sort().reverse();
  if (reaches.length === 1) {
    const shift = Math.min(...open.map((heading) => windShift(heading, roll.wind)));
    const effect = shift === 0 ? '' : ` (${t('voyage-narrate-shift', { shift })})`;
    return lines(
      t('voyage-panel-pick', { dots: Math.max(...reaches), effect }),
      exitsLine(view, at, FEW_EXITS, t),
    );
  }
  const parts = reaches.map((dots) => {
    const headings = open.filter((heading) => reachOf(roll, heading) === dots);
    return t('voyage-panel-reach', { dots, headings: pathWords(headings, t, ', ') });
  });
  return `${t('voyage-panel-pick-wind')}\n${parts.join(' · ')}`;
}

function sailingStep(view: VoyageView, roll: Roll, t: Translate): VoyagePanel {
  return {
    text: reachWords(view, roll, t),
    rows: [
      ...portRows(view, roll, t),
      [button(t('voyage-button-steer'), 'steer:'), button(t('voyage-button-orders'), 'orders')],
    ],
  };
}

function answerRows(order: Order | null, t: Translate): Row[] {
  // Answering an offer resumes a ship's standing orders, and the buttons say so.
  if (order) {
    const accept = button(t('voyage-button-accept-onward'), 'accept-onward', 'success');
    return [[accept, button(t('voyage-button-refuse-onward'), 'refuse-onward', 'danger')]];
  }
  const accept = button(t('voyage-button-accept'), 'accept', 'success');
  return [
    [accept, button(t('voyage-button-refuse'), 'refuse', 'danger')],
    [button(t('voyage-button-orders'), 'orders')],
  ];
}

function openingStep(view: VoyageView, t: Translate): VoyagePanel {
  const draw = button(t('voyage-button-draw'), 'draw', 'primary');
  if (mustDraw(view)) return { text: '', rows: [[draw]] };
  const whole = rollAndSail(view, t);
  const first = whole ? [[button(whole.label, whole.code, 'primary')]] : [];
  const roll = button(t('voyage-button-roll'), 'roll', whole ? undefined : 'primary');
  const orders = button(t('voyage-button-orders'), 'orders');
  return mayDraw(view)
    ? { text: t('voyage-panel-may-draw'), rows: [...first, [draw, roll], [orders]] }
    : { text: '', rows: [...first, [roll, orders]] };
}

function stepOf(view: VoyageView, order: Order | null, t: Translate): VoyagePanel {
  if (view.roll) return sailingStep(view, view.roll, t);
  if (view.offer === null) return openingStep(view, t);
  return { text: offerText(view, view.offer, order, t), rows: answerRows(order, t) };
}

export function panel(
  view: VoyageView,
  { draft, order, suggested }: PanelSituation<Voyage>,
  { t }: TextContext,
): VoyagePanel {
  if (draft === 'orders') return ordersPanel(view, t);
  const path = draft?.startsWith('steer:') ? unpackPath(draft.slice('steer:'.length)) : null;
  const steering = path && view.roll && steeringPanel(view, view.roll, path, t);
  if (steering) return suggested ? withSteeringHint(steering, path, suggested) : steering;
  const { text, rows } = stepOf(view, order, t);
  // When orders ask about an offer, a phone has no room for the status. The picture shows the same.
  const isCrowded = order !== null && view.offer !== null;
  return {
    text: lines(!isCrowded && shipStatus(view, t), text),
    rows: suggested ? withHint(rows, view, order, suggested, t) : rows,
    shows: ({ type }) => view.offer !== null || (view.roll !== null && type === 'accept'),
  };
}
