import { z } from 'zod';
import { type Game, type GameTypes, LEVELS, type Seat } from '../games/game.js';
import { at } from '../lists.js';
import type { Phrase } from '../result.js';
import { checkedMessageId, LANGUAGES } from '../text/translate.js';
import { MISSES_ALLOWED } from './limits.js';
import { decode, encode, Unreadable } from './stored.js';

export const phraseSchema: z.ZodType<Phrase> = z.object({
  code: z.string().transform(checkedMessageId),
  get args() {
    return z.record(z.string(), z.union([z.string(), z.number(), phraseSchema])).optional();
  },
});

export const eventsSchema = z.array(z.looseObject({ type: z.string(), seat: z.int() }));
export const actionSchema = z.looseObject({ do: z.string() });

const personSchema = z.object({ id: z.string(), name: z.string(), handle: z.string() });

const playerSchema = z.object({
  /** With no person, the computer plays at `level`; with neither, the player's data was erased. */
  person: personSchema.nullable(),
  level: z.enum(LEVELS).nullable(),
  /** Of the person's client when they sat down, for DMs. */
  language: z.enum(LANGUAGES),
  picks: z.array(z.string()),
  /** The seat's first holder has gone, so another person may take it, and its result is nobody's. */
  vacated: z.boolean(),
  /** Deadlines missed in a row. */
  missed: z.int(),
  order: z.looseObject({}).nullable(),
  /** How many turns of the log the person had seen when they last finished one. */
  caughtUp: z.int(),
});

const playSchema = z.object({
  position: z.unknown(),
  /** Rises whenever the position changes, undo included. Controls name it, and go stale with it. */
  step: z.int(),
  /** Finished turns, which are in the log, and the actions in them. */
  turns: z.int(),
  actions: z.int(),
  /** The turn in hand. A move that can be undone keeps the position before it. */
  moves: z.array(z.object({ action: actionSchema, events: eventsSchema, before: z.unknown().optional() })),
  /** Turns that a channel message has covered, and whether one has opened the turn in hand. */
  announced: z.int(),
  opened: z.boolean(),
  /** For the next such message. */
  remarks: z.array(phraseSchema),
  clock: z.object({ startedAt: z.number(), reminded: z.boolean(), expired: z.boolean() }).nullable(),
});

const tableSchema = z.object({
  id: z.string(),
  revision: z.int(),
  /** The latest requests that changed the table, so that a repeat changes nothing. */
  requests: z.array(z.string()),
  /** Notices queued so far, which numbers them. */
  notices: z.int(),
  changedAt: z.number(),
  game: z.string(),
  options: z.unknown(),
  place: z.object({
    serverId: z.string(),
    serverName: z.string(),
    channelId: z.string(),
    channelName: z.string(),
  }),
  makerId: z.string().nullable(),
  language: z.enum(LANGUAGES),
  turnTime: z.number().nullable(),
  /** Null leaves it to the number of people who play. */
  hints: z.boolean().nullable(),
  /** Null where anyone may join. */
  invited: z.array(z.string()).nullable(),
  /** `dormant` is a pause that the table took by itself, as everyone had gone quiet. */
  status: z.enum(['lobby', 'playing', 'paused', 'dormant', 'finished', 'cancelled']),
  rated: z.boolean(),
  players: z.array(playerSchema),
  /** People who had a seat. Leaving of one's own will is a forfeit. */
  departed: z.array(z.object({ person: personSchema, seat: z.int(), forfeit: z.boolean() })),
  play: playSchema.nullable(),
});

export type Player = z.infer<typeof playerSchema>;

export interface Play extends z.infer<typeof playSchema> {
  position: GameTypes['position'];
}

/** One game in one channel. */
export interface Table extends Omit<z.infer<typeof tableSchema>, 'game'> {
  game: Game;
  options: GameTypes['options'];
  play: Play | null;
}

export function decodeTable(text: string, key: string, games: readonly Game[]): Table {
  const stored = decode(tableSchema, text, key);
  const game = games.find(({ id }) => id === stored.game);
  if (!game) throw new Unreadable('newer', key);
  const options = game.optionsSchema.safeParse(stored.options).data;
  if (!options) throw new Unreadable('damaged', key);
  const table: Table = { ...stored, game, options, play: null };
  return {
    ...table,
    play: stored.play && { ...stored.play, position: readPosition(table, stored.play.position) },
  };
}

export function encodeTable({ game, play, ...rest }: Table): string {
  return encode({
    ...rest,
    game: game.id,
    play: play && { ...play, position: game.writePosition(play.position) },
  });
}

export function copyOf({ game, ...data }: Table): Table {
  return { ...structuredClone(data), game };
}

export function readPosition(table: Table, written: unknown): GameTypes['position'] {
  const position = table.game.readPosition(written, table.options, table.players.length);
  if (!position.ok) throw new Unreadable('damaged', `A position of table ${table.id}`);
  return position.value;
}

/** For a table that is known to have started. */
export function playOf(table: Table): Play {
  if (!table.play) throw new Error(`Table ${table.id} has not started`);
  return table.play;
}

export function viewOf(table: Table, seat: Seat | null): GameTypes['view'] {
  return table.game.view(playOf(table).position, seat);
}

export function turnOf(table: Table): Seat {
  return viewOf(table, null).turn;
}

export function playerToMove(table: Table): Player {
  return at(table.players, turnOf(table));
}

export function seatOf(table: Table, userId: string): Seat | null {
  const seat = table.players.findIndex(({ person }) => person?.id === userId);
  return seat < 0 ? null : seat;
}

export function peopleAt(table: Table) {
  return table.players.flatMap(({ person }) => person ?? []);
}

export function isClosed({ status }: Table): boolean {
  return status === 'finished' || status === 'cancelled';
}

export function isAbsent({ person, missed }: Player): boolean {
  return !person || missed >= MISSES_ALLOWED;
}

export const MOVERS = ['player', 'computer', 'clock', 'order'] as const;
export type Mover = (typeof MOVERS)[number];

/** Who makes the next action, if the game is running. */
export function moverOf(table: Table): Mover | null {
  if (table.status !== 'playing') return null;
  const player = playerToMove(table);
  if (playOf(table).clock?.expired) return 'clock';
  if (isAbsent(player)) return 'computer';
  return player.order ? 'order' : 'player';
}

export function isWaitingOn(table: Table, userId: string): boolean {
  return moverOf(table) === 'player' && playerToMove(table).person?.id === userId;
}
