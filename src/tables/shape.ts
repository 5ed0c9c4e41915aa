// What a table holds. The types follow from the schemas that a stored table is read with.
import { z } from 'zod';
import { type GameTypes, LEVELS, type TableGame } from '../games/game.js';
import { languageSchema } from '../text/translate.js';
import { personSchema, phraseSchema, placeSchema } from './storage/schemas.js';

function playerSchema(game: TableGame) {
  const seat = z.object({
    /** The language of the person's client when they sat down. Their DMs use it. */
    language: languageSchema,
    picks: z.array(z.string()),
    /** The seat's first holder has gone. Another person may take the seat, but its result does not count for them. */
    vacated: z.boolean(),
    /** Deadlines missed in a row. */
    missed: z.int(),
    order: game.orderSchema.nullable(),
    /** What the person has planned, in the game's own words. Only they are shown it. */
    plan: z.array(z.string()).default(() => []),
    /** How many turns the log held when this person last finished a turn. */
    caughtUp: z.int(),
    /** When this person last made a proposal. */
    proposedAt: z.number().nullable().default(null),
  });
  // A person, or the computer at some level. With neither, the person's data was erased.
  return z.union([
    seat.extend({ person: personSchema, level: z.null() }),
    seat.extend({ person: z.null(), level: z.enum(LEVELS).nullable() }),
  ]);
}

/** Someone has given up or lost a seat in a running game. */
const departureSchema = z.object({
  /** Null once their data is erased. */
  person: personSchema.nullable(),
  fingerprint: z.string(),
  seat: z.int(),
  /** How many finished turns the log held. */
  until: z.int(),
  /**
   * What it means for whoever began in that seat. `excused` and `early` give no result: the seat was freed by no fault
   * of theirs, or they left in the first round. It is `none` for anyone else, and once they are back.
   */
  result: z.enum(['loss', 'excused', 'early', 'none']),
});

/** It is carried out once every person at the table has accepted it. */
export const proposalSchema = z.object({
  /** Random, so that a button answers only the proposal that it was posted for. */
  id: z.int(),
  kind: z.enum(['cancel', 'pause']),
  /** Seats. */
  accepted: z.array(z.int()),
  /** When it was made, or when someone who has not accepted it last played. */
  silentSince: z.number(),
});

/** The terms of a table that the system has arranged. Its seats are fixed, no person can stop it, and losing a seat forfeits. */
const matchTermsSchema = z.object({
  /** Tells a handler whose match this is. It means nothing to the table. */
  owner: z.string(),
  openedAt: z.number(),
  /** How long the players have for the lobby's choices. With 0 those are dealt. */
  choosingTime: z.number(),
  /** The most time for which one player's absences stop their clock, over the whole game. */
  maxAway: z.number(),
});

/** What a table holds once its game has started. */
function playSchema({ actionSchema, eventSchema }: TableGame) {
  const move = z.object({
    action: actionSchema,
    events: z.array(eventSchema),
    /** The same events with what only the mover knows, if that differs. They never join the log. */
    privateEvents: z.array(eventSchema).optional(),
    /** The written position before the action, if the action can be undone. */
    before: z.unknown().optional(),
  });
  return z.object({
    /** Stored in the form that records use. */
    position: z.unknown(),
    /** Changes whenever the position does. A control names the position that it was made for. */
    positionId: z.int(),
    /** How many finished turns the log holds, and how many actions are in them. */
    turns: z.int(),
    actions: z.int(),
    /** The current turn so far. */
    moves: z.array(move),
    /** The hint that the player was last given in this turn, and how many of `moves` had been made by then. */
    hint: z
      .object({ after: z.int(), actions: z.array(actionSchema) })
      .nullable()
      .default(null),
    /** How many finished turns a turn message has described. */
    announced: z.int(),
    /** Whether a turn message has been queued for the current turn. */
    opened: z.boolean(),
    /** Whether the standing orders of the seat to move are waiting for their player's answer. */
    orderWaits: z.boolean().default(false),
    /** Shown with the next turn message. */
    remarks: z.array(phraseSchema),
    /** Those that were shown with the last turn message. */
    shownRemarks: z.array(phraseSchema).default(() => []),
    clock: z.object({ startedAt: z.number(), reminded: z.boolean(), expired: z.boolean() }).nullable(),
    /** When the game began or a person last moved, and whether that move was typed. */
    presence: z.object({ at: z.number(), isTyping: z.boolean() }).nullable().default(null),
    rated: z.boolean(),
    /** Oldest first. */
    departed: z.array(departureSchema),
    proposal: proposalSchema.nullable().default(null),
    /** Words that rules have noted for this turn, such as that something allowed once a turn has been done. */
    turnMarks: z.array(z.string()),
    /** By seat: the places of a match that the system ended before anyone had won. */
    verdict: z.array(z.int()).nullable().default(null),
  });
}

export function tableSchema(game: TableGame) {
  const base = z.object({
    id: z.string(),
    revision: z.int(),
    /** Ids of the latest requests that changed the table, so that a repeat changes nothing. */
    requests: z.array(z.string()),
    /** The table's expiry counts from this time. */
    changedAt: z.number(),
    /** Stored as the game's id. */
    game: z.string(),
    options: game.optionsSchema,
    place: placeSchema,
    channelDeleted: z.boolean().default(false),
    /** Counts the tables of its server. A table in a DM has none, and nor has one of format 1. */
    number: z.int().nullable().default(null),
    /** The id of the table that this is a rematch of. */
    rematchOf: z.string().nullable().default(null),
    match: matchTermsSchema.nullable().default(null),
    makerId: z.string().nullable(),
    /** Whether the maker has been pinged to start the game. */
    makerCalled: z.boolean().default(false),
    /** When those in the lobby were last pinged for a change of its settings. */
    settingsPingedAt: z.number().default(0),
    language: languageSchema,
    /** Milliseconds, or null for no clock. */
    turnTime: z.number().nullable(),
    /** Null allows hints if only one person plays. */
    hints: z.boolean().nullable(),
    inviteOnly: z.boolean(),
    /** User ids. */
    invited: z.array(z.string()),
    /** Set for a challenge or a rematch, whose lobby starts by itself once every guest has accepted. */
    isInvitation: z.boolean().default(false),
    /** A fingerprint for each person, and null for each computer. With no list, the order is drawn by lot. */
    turnOrder: z.array(z.string().nullable()).nullable().default(null),
    /** Fingerprints of the people who were removed, and may not join until they are invited. */
    barred: z.array(z.string()).default(() => []),
    players: z.array(playerSchema(game)),
  });
  return z.union([
    base.extend({
      /** `dormant` is a pause that the table took by itself, because every player was absent. */
      status: z.enum(['playing', 'paused', 'dormant', 'finished', 'cancelled']),
      play: playSchema(game),
    }),
    base.extend({ status: z.enum(['lobby', 'cancelled']), play: z.null() }),
  ]);
}

type Stored = z.infer<ReturnType<typeof tableSchema>>;

export type Player = z.infer<ReturnType<typeof playerSchema>>;
export type Departure = z.infer<typeof departureSchema>;
export type Proposal = z.infer<typeof proposalSchema>;
export type MatchTerms = z.infer<typeof matchTermsSchema>;

interface Play extends z.infer<ReturnType<typeof playSchema>> {
  position: GameTypes['position'];
}

export interface LobbyTable extends Omit<Extract<Stored, { play: null }>, 'game'> {
  game: TableGame;
}

export interface StartedTable extends Omit<Exclude<Stored, { play: null }>, 'game'> {
  game: TableGame;
  play: Play;
}

/** One game in one channel. */
export type Table = LobbyTable | StartedTable;

/** What is chosen when a table is opened. */
export type TableSettings = Pick<
  Table,
  'game' | 'options' | 'language' | 'turnTime' | 'hints' | 'inviteOnly'
>;
