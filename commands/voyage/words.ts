import {
  type DotId,
  goodsName,
  type Heading,
  loadMap,
  type MapNumber,
  type PortId,
  portName,
} from '../../src/games/voyage/map/index.js';
import { headingName, openHeadings } from '../../src/games/voyage/moves.js';
import type { Stop } from '../../src/games/voyage/navigation/stops.js';
import { stopsOf } from '../../src/games/voyage/navigation/stops.js';
import { portsToVisit } from '../../src/games/voyage/ports.js';
import type { Ship, VoyageView } from '../../src/games/voyage/view.js';
import { at } from '../../src/lists.js';
import type { PhraseArgs } from '../../src/result.js';
import type { Translate } from '../../src/text/translate.js';

/** The ship of the seat whose view this is, or the mover's in the public's view. */
export function ownShip(view: VoyageView): Ship {
  return at(view.ships, view.seat ?? view.turn);
}

/** The stops of that same ship. */
export function ownStops(view: VoyageView): Stop[] {
  return stopsOf(view, view.seat ?? view.turn);
}

/** The ports where that ship has business now, in the order of its stops. Those that are no stop come last. */
export function ownPorts(view: VoyageView): PortId[] {
  const open = portsToVisit(view, ownShip(view));
  const stops = ownStops(view).map(({ port }) => port);
  return [...new Set([...stops.filter((port) => open.includes(port)), ...open])];
}

export function dotsTo(view: VoyageView, port: PortId, from = ownShip(view).at): number {
  const map = loadMap(view.map);
  return map.distance(from, map.port(port).dot);
}

export function portList(ports: readonly PortId[], t: Translate): string {
  return ports.map((port) => t(portName(port))).join(', ');
}

export const CARGO_EMOJI = { mandatory: '📦', optional: '🧺' } as const;

/** Some fonts have no circled numbers above ten. */
const CIRCLED = '①②③④⑤⑥⑦⑧⑨⑩';

export function numberedPort(number: number, port: PortId, t: Translate): string {
  return `${CIRCLED[number - 1] ?? `(${number})`}\u00a0${t(portName(port))}`;
}

/** A port's name, with its number if it is one of the stops. */
export function stopName(stops: readonly Stop[], port: PortId, t: Translate): string {
  const stop = stops.find((each) => each.port === port);
  return stop ? numberedPort(stop.number, port, t) : t(portName(port));
}

/** Says which headings are open from a dot, if there are no more than `most`. */
export function exitsLine(view: VoyageView, dot: DotId, most: number, t: Translate): string | false {
  const open = openHeadings(view, dot);
  return open.length <= most && t('voyage-panel-exits', { headings: pathWords(open, t, ', ') });
}

export function pathWords(path: readonly Heading[], t: Translate, between = ' '): string {
  return path.map((heading) => t(headingName(heading))).join(between);
}

export function cargoArgs(map: MapNumber, card: number): PhraseArgs {
  const cargo = loadMap(map).cargo(card);
  return { card, goods: goodsName(cargo), from: portName(cargo.from), to: portName(cargo.to) };
}
