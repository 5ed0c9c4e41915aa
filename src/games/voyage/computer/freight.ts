import { at } from '../../../lists.js';
import { cardsInPlay, EARNINGS } from '../harbour.js';
import { type Itinerary, itineraries, total, withOptional } from '../itinerary.js';
import { loadMap, type MapNumber, type PortId } from '../map/index.js';
import { hasWon, mandatoryNeeded } from '../standing.js';
import { moverOf, type Sea, type Ship, type Terms } from '../view.js';
import { turnsFor } from './pace.js';
import type { Prospect } from './tour.js';

export const W = { pace: 0.9, odd: 0.4, patience: 0.5, fair: 0.4, last: 0.3 };

const mean = (values: readonly number[]) => total(values) / values.length;

/** What the deck asks of a ship, on average. */
interface Trade {
  /** Dots to fetch and deliver one cargo. */
  readonly dots: number;
  readonly turns: number;
  /** By a port's dot: how many turns farther than usual it lies from the next cargo. */
  readonly remoteness: ReadonlyMap<string, number>;
}

const trades = new Map<MapNumber, Trade>();

function survey(number: MapNumber): Trade {
  const map = loadMap(number);
  const apart = (from: PortId, to: PortId) => map.distance(map.port(from).dot, map.port(to).dot);
  const fetches = (port: PortId) => map.cargoes.map(({ from }) => apart(port, from));
  const empty = map.cargoes.flatMap(({ to }) => fetches(to));
  const laden = map.cargoes.map(({ from, to }) => apart(from, to));
  const usual = mean(empty.map(turnsFor));
  return {
    dots: mean(empty) + mean(laden),
    turns: usual + mean(laden.map(turnsFor)),
    remoteness: new Map(map.ports.map(({ id, dot }) => [dot, mean(fetches(id).map(turnsFor)) - usual])),
  };
}

function tradeOn({ map }: Terms): Trade {
  const trade = trades.get(map) ?? survey(map);
  trades.set(map, trade);
  return trade;
}

/** The longest detour, in dots, that an optional cargo's token usually repays. */
export function fairDetour(terms: Terms): number {
  return Math.round(tradeOn(terms).dots * W.fair);
}

/** The turns that a ship with no cargo in hand still needs, by rule of thumb. */
function turnsToWin(terms: Terms, ship: Ship): number {
  if (hasWon(terms, ship)) return 0;
  const { turns, remoteness } = tradeOn(terms);
  const owed = Math.max(0, mandatoryNeeded(terms) - ship.mandatoryDelivered);
  const tokens = Math.max(0, terms.goal - ship.tokens - owed * EARNINGS.mandatory);
  const cargoes = owed + Math.floor(tokens / 2) * W.pace + (tokens % 2) * W.odd;
  const lastToken = owed === 0 && tokens === 1 ? W.last : 0;
  return (cargoes + lastToken) * turns + (remoteness.get(ship.at) ?? 0);
}

function turnsBy(terms: Terms, { legs, after }: Itinerary): number {
  return total(legs.map(turnsFor)) + turnsToWin(terms, after);
}

export function freightTurns(terms: Terms, ship: Ship): number {
  return Math.min(...itineraries(terms, ship).map((itinerary) => turnsBy(terms, itinerary)));
}

export function freightProspects(terms: Terms, ship: Ship): Prospect[] {
  return itineraries(terms, ship)
    .filter(({ stops }) => stops.length > 0)
    .map((itinerary) => ({ port: at(itinerary.stops, 0), turns: turnsBy(terms, itinerary) }));
}

/** The turns by which taking a cargo is expected to bring the mover's win nearer; often less than none. */
export function turnsSaved(sea: Sea, card: number): number {
  const ship = moverOf(sea);
  return freightTurns(sea, ship) - freightTurns(sea, withOptional(ship, card));
}

/** Whether an offer beats what the draws still to come, before the hold is filled, are likely to bring. */
export function worthTaking(sea: Sea, card: number): boolean {
  const saved = turnsSaved(sea, card);
  if (saved <= 0) return false;
  const seen = cardsInPlay(sea);
  const unseen = loadMap(sea.map)
    .cargoes.map(({ number }) => number)
    .filter((number) => !seen.includes(number));
  const savings = (unseen.length > 0 ? unseen : [card, ...sea.discards]).map((other) =>
    turnsSaved(sea, other),
  );
  const draws = Math.round(turnsFor(itineraries(sea, moverOf(sea))[0]?.legs[0] ?? 0)) - 1;
  let waiting = 0;
  for (let draw = 0; draw < draws; draw++) waiting = mean(savings.map((other) => Math.max(other, waiting)));
  return saved > waiting * W.patience;
}
