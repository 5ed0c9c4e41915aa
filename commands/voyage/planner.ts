import type { VoyageFigure } from '../../renderer/voyage/figures/types.js';
import { cargoesOf, cargoWords } from '../../renderer/voyage/words.js';
import { type Button, button, type MenuOption, type Row } from '../../src/chat/message.js';
import { packButtons } from '../../src/chat/phone.js';
import { bestTour } from '../../src/games/voyage/computer/next-port.js';
import { loadMap } from '../../src/games/voyage/map/index.js';
import type { PortId } from '../../src/games/voyage/map/types.js';
import { withOptional } from '../../src/games/voyage/navigation/itinerary.js';
import { legsThrough, routeLength } from '../../src/games/voyage/navigation/stops.js';
import { arriveAtPort, portsOnCard, portsToVisit } from '../../src/games/voyage/ports.js';
import type { Voyage } from '../../src/games/voyage/types.js';
import type { VoyageView } from '../../src/games/voyage/view.js';
import { at } from '../../src/lists.js';
import { ok, refuse } from '../../src/result.js';
import type { Translate } from '../../src/text/translate.js';
import type { Planner, PlanScreen } from '../any-game/game-module.js';
import { HINT_MARK, lines } from '../shared/words.js';
import { shipStatus } from './ship-status.js';
import { CARGO_EMOJI, dotsTo, numberedPort, ownShip, ownStops, stopName } from './words.js';

type Screen = PlanScreen<Voyage, VoyageFigure>;
type Step = ReturnType<Planner<Voyage, VoyageFigure>['press']>;

/** A phone has room for this many rows of ports. The others are in a menu. */
const PORT_ROWS = 2;

const seatOf = (view: VoyageView) => view.seat ?? view.turn;
const routePicture = (view: VoyageView) =>
  ({ figure: { kind: 'holding', view, seat: seatOf(view) } }) as const;

/** One character for each port of the card, so that a whole route fits in a code. */
function pack(view: VoyageView, ports: readonly PortId[]): string {
  const card = portsOnCard(view, ownShip(view));
  return ports.map((port) => card.indexOf(port).toString(36)).join('');
}

/** The view with these ports as its plan. Those that the ship has visited since, or will never need, are left out. */
function planned(view: VoyageView, ports: readonly PortId[]): VoyageView {
  const stops = ownStops({ ...view, plan: ports }).map(({ port }) => port);
  return { ...view, plan: stops.filter((port) => ports.includes(port)) };
}

function unpack(view: VoyageView, packed: string): PortId[] {
  const card = portsOnCard(view, ownShip(view));
  return [...packed].flatMap((sign) => card[Number.parseInt(sign, 36)] ?? []);
}

const routeCode = (view: VoyageView, ports: readonly PortId[]) => `route:${pack(view, ports)}`;

/** The ports that could follow the planned ones, nearest first. */
function nextPortRows(view: VoyageView, t: Translate): Row[] {
  const [ship, stops, last] = [ownShip(view), ownStops(view), view.plan.at(-1)];
  const from = last ? loadMap(view.map).port(last).dot : ship.at;
  const choices = portsToVisit(view, { ...ship, at: from, visited: [...ship.visited, ...view.plan] }).map(
    (port) =>
      button(
        `${stopName(stops, port, t)} · ${dotsTo(view, port, from)}`,
        routeCode(view, [...view.plan, port]),
      ),
  );
  const rows = packButtons(choices).slice(0, PORT_ROWS);
  const options = choices.slice(rows.flat().length).map(({ id, label }) => ({ value: id, label }));
  return [...rows, { kind: 'menu', id: 'farther', placeholder: t('voyage-plan-farther'), options }];
}

/** The whole route. A pick keeps the stops before that one, so that the player can go on from there. */
function changeMenu(view: VoyageView, t: Translate): Row {
  const ports = ownStops(view).map(({ port }) => port);
  const legs = legsThrough(view, ownShip(view).at, ports);
  const options = ports.map(
    (port, index): MenuOption => ({
      value: routeCode(view, ports.slice(0, index)),
      label: `${numberedPort(index + 1, port, t)} · ${t('voyage-dots', { dots: at(legs, index) })}`,
    }),
  );
  return { kind: 'menu', id: 'change', placeholder: t('voyage-plan-change'), options };
}

function tourScreen(view: VoyageView, hasHints: boolean, t: Translate): Screen {
  const { plan } = view;
  const last = plan.at(-1);
  const isWhole = plan.length === ownStops(view).length;
  const question = last
    ? t('voyage-plan-after', { port: numberedPort(plan.length, last, t) })
    : t('voyage-plan-first');
  const lastRow: Button[] = [
    button(t('voyage-plan-keep'), `keep:${pack(view, plan)}`, 'success'),
    { ...button('↩️', routeCode(view, plan.slice(0, -1))), disabled: !last },
    ...(hasHints ? [button(HINT_MARK, 'best')] : []),
  ];
  return {
    text: lines(t('voyage-plan-length', { dots: routeLength(view, seatOf(view)) }), !isWhole && question),
    picture: routePicture(view),
    rows: [...(isWhole ? [] : nextPortRows(view, t)), changeMenu(view, t)],
    lastRow,
  };
}

function tourStep(code: string, view: VoyageView, hasHints: boolean, t: Translate): Step {
  const show = (ports: readonly PortId[]) => ok(tourScreen(planned(view, ports), hasHints, t));
  if (code === '') return show(view.plan);
  if (code === 'best') return hasHints ? show(bestTour(view, ownShip(view))) : refuse('panel-no-hints');
  const [, verb, packed = ''] = /^(route|keep):(\w*)$/.exec(code) ?? [];
  if (!verb) return refuse('voyage-plan-stale');
  const ports = unpack(view, packed);
  return verb === 'keep' ? keeping(planned(view, ports)) : show(ports);
}

function keeping(view: VoyageView): Step {
  const args = { dots: routeLength(view, seatOf(view)) };
  return ok({
    keep: view.plan,
    note: { code: view.plan.length > 0 ? 'voyage-plan-kept' : 'voyage-plan-none', args },
  });
}

/** A player who has an offer to answer plans as if they had accepted it. */
function withOffer(view: VoyageView): VoyageView {
  if (view.offer === null || view.seat !== view.turn) return view;
  const { ship } = arriveAtPort(view, withOptional(ownShip(view), view.offer), view.turn);
  return { ...view, offer: null, ships: view.ships.with(view.turn, ship) };
}

/** The only choice is which cargo goes first, so one press keeps it. */
function cargoStep(code: string, now: VoyageView, t: Translate): Step {
  const view = withOffer(now);
  const choices = cargoesOf(ownShip(view)).map(({ kind, card }) => {
    const chosen = { ...view, plan: [String(card)] };
    const args = { port: cargoWords(view, card).from, dots: routeLength(chosen, seatOf(view)) };
    return {
      chosen,
      control: button(`${CARGO_EMOJI[kind]} ${t('voyage-plan-cargo-first', args)}`, `first:${card}`),
    };
  });
  if (code !== '') {
    const picked = choices.find(({ control }) => control.id === code);
    return picked ? keeping(picked.chosen) : refuse('voyage-plan-stale');
  }
  return ok({
    text: lines(shipStatus(view, t), t(view === now ? 'voyage-plan-cargo' : 'voyage-plan-offer')),
    picture: routePicture(view),
    rows: choices.map(({ control }) => [control]),
    lastRow: [],
  });
}

/** The screen on which a player puts their ports in order. */
export const planner: Planner<Voyage, VoyageFigure> = {
  label: (view) => (portsToVisit(view, ownShip(withOffer(view))).length > 1 ? 'voyage-button-route' : null),
  press: (code, view, { hasHints }, { t }) =>
    view.variant === 'cargo' ? cargoStep(code, view, t) : tourStep(code, view, hasHints, t),
};
