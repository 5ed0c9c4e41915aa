/** Clockwise from north, so a heading's opposite is four places on. */
export const HEADINGS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;
export type Heading = (typeof HEADINGS)[number];

/** A released map never changes; a better one gets the next number. */
export const MAP_NUMBERS = [1] as const;
export type MapNumber = (typeof MAP_NUMBERS)[number];

/** The map that a new game gets. A stored game or a record names its own. */
export const NEWEST_MAP: MapNumber = 1;

export type DotId = string;
export type PortId = string;

export interface Dot {
  readonly id: DotId;
  /** As drawn: `x` grows to the east and `y` to the south. */
  readonly x: number;
  readonly y: number;
  readonly lon: number;
  readonly lat: number;
  readonly next: Readonly<Partial<Record<Heading, DotId>>>;
}

/** `name` is English, here and below; players read the messages that `names.ts` gives. */
export interface Port {
  readonly id: PortId;
  readonly name: string;
  readonly dot: DotId;
  readonly lon: number;
  readonly lat: number;
}

interface Route {
  readonly name: string;
  /** From Odesa to Gdańsk, no dot twice. */
  readonly dots: readonly DotId[];
}

interface Expedition {
  readonly name: string;
  /** In the order of the card's shortest tour. */
  readonly ports: readonly PortId[];
}

export interface Cargo {
  readonly number: number;
  readonly from: PortId;
  readonly to: PortId;
  readonly goods: string;
}

/** What `portolan map --json` prints. */
export interface MapJson {
  readonly dots: readonly Dot[];
  readonly ports: readonly Port[];
  readonly routes: readonly Route[];
  readonly expeditions: readonly Expedition[];
  readonly cargoes: readonly Cargo[];
}

/** The lookups throw on an unknown id: check what a user wrote with `hasDot` and the like first. */
export interface SeaMap extends MapJson {
  readonly number: MapNumber;
  hasDot(id: string): boolean;
  hasPort(id: string): boolean;
  hasCargo(number: number): boolean;
  dot(id: DotId): Dot;
  port(id: PortId): Port;
  cargo(number: number): Cargo;
  portAt(dot: DotId): Port | undefined;
  /** The heading of the link between two dots, if there is one. */
  heading(from: DotId, to: DotId): Heading | undefined;
  /** The fewest steps between two dots. */
  distance(from: DotId, to: DotId): number;
  /** A shortest way, and of those the straightest on the chart. */
  way(from: DotId, to: DotId): Heading[];
  /** The dots of that way, with both its ends. */
  track(from: DotId, to: DotId): DotId[];
}
