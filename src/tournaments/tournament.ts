import { z } from 'zod';
import { PERMISSIONS, type ServerPlace } from '../chat/request.js';
import { at } from '../lists.js';
import { personSchema, phraseSchema, serverPlaceSchema } from '../tables/storage/schemas.js';
import { languageSchema } from '../text/translate.js';
import { DAY } from '../time-units.js';
import { CORRECTION_DAYS, FORMATS } from './limits.js';

/** What the organiser chooses. A league's seasons share them. Lengths of time are in milliseconds. */
const rulesSchema = z.object({
  name: z.string(),
  game: z.string(),
  options: z.looseObject({}),
  format: z.enum(FORMATS),
  tableSize: z.int(),
  /** For Swiss. Null leaves it to the number of players. */
  rounds: z.int().nullable(),
  /** For a round robin: every game is opened at the start. */
  allAtOnce: z.boolean(),
  turnTime: z.number(),
  /** Whether players get time for the lobby's choices. Otherwise those are dealt. */
  hasChoices: z.boolean(),
  maxAway: z.number(),
  roundTime: z.number().nullable(),
  /** It starts as soon as this many have joined. */
  size: z.int(),
  isLeague: z.boolean(),
  language: languageSchema,
});

const entrantSchema = z.object({
  /** Null once their data is erased. */
  person: personSchema.nullable(),
  language: languageSchema,
  /** Set only for someone who had a game left. */
  withdrawn: z.boolean(),
  /** From the server, as the tournament's run last saw it. */
  isBanned: z.boolean(),
});

/** `unplayed` is a bye, or a game that withdrawals left with one player. `ruled` is set by a moderator. */
const ENDINGS = ['played', 'as-it-stood', 'ruled', 'unplayed'] as const;

const pairingSchema = z.object({
  /** From 1. */
  round: z.int(),
  /** Indexes of entrants, by seat. One alone has a bye. */
  players: z.array(z.int()),
  /** The table's number on its server. It is stored before a thread is asked for, and starts that thread's name. */
  number: z.int().nullable(),
  /** Stored before the table is opened. */
  table: z.object({ id: z.string(), threadId: z.string() }).nullable(),
  /** A table is watched from when it is known to be open until it is known to be closed. */
  stage: z.enum(['waiting', 'watched', 'over']),
  /** Seats. */
  forfeits: z.array(z.int()),
  result: z.object({ places: z.array(z.int()), ending: z.enum(ENDINGS) }).nullable(),
});

/** A message that is kept up to date, and a digest of what it is known to show. */
const shownSchema = z.object({ messageId: z.string(), digest: z.string() }).nullable();

export const tournamentSchema = z.object({
  id: z.string(),
  /** Of the request that made it, so that a repeat is recognised. */
  requestId: z.string(),
  place: serverPlaceSchema,
  /** Null once their data is erased. */
  organiserId: z.string().nullable(),
  rules: rulesSchema,
  season: z.int(),
  /** The channel's latest tournament before this one that was played to its end. */
  previousId: z.string().nullable(),
  status: z.enum(['sign-up', 'running', 'finished', 'cancelled']),
  /** When the status last changed. */
  since: z.number(),
  startsAt: z.number().nullable(),
  /** Their order is fixed once it has started. */
  entrants: z.array(entrantSchema),
  /** Fingerprints of the people who were removed from the sign-up. */
  barred: z.array(z.string()),
  /** The latest round that has begun, and how many there will be. */
  round: z.int(),
  rounds: z.int(),
  /** Set once all the round's games are open, if rounds have a last day. */
  roundEndsAt: z.number().nullable(),
  pairings: z.array(pairingSchema),
  /** For Swiss: one way to seat the rounds to come in which nobody meets twice, if one is known. */
  plan: z.array(z.array(z.array(z.int()))),
  /** No game is opened before this time. */
  opensAfter: z.number(),
  blocked: z
    .object({
      since: z.number(),
      reason: z.enum(['too-many-threads', 'too-many-tables', 'no-permission', 'no-thread']),
      lacking: z.array(z.enum(PERMISSIONS)),
    })
    .nullable(),
  /** Lines for the channel that have yet to be posted. `pings` are user ids. One about a game also goes to its thread. */
  news: z.array(
    z.object({
      id: z.string(),
      phrase: phraseSchema,
      pings: z.array(z.string()),
      threadId: z.string().nullable(),
    }),
  ),
  shown: z.object({ card: shownSchema, standings: shownSchema, podium: shownSchema }),
  /** The sign-up's line on the server's notice board. */
  notice: z
    .object({ channelId: z.string(), messageId: z.string(), digest: z.string() })
    .nullable()
    .default(null),
  /** How many such lines it has had, so that each has a nonce of its own. */
  noticesPosted: z.int().default(0),
  /** Whether the titles agree with the results, and a league's next season is open. */
  isWoundUp: z.boolean(),
});

export type Tournament = z.infer<typeof tournamentSchema>;
export type Rules = Tournament['rules'];
/** One game of a tournament, or a bye. */
export type Pairing = z.infer<typeof pairingSchema>;
export type News = Tournament['news'][number];

export function isOver({ status }: Tournament): boolean {
  return status === 'finished' || status === 'cancelled';
}

/** Whether no other tournament can open in its channel. A league holds it until its next season is open. */
export function holdsChannel(tournament: Tournament): boolean {
  const { status, rules, isWoundUp } = tournament;
  return !isOver(tournament) || (status === 'finished' && rules.isLeague && !isWoundUp);
}

export function entrantOf({ entrants }: Tournament, userId: string): number | null {
  const index = entrants.findIndex(({ person }) => person?.id === userId);
  return index < 0 ? null : index;
}

/** The indexes of the entrants who have not withdrawn. */
export function activeEntrants({ entrants }: Tournament): number[] {
  return entrants.flatMap(({ withdrawn }, index) => (withdrawn ? [] : [index]));
}

export function hasForfeited({ players, forfeits }: Pairing, entrant: number): boolean {
  return forfeits.some((seat) => at(players, seat) === entrant);
}

/** Whether any result is still to depend on how this entrant plays. */
export function hasGameLeft(
  { rules, status, round, rounds, pairings }: Tournament,
  entrant: number,
): boolean {
  if (status === 'sign-up' || (status === 'running' && rules.format === 'swiss' && round < rounds))
    return true;
  return pairings.some(
    (pairing) =>
      pairing.players.includes(entrant) &&
      !pairing.result &&
      !hasForfeited(pairing, entrant) &&
      (status === 'running' || pairing.table !== null),
  );
}

/** Whether this person is in it and has a game left. */
export function isPlaying(tournament: Tournament, userId: string): boolean {
  const entrant = entrantOf(tournament, userId);
  return entrant !== null && !at(tournament.entrants, entrant).withdrawn && hasGameLeft(tournament, entrant);
}

/** The game at the table of this number, once it has been opened. */
export function gameAt({ pairings }: Tournament, number: number): Pairing | undefined {
  return pairings.find(
    (each) =>
      each.number === number && each.table && each.stage !== 'waiting' && each.result?.ending !== 'unplayed',
  );
}

/** Until when a moderator can set its results. */
export function correctableUntil({ status, since }: Tournament): number {
  if (status === 'cancelled') return Number.NEGATIVE_INFINITY;
  return status === 'finished' ? since + CORRECTION_DAYS * DAY : Number.POSITIVE_INFINITY;
}

export function threadUnder(place: ServerPlace, threadId: string): ServerPlace {
  return { ...place, channelId: threadId, thread: { parentId: place.channelId, isPrivate: false } };
}

/** Those of the rounds that have begun. */
export function begunPairings({ pairings, round }: Tournament): Pairing[] {
  return pairings.filter((pairing) => pairing.round <= round);
}

export function runningPairings({ pairings }: Tournament): Pairing[] {
  return pairings.filter(({ stage, result }) => stage === 'watched' && !result);
}

export function nextToOpen(tournament: Tournament): Pairing | undefined {
  return tournament.status === 'running'
    ? begunPairings(tournament).find(({ stage }) => stage === 'waiting')
    : undefined;
}

/** Whether games are waiting to be opened, with nothing in their way. */
export function isOpening(tournament: Tournament): boolean {
  return nextToOpen(tournament) !== undefined && !tournament.blocked;
}
