// Keeps a tournament and its open tables in step, in both directions.

import { at } from '../../lists.js';
import { nullIfUnreadable } from '../../store/stored-kind.js';
import { SYSTEM } from '../../tables/actors.js';
import type { Intent } from '../../tables/intents.js';
import { forfeitersOf, placesOf } from '../../tables/results.js';
import { concludeMatch, eraseSeat, forfeitSeat } from '../../tables/rules/matches.js';
import { expiryHeldUntil } from '../../tables/scheduler/expiry.js';
import { isClosed, peopleAt, type Table } from '../../tables/table.js';
import { NEVER } from '../../worker/jobs.js';
import { tellPlayers } from '../changes.js';
import type { Pairing, Tournament } from '../tournament.js';
import type { RunContext } from './run-context.js';

function intentFor(
  { entrants }: Tournament,
  pairing: Pairing,
  table: Table,
  isRoundOver: boolean,
): Intent | null {
  for (const [seat, entrant] of pairing.players.entries()) {
    const { person, withdrawn } = at(entrants, entrant);
    const holder = at(table.players, seat).person;
    const isNamed = holder ?? table.play?.departed.find((departure) => departure.seat === seat)?.person;
    // They may have erased their data while this table was being opened.
    if (!person && isNamed) return eraseSeat(seat);
    if (withdrawn && holder && !isClosed(table) && !pairing.result) return forfeitSeat(seat);
  }
  if (isClosed(table)) return null;
  if (pairing.result) return concludeMatch({ code: 'tournament-table-decided' }, pairing.result.places);
  if (!isRoundOver) return null;
  // Someone whose rivals have all forfeited has won already, unless they have vanished too.
  const seat = table.players.findIndex(({ person, missed }) => person && missed > 0);
  if (seat >= 0 && peopleAt(table).length === 1) return forfeitSeat(seat);
  return concludeMatch({ code: 'tournament-table-last-day' });
}

function copyFrom(table: Table, pairing: Pairing): void {
  const forfeits = table.play ? forfeitersOf(table).map(({ seat }) => seat) : [];
  if (!pairing.result || pairing.result.ending === 'ruled') pairing.forfeits = forfeits;
  if (!isClosed(table)) return;
  const places = table.play ? placesOf(table) : table.players.map(() => 1);
  const wasPlayedOut = table.status === 'finished' && !table.play?.verdict;
  pairing.result ??= { places, ending: wasPlayedOut ? 'played' : 'as-it-stood' };
  pairing.stage = 'over';
}

/** When the round's unfinished games are placed. After a long outage, players first get a chance to move. */
export async function roundDeadline({ tournament, heartbeat, now }: RunContext): Promise<number> {
  const { roundEndsAt, status, place } = tournament;
  if (roundEndsAt === null || status !== 'running') return NEVER;
  if (roundEndsAt > now()) return roundEndsAt;
  return Math.max(roundEndsAt, expiryHeldUntil(await heartbeat.uptimeOf(place.serverId), now()));
}

/** Brings a table in line with its pairing. Gives null if there is no such table, and `damaged` if it cannot be read. */
async function inspect(
  context: RunContext,
  pairing: Pairing,
  isRoundOver: boolean,
): Promise<Table | null | 'damaged'> {
  const { tables, tournament } = context;
  let table = await tables
    .load(pairing.table?.id ?? '')
    .catch((error) => nullIfUnreadable('damaged')(error) ?? ('damaged' as const));
  while (table && table !== 'damaged') {
    const intent = intentFor(tournament, pairing, table, isRoundOver);
    if (!intent) break;
    const outcome = await tables.submit(table, SYSTEM, intent);
    if (!outcome.ok && outcome.table?.revision === table.revision)
      throw new Error(`A match refused: ${outcome.refusal.code}`);
    table = outcome.table;
  }
  return table;
}

export async function watchTables(context: RunContext): Promise<void> {
  const isRoundOver = (await roundDeadline(context)) <= context.now();
  const found = new Map<number, Table | null | 'damaged'>();
  for (const [index, pairing] of context.tournament.pairings.entries())
    if (pairing.stage === 'watched') found.set(index, await inspect(context, pairing, isRoundOver));
  await context.save((tournament) => {
    for (const [index, table] of found) {
      const pairing = at(tournament.pairings, index);
      if (table === 'damaged' && !pairing.result) {
        pairing.result = { places: pairing.players.map(() => 1), ending: 'as-it-stood' };
        tellPlayers(tournament, pairing, {
          code: 'tournament-news-damaged',
          args: { number: pairing.number ?? 0 },
        });
      }
      // A table that was opened while a backup was being made is not in it, and is opened again.
      if (table === null || table === 'damaged') pairing.stage = pairing.result ? 'over' : 'waiting';
      else copyFrom(table, pairing);
    }
  });
}
