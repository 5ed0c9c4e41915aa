import { z } from 'zod';
import { type GameTypes, LEVELS, type TableGame } from '../../games/game.js';
import { parseStored, StoredKind, Unreadable } from '../../store/stored-kind.js';
import { languageSchema } from '../../text/translate.js';
import {
  DEPARTURE_RESULTS,
  type LobbyTable,
  type Play,
  PROPOSAL_KINDS,
  type StartedTable,
  type Table,
} from '../table.js';
import { perGame, personSchema, phraseSchema, placeSchema } from './schemas.js';
import { TABLE_MIGRATIONS } from './table-migrations.js';

/** A stored table names its game, and holds its position in the form that records use. */
type StoredTable = { game: string } & (
  | Omit<LobbyTable, 'game'>
  | (Omit<StartedTable, 'game' | 'play'> & { play: Play<unknown> })
);

function playerSchema(game: TableGame) {
  const seat = z.object({
    language: languageSchema,
    picks: z.array(z.string()),
    vacated: z.boolean(),
    missed: z.int(),
    order: game.orderSchema.nullable(),
    caughtUp: z.int(),
    proposedAt: z.number().nullable().default(null),
  });
  return z.union([
    seat.extend({ person: personSchema, level: z.null() }),
    seat.extend({ person: z.null(), level: z.enum(LEVELS).nullable() }),
  ]);
}

function playSchema({ actionSchema, eventSchema }: TableGame) {
  return z.object({
    position: z.unknown(),
    positionId: z.int(),
    turns: z.int(),
    actions: z.int(),
    moves: z.array(
      z.object({
        action: actionSchema,
        events: z.array(eventSchema),
        privateEvents: z.array(eventSchema).optional(),
        before: z.unknown().optional(),
      }),
    ),
    hint: z
      .object({ after: z.int(), actions: z.array(actionSchema) })
      .nullable()
      .default(null),
    announced: z.int(),
    opened: z.boolean(),
    orderWaits: z.boolean().default(false),
    remarks: z.array(phraseSchema),
    clock: z.object({ startedAt: z.number(), reminded: z.boolean(), expired: z.boolean() }).nullable(),
    rated: z.boolean(),
    departed: z.array(
      z.object({
        person: personSchema.nullable(),
        fingerprint: z.string(),
        seat: z.int(),
        until: z.int(),
        result: z.enum(DEPARTURE_RESULTS),
      }),
    ),
    proposal: z
      .object({
        id: z.int(),
        kind: z.enum(PROPOSAL_KINDS),
        accepted: z.array(z.int()),
        silentSince: z.number(),
      })
      .nullable()
      .default(null),
    turnMarks: z.array(z.string()),
    verdict: z.array(z.int()).nullable().default(null),
  });
}

function tableSchema(game: TableGame): z.ZodType<StoredTable> {
  const base = z.object({
    id: z.string(),
    revision: z.int(),
    requests: z.array(z.string()),
    changedAt: z.number(),
    game: z.string(),
    options: game.optionsSchema,
    place: placeSchema,
    channelDeleted: z.boolean().default(false),
    number: z.int().nullable().default(null),
    rematchOf: z.string().nullable().default(null),
    match: z
      .object({ owner: z.string(), openedAt: z.number(), choosingTime: z.number(), maxAway: z.number() })
      .nullable()
      .default(null),
    makerId: z.string().nullable(),
    makerCalled: z.boolean().default(false),
    language: languageSchema,
    turnTime: z.number().nullable(),
    hints: z.boolean().nullable(),
    inviteOnly: z.boolean(),
    invited: z.array(z.string()),
    barred: z.array(z.string()).default(() => []),
    players: z.array(playerSchema(game)),
  });
  return z.union([
    base.extend({
      status: z.enum(['playing', 'paused', 'dormant', 'finished', 'cancelled']),
      play: playSchema(game),
    }),
    base.extend({ status: z.enum(['lobby', 'cancelled']), play: z.null() }),
  ]);
}

const tableKind = perGame((game) => new StoredKind(tableSchema(game), TABLE_MIGRATIONS));

export function readPosition(
  { id, game, options, players }: Pick<Table, 'id' | 'game' | 'options' | 'players'>,
  written: unknown,
): GameTypes['position'] {
  const position = game.readPosition(written, options, players.length);
  if (!position.ok) throw new Unreadable('damaged', `A position of table ${id}`);
  return position.value;
}

export function decodeTable(text: string, key: string, games: readonly TableGame[]): Table {
  const parsed = parseStored(text, key);
  const game = games.find(({ id }) => id === parsed.game);
  // A game that we do not know, or a table with a later layout, comes from a newer build.
  if (!game)
    throw new Unreadable(parsed.game === undefined && parsed.format === 1 ? 'damaged' : 'newer', key);
  const table = { ...tableKind(game).fromParsed(parsed, key), game };
  return table.play
    ? { ...table, play: { ...table.play, position: readPosition(table, table.play.position) } }
    : table;
}

export function encodeTable(table: Table): string {
  const { game } = table;
  const stored = table.play
    ? { ...table, play: { ...table.play, position: game.writePosition(table.play.position) } }
    : table;
  return tableKind(game).encode({ ...stored, game: game.id });
}
