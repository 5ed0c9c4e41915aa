import type { PortId } from '../../../src/games/voyage/map/index.js';
import { legalMoves } from '../../../src/games/voyage/moves.js';
import { portsToVisit } from '../../../src/games/voyage/ports.js';
import { isRace, type VoyageView } from '../../../src/games/voyage/view.js';
import { at, range } from '../../../src/lists.js';
import { seatColour } from '../../seat-marks.js';
import type { Chart } from '../chart/file.js';
import type { MarkedPort, Overlay, PlannedPath, Track } from '../chart/overlay.js';
import { dottedPen, pathBetween, pathThrough, RACE_ENDS, routePaths } from '../chart/planned-paths.js';
import { INK } from '../colours.js';
import { cargoesOf } from '../words.js';
import type { BoardState } from './state.js';

function tracksOf({ view, sailed, draft }: BoardState): Track[] {
  const tracks = view.ships.map((_, seat) => {
    const moves = sailed.filter((move) => move.seat === seat);
    return { seat, dots: moves.flatMap(({ track }, index) => track.slice(index === 0 ? 0 : 1)) };
  });
  const proposed = draft ? [{ seat: draft.seat, dots: draft.track, proposed: true }] : [];
  return [...tracks, ...proposed].filter(({ dots }) => dots.length > 1);
}

/** A cargo's ports that are still ahead, in order. */
function cargoPorts(chart: Chart, card: number, loaded: boolean): Pick<MarkedPort, 'port' | 'sign'>[] {
  const { from, to } = chart.map.cargo(card);
  const delivery = { port: to, sign: 'flag' } as const;
  return loaded ? [delivery] : [{ port: from, sign: 'crate' }, delivery];
}

/** The ports and paths of one seat's cargoes, and of the offer if that seat must answer it. */
function cargoOverlay(
  chart: Chart,
  view: VoyageView,
  seat: number,
): { markedPorts: MarkedPort[]; paths: PlannedPath[] } {
  const ship = at(view.ships, seat);
  const offer = view.offer !== null && seat === view.turn ? [{ card: view.offer, loaded: false }] : [];
  const cargoes = [...cargoesOf(ship), ...offer].map(({ card, loaded }) => {
    const markedPorts = cargoPorts(chart, card, loaded);
    const ports = markedPorts.map(({ port }) => port);
    const isOffer = card === view.offer;
    const pen = isOffer ? dottedPen(INK) : dottedPen(seatColour(seat), INK);
    return {
      markedPorts: markedPorts.map((marked) => ({ ...marked, seats: isOffer ? [] : [seat], named: true })),
      path: loaded ? pathThrough(chart, ship.at, ports, pen) : pathBetween(chart, ports, pen),
    };
  });
  return {
    markedPorts: cargoes.flatMap((cargo) => cargo.markedPorts),
    paths: cargoes.map((cargo) => cargo.path),
  };
}

/** One entry for each port, with all its seats. The first entry decides how it looks. */
function merged(markedPorts: readonly MarkedPort[]): MarkedPort[] {
  const byPort = new Map<PortId, MarkedPort>();
  for (const marked of markedPorts) {
    const first = byPort.get(marked.port) ?? marked;
    byPort.set(marked.port, { ...first, seats: [...new Set([...first.seats, ...marked.seats])] });
  }
  return [...byPort.values()];
}

/** One seat's ports, with names, and the paths that it has to sail. Also the next ports of `others`. */
export function destinationsOverlay(
  chart: Chart,
  view: VoyageView,
  seat: number,
  others: readonly number[],
): Overlay {
  if (isRace(view)) {
    const routes = [seat, ...others].flatMap((racer) => at(view.ships, racer).route ?? []);
    return { focus: seat, paths: routePaths(chart, routes), markedPorts: RACE_ENDS };
  }
  const markedPortsOf = (owner: number, named: boolean) =>
    portsToVisit(view, at(view.ships, owner)).map((port) => ({ port, seats: [owner], named }));
  const { markedPorts, paths } = cargoOverlay(chart, view, seat);
  const theirs = others.flatMap((other) => markedPortsOf(other, view.variant === 'cargo'));
  return {
    focus: seat,
    paths,
    markedPorts: merged([...markedPorts, ...markedPortsOf(seat, true), ...theirs]),
  };
}

export function boardOverlay(chart: Chart, board: BoardState): Overlay {
  const { view, focus, draft, isOver } = board;
  const others = range(view.ships.length).filter((seat) => seat !== focus);
  return {
    ...(isOver && !isRace(view) ? {} : destinationsOverlay(chart, view, focus, others)),
    tracks: tracksOf(board),
    ships: [focus, ...others].map((seat) => ({ seat, at: at(view.ships, seat).at })),
    reach: view.roll && (draft?.track.length ?? 1) === 1 ? [...legalMoves(view, view.roll).keys()] : [],
  };
}
