import { z } from 'zod';
import type { Parsed } from '../../shape.js';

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

const place = { lon: z.number().min(-180).max(180), lat: z.number().min(-90).max(90) };
const id = z.string().min(1);

/** A map's file, which is also what `portolan map --json` prints. Its names are English; `names.ts` translates them. */
export const mapSchema = z.object({
  /** On the chart, `x` grows to the east and `y` to the south. */
  dots: z.array(
    z.object({ id, x: z.number(), y: z.number(), ...place, next: z.partialRecord(z.enum(HEADINGS), id) }),
  ),
  ports: z.array(z.object({ id, name: z.string(), dot: id, ...place })),
  /** A route runs from Odesa to Gdańsk, and has no dot twice. */
  routes: z.array(z.object({ name: z.string(), dots: z.array(id).min(2) })),
  /** A card's ports are in the order of its shortest tour. */
  expeditions: z.array(z.object({ name: z.string(), ports: z.array(id) })),
  cargoes: z.array(z.object({ number: z.int().positive(), from: id, to: id, goods: z.string() })),
});

export type MapJson = Parsed<typeof mapSchema>;
export type Dot = MapJson['dots'][number];
export type Port = MapJson['ports'][number];
export type Cargo = MapJson['cargoes'][number];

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
