import type { DotId, PortId } from '../../../src/games/voyage/map/index.js';
import { endOf, legalMoves } from '../../../src/games/voyage/moves.js';
import { isSoon, type Stop, stopsOf } from '../../../src/games/voyage/navigation/stops.js';
import { portsToVisit } from '../../../src/games/voyage/ports.js';
import { routeAhead } from '../../../src/games/voyage/standing.js';
import type { Ship } from '../../../src/games/voyage/view.js';
import { isRace, type VoyageView } from '../../../src/games/voyage/view.js';
import { at } from '../../../src/lists.js';
import type { Chart } from '../chart/file.js';
import type { MarkedPort, Overlay, ShownShip, Track } from '../chart/overlay.js';
import {
  coursePaths,
  LATER_PEN,
  OFFER_PEN,
  pathBetween,
  RACE_ENDS,
  routePaths,
} from '../chart/planned-paths.js';
import { cargoesOf } from '../words.js';
import type { BoardState } from './state.js';

const TASK_SIGNS = { visit: [], load: ['crate'], unload: ['flag'] } as const;

export function tracksOf({ view, sailed, draft, suggested }: BoardState): Track[] {
  const tracks = view.ships.map((_, seat): Track => {
    const moves = sailed.filter((move) => move.seat === seat);
    const dots = moves.flatMap(({ track }, index) => track.slice(index === 0 ? 0 : 1));
    return { kind: 'played', seat, dots };
  });
  if (draft) tracks.push({ kind: 'draft', seat: draft.seat, dots: draft.track });
  if (suggested) tracks.push({ kind: 'suggested', seat: suggested.seat, dots: suggested.track });
  // A hint to stay put has no line, but still has its ring.
  return tracks.filter(({ kind, dots }) => dots.length > 1 || kind === 'suggested');
}

/** Every ship, with this seat's first. */
export function shipsOf({ ships }: VoyageView, first: number): ShownShip[] {
  return ships
    .map((ship, seat) => ({ seat, at: ship.at }))
    .sort((one, other) => Number(other.seat === first) - Number(one.seat === first));
}

export function markOf({ number, port, task }: Stop): MarkedPort {
  return { port, badges: [String(number)], signs: TASK_SIGNS[task] };
}

function marksOf(view: VoyageView, stops: readonly Stop[]): MarkedPort[] {
  return stops.map((stop) => ({ ...markOf(stop), isMinor: !isSoon(view, stop) }));
}

/** One entry for each port, with all its numbers and signs. */
function merged(markedPorts: readonly MarkedPort[]): MarkedPort[] {
  const byPort = new Map<PortId, MarkedPort>();
  for (const marked of markedPorts) {
    const first = byPort.get(marked.port);
    const badges = [...(first?.badges ?? []), ...(marked.badges ?? [])];
    const signs = [...new Set([...(first?.signs ?? []), ...(marked.signs ?? [])])];
    byPort.set(marked.port, { ...(first ?? marked), badges, signs });
  }
  return [...byPort.values()];
}

/** The ports of the offer that a seat must answer, if there is one. */
function offerPorts(chart: Chart, view: VoyageView, seat: number): MarkedPort[] {
  if (view.offer === null || seat !== view.turn) return [];
  const { from, to } = chart.map.cargo(view.offer);
  return [
    { port: from, badges: ['?'], signs: TASK_SIGNS.load },
    { port: to, badges: ['?'], signs: TASK_SIGNS.unload },
  ];
}

/** The ports of a ship whose stops the view does not know. They have no numbers, and the nearest are pointed to. */
function unorderedPorts(chart: Chart, view: VoyageView, ship: Ship): MarkedPort[] {
  if (view.variant !== 'cargo')
    return portsToVisit(view, ship).map((port, index) => ({
      port,
      isMinor: !isSoon(view, { number: index + 1 }),
    }));
  const cargoes = cargoesOf(ship).map(({ card }) => chart.map.cargo(card));
  return [
    ...cargoes.map(({ from }) => ({ port: from, signs: TASK_SIGNS.load })),
    ...cargoes.map(({ to }) => ({ port: to, signs: TASK_SIGNS.unload })),
  ];
}

/** The stops, then the offer's ports, then any other port where the ship could earn or load. */
function markedPortsOf(chart: Chart, view: VoyageView, seat: number, stops: MarkedPort[]): MarkedPort[] {
  const ship = at(view.ships, seat);
  const others = portsToVisit(view, ship).map((port) => ({ port, isMinor: true }));
  const own = stops.length > 0 || others.length === 0 ? stops : unorderedPorts(chart, view, ship);
  return merged([...own, ...offerPorts(chart, view, seat), ...others]);
}

const portsOf = (stops: readonly { readonly port: PortId }[]) => stops.map(({ port }) => port);

/** For the world chart: one seat's whole course, or in a race the routes of these ships. */
export function worldOverlay(chart: Chart, view: VoyageView, ships: readonly ShownShip[]): Overlay {
  if (isRace(view)) {
    const routes = ships.flatMap(({ seat }) => at(view.ships, seat).route ?? []);
    return { ships, paths: routePaths(chart, routes), markedPorts: RACE_ENDS };
  }
  const { seat, at: start } = at(ships, 0);
  const stops = stopsOf(view, seat);
  const offer = portsOf(offerPorts(chart, view, seat));
  const paths = coursePaths(chart, seat, start, portsOf(stops));
  // With no numbers, only a line shows which port a cargo is for.
  const hauls =
    stops.length > 0 ? [] : cargoesOf(at(view.ships, seat)).map(({ card }) => chart.map.cargo(card));
  paths.push(...hauls.map(({ from, to }) => pathBetween(chart, [from, to], LATER_PEN)));
  if (offer.length > 0) paths.push(pathBetween(chart, offer, OFFER_PEN));
  return { ships, paths, markedPorts: markedPortsOf(chart, view, seat, marksOf(view, stops)) };
}

/** The dots from a ship to the finish or to its next stop. With a draft, `from` is where that ends. */
export function wayAhead(chart: Chart, { view, focus, isOver }: BoardState, from?: DotId): readonly DotId[] {
  const ship = at(view.ships, focus);
  if (isRace(view)) return routeAhead(view, ship);
  const [next] = isOver ? [] : stopsOf(view, focus);
  return next ? chart.map.track(from ?? ship.at, chart.map.port(next.port).dot) : [];
}

function raceOverlay(chart: Chart, board: BoardState): Overlay {
  return {
    halo: 'plain',
    paths: routePaths(chart, [at(board.view.ships, board.focus).route ?? 0]),
    markedPorts: [{ ...at(RACE_ENDS, 0), way: wayAhead(chart, board) }],
  };
}

/** Only the way to the next stop is drawn. A later leg that passed by would look like the ship's course. */
function courseOverlay(chart: Chart, board: BoardState): Overlay {
  const { view, focus, draft, suggested } = board;
  const ship = at(view.ships, focus);
  const start = draft ? endOf(draft) : ship.at;
  const stops = stopsOf(view, focus);
  const marks = marksOf(view, stops).map((marked, index) =>
    index === 0 ? { ...marked, way: wayAhead(chart, board, start) } : marked,
  );
  return {
    halo: 'headings',
    paths: suggested ? [] : coursePaths(chart, focus, start, portsOf(stops.slice(0, 1))),
    markedPorts: markedPortsOf(chart, view, focus, marks),
    reach: view.roll ? [...legalMoves(view, view.roll).keys()] : [],
  };
}

export function closeUpOverlay(chart: Chart, board: BoardState): Overlay {
  const { view, focus, isOver } = board;
  const moves = { tracks: tracksOf(board), ships: shipsOf(view, focus) };
  const crown = view.winner !== null && ({ halo: 'crown' } as const);
  if (isRace(view)) return { ...raceOverlay(chart, board), ...moves, ...crown };
  if (!isOver) return { ...courseOverlay(chart, board), ...moves };
  const port = chart.map.portAt(at(view.ships, focus).at);
  return { ...moves, ...crown, markedPorts: port ? [{ port: port.id }] : [] };
}
