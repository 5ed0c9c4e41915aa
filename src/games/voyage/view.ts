import { at } from '../../lists.js';
import type { View } from '../game.js';
import type { MapNumber } from './map/types.js';
import type { Roll } from './wind.js';

export const VARIANTS = ['race', 'wind', 'expedition', 'cargo'] as const;
export type Variant = (typeof VARIANTS)[number];

/** What the table agreed on, with the defaults filled in. */
export interface Ruleset {
  readonly variant: Variant;
  /** Tokens needed to win; 0 in the races. */
  readonly goal: number;
  /** Whether the wind is spun with each roll. */
  readonly windy: boolean;
  readonly map: MapNumber;
}

export interface HeldCargo {
  /** The cargo's number. */
  readonly card: number;
  readonly loaded: boolean;
}

/** A field that its variant does not use is null, empty or 0. */
export interface Ship {
  /** A dot's id. */
  readonly at: string;
  /** Races: an index into the map's routes. */
  readonly route: number | null;
  /** Expedition: an index into the map's expedition cards. */
  readonly card: number | null;
  /** Expedition: ids of the ports visited, in order. */
  readonly visited: readonly string[];
  readonly tokens: number;
  readonly mandatory: HeldCargo | null;
  readonly optional: HeldCargo | null;
  readonly mandatoryDelivered: number;
}

/** What every player can see, which is everything but the order of the cargo deck. */
export interface PublicState extends Ruleset {
  readonly ships: readonly Ship[];
  readonly discards: readonly number[];
  readonly turn: number;
  /** The mover has drawn this turn's card. */
  readonly drew: boolean;
  /** A cargo awaiting its answer. */
  readonly offer: number | null;
  /** A roll awaiting its move. */
  readonly roll: Roll | null;
}

/** In an expedition, the ids of ports in the order of their visits. In cargo, the number of the card to carry first. */
export type Plan = readonly string[];

export interface VoyageView extends View, PublicState {
  readonly deckSize: number;
  /** The route that the seat's player has planned. It is empty in the public's view. */
  readonly plan: Plan;
}

export function isRace({ variant }: { readonly variant: Variant }): boolean {
  return variant === 'race' || variant === 'wind';
}

export function shipToMove(state: PublicState): Ship {
  return at(state.ships, state.turn);
}

/** A ship with no route, card, cargo or tokens. */
export function shipAt(dot: string): Ship {
  return {
    at: dot,
    route: null,
    card: null,
    visited: [],
    tokens: 0,
    mandatory: null,
    optional: null,
    mandatoryDelivered: 0,
  };
}
