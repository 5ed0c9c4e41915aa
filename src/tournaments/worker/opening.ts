// Opens one game. Each step is stored before the next, so a crash at any point opens it once.

import type { Obstacle, Sent } from '../../chat/messenger.js';
import { isAhead } from '../../clocks/system-clock.js';
import { at } from '../../lists.js';
import { SYSTEM } from '../../tables/actors.js';
import { newMatch } from '../../tables/rules/matches.js';
import { newTableId } from '../../tables/storage/keys.js';
import { MINUTE, SECOND } from '../../time-units.js';
import { NEVER } from '../../worker/jobs.js';
import { cancel, tell } from '../changes.js';
import { dropWithdrawn } from '../progress.js';
import { refTo } from '../storage/repository.js';
import { isOver, nextToOpen, type Pairing, type Tournament, threadUnder } from '../tournament.js';
import type { RunContext } from './run-context.js';

/** A game's first messages are about ten requests to Discord. At this pace most of the rate limit stays free. */
const OPENING_INTERVAL = SECOND / 2;
const RETRY_WHEN_BLOCKED = 5 * MINUTE;

type Blocked = Omit<NonNullable<Tournament['blocked']>, 'since'>;

function blockedBy(obstacle: Obstacle): Blocked {
  if (obstacle.kind === 'no-permission') return { reason: obstacle.kind, lacking: [...obstacle.lacking] };
  return { reason: obstacle.kind === 'too-many-threads' ? obstacle.kind : 'no-thread', lacking: [] };
}

function block(tournament: Tournament, blocked: Blocked, now: number): void {
  if (!tournament.blocked) tell(tournament, { code: 'tournament-news-blocked' });
  tournament.blocked = { ...blocked, since: tournament.blocked?.since ?? now };
  tournament.opensAfter = now + RETRY_WHEN_BLOCKED;
}

async function findOrOpenThread(context: RunContext, index: number): Promise<Sent> {
  const { tables, messenger, announcer } = context;
  const { place, pairings, id } = context.tournament;
  const wasAsked = at(pairings, index).number !== null;
  const number =
    at(pairings, index).number ?? (await tables.takeNumber(place, `${id}/${index}/${context.now()}`)).number;
  await context.save((tournament) => {
    at(tournament.pairings, index).number = number;
  });
  const { start, names } = announcer.thread(
    context.tournament,
    at(context.tournament.pairings, index),
    number,
  );
  // A thread has no nonce, so one that may have been made is looked for.
  const found = wasAsked ? await messenger.findThread(place, start) : null;
  if (found !== null) return { ok: true, id: found };
  for (const name of names) {
    await context.renewLease();
    const sent = await messenger.openThread(place, name);
    if (sent.ok || sent.obstacle.kind !== 'words-refused') return sent;
  }
  return { ok: false, obstacle: { kind: 'words-refused' } };
}

async function addThread(context: RunContext, index: number): Promise<void> {
  const sent = await findOrOpenThread(context, index);
  await context.save((tournament) => {
    if (sent.ok) at(tournament.pairings, index).table = { id: newTableId(sent.id), threadId: sent.id };
    else if (sent.obstacle.kind === 'channel-gone')
      cancel(tournament, { code: 'tournament-news-no-channel' }, context.now());
    else block(tournament, blockedBy(sent.obstacle), context.now());
  });
}

function openTable(context: RunContext, pairing: Pairing, { id, threadId }: NonNullable<Pairing['table']>) {
  const { tournament, tables, games, announcer } = context;
  const { rules, place, entrants } = tournament;
  const game = games.find((each) => each.id === rules.game);
  if (!game) throw new Error(`No game ${rules.game}`);
  const { language, turnTime, maxAway } = rules;
  const players = pairing.players.flatMap((entrant) => {
    const { person, language } = at(entrants, entrant);
    return person ? [{ holder: person, language }] : [];
  });
  const terms = { owner: refTo(tournament), choosingTime: rules.hasChoices ? turnTime : 0, maxAway };
  return tables.open(
    SYSTEM,
    newMatch({
      settings: {
        game,
        options: game.optionsSchema.parse(rules.options),
        language,
        turnTime,
        hints: false,
        inviteOnly: true,
      },
      place: threadUnder(place, threadId),
      players,
      arranged: { id, number: pairing.number ?? 0, terms, call: announcer.call(tournament, pairing) },
    }),
    id,
  );
}

async function addTable(context: RunContext, index: number, tableId: string): Promise<void> {
  // Once a table exists its seats are fixed, and someone who has withdrawn forfeits there.
  const exists = (await context.tables.load(tableId)) !== null;
  if (!exists) await context.save((tournament) => dropWithdrawn(tournament, at(tournament.pairings, index)));
  const pairing = at(context.tournament.pairings, index);
  if (pairing.stage !== 'waiting' || !pairing.table || (!exists && isOver(context.tournament))) return;
  const outcome = await openTable(context, pairing, pairing.table);
  await context.save((tournament) => {
    const own = at(tournament.pairings, index);
    if (outcome.ok) {
      own.stage = 'watched';
      tournament.blocked = null;
      tournament.opensAfter = context.now() + OPENING_INTERVAL;
    } else if (outcome.refusal.code === 'table-channel-busy') {
      // Someone has opened a table of their own in the thread, so the game needs another.
      own.number = null;
      own.table = null;
    } else block(tournament, { reason: 'too-many-tables', lacking: [] }, context.now());
  });
}

/** When the next game may be opened, if one is waiting. */
export function nextOpeningAt({ tournament, now }: RunContext): number {
  if (!nextToOpen(tournament)) return NEVER;
  const { opensAfter, blocked } = tournament;
  return isAhead(opensAfter - (blocked ? RETRY_WHEN_BLOCKED : OPENING_INTERVAL), now()) ? now() : opensAfter;
}

export async function openNextGame(context: RunContext): Promise<void> {
  const waiting = nextToOpen(context.tournament);
  if (!waiting || nextOpeningAt(context) > context.now()) return;
  const index = context.tournament.pairings.indexOf(waiting);
  if (!waiting.table) await addThread(context, index);
  const { table } = at(context.tournament.pairings, index);
  if (table) await addTable(context, index, table.id);
}
