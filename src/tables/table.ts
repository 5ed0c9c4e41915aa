import { isDeepStrictEqual } from 'node:util';
import type { Person, Place } from '../chat/request.js';
import type { GameTypes, Level, Seat, TableGame } from '../games/game.js';
import { at } from '../lists.js';
import type { Phrase } from '../result.js';
import type { Language } from '../text/translate.js';
import { choiceDue } from './choices.js';
import { MISSES_ALLOWED } from './limits.js';

/** A person, or the computer at some level. With neither, the person's data was erased. */
type Holder = { person: Person; level: null } | { person: null; level: Level | null };

export type Player = Holder & {
  /** The language of the person's client when they sat down. Their DMs use it. */
  language: Language;
  picks: string[];
  /** The seat's first holder has gone. Another person may take the seat, but its result does not count for them. */
  vacated: boolean;
  /** Deadlines missed in a row. */
  missed: number;
  order: GameTypes['order'] | null;
  /** How many turns the log held when this person last finished a turn. */
  caughtUp: number;
  /** When this person last made a proposal. */
  proposedAt: number | null;
};

/**
 * What a departure means for whoever began in that seat. `excused` and `early` give no result: the seat was freed by
 * no fault of theirs, or they left in the first round. It is `none` for anyone else, and once they are back.
 */
export const DEPARTURE_RESULTS = ['loss', 'excused', 'early', 'none'] as const;

/** Someone has given up or lost a seat in a running game. */
export interface Departure {
  /** Null once their data is erased. */
  person: Person | null;
  fingerprint: string;
  seat: Seat;
  /** How many finished turns the log held. */
  until: number;
  result: (typeof DEPARTURE_RESULTS)[number];
}

export const PROPOSAL_KINDS = ['cancel', 'pause'] as const;

/** It is carried out once every person at the table has accepted it. */
export interface Proposal {
  /** Random, so that a button answers only the proposal that it was posted for. */
  id: number;
  kind: (typeof PROPOSAL_KINDS)[number];
  accepted: Seat[];
  /** When it was made, or when someone who has not accepted it last played. */
  silentSince: number;
}

/** The terms of a table that the system has arranged. Its seats are fixed, no person can stop it, and losing a seat forfeits. */
export interface MatchTerms {
  /** Tells a handler whose match this is. It means nothing to the table. */
  owner: string;
  openedAt: number;
  /** How long the players have for the lobby's choices. With 0 those are dealt. */
  choosingTime: number;
  /** The most time for which one player's absences stop their clock, over the whole game. */
  maxAway: number;
}

/** An action of the current turn. */
interface Move {
  action: GameTypes['action'];
  events: GameTypes['event'][];
  /** The same events with what only the mover knows, if that differs. They never join the log. */
  privateEvents?: GameTypes['event'][] | undefined;
  /** The written position before the action, if the action can be undone. */
  before?: unknown;
}

/** What a table holds once its game has started. */
export interface Play<Position = GameTypes['position']> {
  position: Position;
  /** Changes whenever the position does. A control names the position that it was made for. */
  positionId: number;
  /** How many finished turns the log holds, and how many actions are in them. */
  turns: number;
  actions: number;
  moves: Move[];
  /** The hint that the player was last given in this turn, and how many of `moves` had been made by then. */
  hint: { after: number; actions: GameTypes['action'][] } | null;
  /** How many finished turns a turn message has described. */
  announced: number;
  /** Whether a turn message has been queued for the current turn. */
  opened: boolean;
  /** Whether the standing orders of the seat to move are waiting for their player's answer. */
  orderWaits: boolean;
  /** Shown with the next turn message. */
  remarks: Phrase[];
  clock: { startedAt: number; reminded: boolean; expired: boolean } | null;
  rated: boolean;
  /** Oldest first. */
  departed: Departure[];
  proposal: Proposal | null;
  /** Words that rules have noted for this turn, such as that something allowed once a turn has been done. */
  turnMarks: string[];
  /** By seat: the places of a match that the system ended before anyone had won. */
  verdict: number[] | null;
}

/** What is chosen when a table is opened. */
export interface TableSettings {
  game: TableGame;
  options: GameTypes['options'];
  language: Language;
  /** Milliseconds, or null for no clock. */
  turnTime: number | null;
  /** Null allows hints if only one person plays. */
  hints: boolean | null;
  inviteOnly: boolean;
}

interface TableBase extends TableSettings {
  id: string;
  revision: number;
  /** Ids of the latest requests that changed the table, so that a repeat changes nothing. */
  requests: string[];
  /** The table's expiry counts from this time. */
  changedAt: number;
  place: Place;
  channelDeleted: boolean;
  /** Counts the tables of its server. A table in a DM has none, and nor has one of format 1. */
  number: number | null;
  /** The id of the table that this is a rematch of. */
  rematchOf: string | null;
  match: MatchTerms | null;
  makerId: string | null;
  /** Whether the maker has been pinged to start the game. */
  makerCalled: boolean;
  /** User ids. */
  invited: string[];
  /** Fingerprints of the people who were removed, and may not join until they are invited. */
  barred: string[];
  players: Player[];
}

export interface LobbyTable extends TableBase {
  status: 'lobby' | 'cancelled';
  play: null;
}

export interface StartedTable extends TableBase {
  /** `dormant` is a pause that the table took by itself, because every player was absent. */
  status: 'playing' | 'paused' | 'dormant' | 'finished' | 'cancelled';
  play: Play;
}

/** One game in one channel. */
export type Table = LobbyTable | StartedTable;

export const MOVERS = ['player', 'computer', 'clock', 'order'] as const;
/** Who makes an action: the person, the computer in its own or a timed-out turn, or standing orders. */
export type Mover = (typeof MOVERS)[number];

interface FinishedTurn {
  readonly seat: Seat;
  readonly by: Mover;
  readonly events: readonly GameTypes['event'][];
}

/** A finished turn as anyone may see it. */
export interface SeenTurn extends FinishedTurn {
  /** From 0. */
  readonly number: number;
}

/** A finished turn as the log holds it. Its actions can hold a shuffled deck, so only a record shows them. */
export interface LoggedTurn extends FinishedTurn {
  readonly actions: readonly GameTypes['action'][];
}

export function viewOf(table: StartedTable, seat: Seat | null): GameTypes['view'] {
  return table.game.view(table.play.position, seat);
}

export function turnOf(table: StartedTable): Seat {
  return viewOf(table, null).turn;
}

export function playerToMove(table: StartedTable): Player {
  return at(table.players, turnOf(table));
}

export function seatOf(table: Table, userId: string): Seat | null {
  const seat = table.players.findIndex(({ person }) => person?.id === userId);
  return seat < 0 ? null : seat;
}

export function peopleAt(table: Table): Person[] {
  return table.players.flatMap(({ person }) => person ?? []);
}

/** The ids of those who have a seat, or have had one since the game began and are not erased. */
export function playerIdsOf(table: Table): string[] {
  const former = (table.play?.departed ?? []).flatMap(({ person }) => person ?? []);
  return [...new Set([...peopleAt(table), ...former].map(({ id }) => id))];
}

export function isClosed({ status }: Table): boolean {
  return status === 'finished' || status === 'cancelled';
}

export function isFull({ game, options, players }: Table): boolean {
  return players.length >= game.seats(options).max;
}

export function hasEnoughPlayers({ game, options, players }: Table): boolean {
  return players.length >= game.seats(options).min;
}

export function hasHints(table: Table): boolean {
  return table.hints ?? table.players.filter(({ person, vacated }) => person || vacated).length === 1;
}

/** The current turn so far, as its own player knows it. */
export function ownEvents({ play }: StartedTable): GameTypes['event'][] {
  return play.moves.flatMap(({ events, privateEvents }) => privateEvents ?? events);
}

/** The actions of the hint that are still to come. There are none once the player has gone another way. */
export function hintedActions({ play: { hint, moves } }: StartedTable): GameTypes['action'][] {
  if (!hint || moves.length < hint.after) return [];
  const made = moves.slice(hint.after);
  const isFollowed = made.every(({ action }, index) => isDeepStrictEqual(action, hint.actions[index]));
  return isFollowed ? hint.actions.slice(made.length) : [];
}

export function canUndo({ play }: StartedTable): boolean {
  return play.moves.at(-1)?.before !== undefined;
}

export function hasMissedTooMany({ missed }: Player): boolean {
  return missed >= MISSES_ALLOWED;
}

/** Whether the computer plays this seat. */
export function isAbsent(player: Player): boolean {
  return !player.person || hasMissedTooMany(player);
}

/** Who makes the next action, if the game is running. */
export function moverOf(table: Table): Mover | null {
  if (table.status !== 'playing') return null;
  const player = playerToMove(table);
  if (table.play.clock?.expired) return 'clock';
  if (isAbsent(player)) return 'computer';
  return player.order && !table.play.orderWaits ? 'order' : 'player';
}

/** The person who has to act now, if anyone has. */
export function awaitedPerson(table: Table): Person | null {
  return table.play && moverOf(table) === 'player' ? playerToMove(table).person : null;
}

export function isWaitingOn(table: Table, userId: string): boolean {
  return awaitedPerson(table)?.id === userId;
}

/** Whether the computer is keeping the user's seat in a game that is not over. */
export function hasKeptSeat(table: Table, userId: string): boolean {
  const seat = seatOf(table, userId);
  return table.play !== null && !isClosed(table) && seat !== null && isAbsent(at(table.players, seat));
}

/** Whether the user has a choice to make before a match's clock runs out and makes it for them. */
export function hasTimedChoice(table: Table, userId: string): boolean {
  const seat = table.match && table.status === 'lobby' ? seatOf(table, userId) : null;
  return seat !== null && choiceDue(table, seat) !== null;
}

/** Whether it is the user's turn or choice, or the computer is playing for them until they come back. */
export function needsPlayer(table: Table, userId: string): boolean {
  return (
    isWaitingOn(table, userId) ||
    hasTimedChoice(table, userId) ||
    (table.status !== 'paused' && hasKeptSeat(table, userId))
  );
}

/** Whether the table needs the user, or has a proposal that they have not answered. */
export function needsAnswer(table: Table, userId: string): boolean {
  const seat = seatOf(table, userId);
  return (
    needsPlayer(table, userId) || (seat !== null && table.play?.proposal?.accepted.includes(seat) === false)
  );
}

/** The person who held a turn's seat at the time. Null for the computer's own seat, or if their data is erased. */
export function holderAt({ play, players }: StartedTable, { seat, number }: SeenTurn): Person | null {
  const former = play.departed.find((departure) => departure.seat === seat && departure.until > number);
  return (former ?? at(players, seat)).person;
}
