import { chunks } from '../../lists.js';
import { ok } from '../../result.js';
import { bannedAmong } from '../../servers/bans.js';
import { KEPT_DAYS } from '../../tables/limits.js';
import { expiryHeldUntil } from '../../tables/scheduler/expiry.js';
import { DAY, HOUR, SECOND } from '../../time-units.js';
import { NEVER } from '../../worker/jobs.js';
import { isInterruption } from '../../worker/run-job.js';
import { newTournament, tell } from '../changes.js';
import { PINGS_IN_A_MESSAGE, SEASON_SIGN_UP_DAYS } from '../limits.js';
import { beginSwissRound, progress, signUpEndsAt, swissRoundDue } from '../progress.js';
import { refTo } from '../storage/repository.js';
import { titleAwards } from '../storage/titles.js';
import { isOpening, isOver, type Tournament } from '../tournament.js';
import { keepNotice } from './notice.js';
import { nextOpeningAt, openNextGame } from './opening.js';
import { postMessages } from './posting.js';
import type { RunContext } from './run-context.js';
import { roundDeadline, watchTables } from './watching.js';

async function moveOn(context: RunContext): Promise<void> {
  const { now, chance, repository } = context;
  const { place, entrants } = context.tournament;
  const userIds = entrants.flatMap(({ person }) => person?.id ?? []);
  const banned = await bannedAmong(repository.store, place.serverId, userIds);
  await context.save((tournament) => {
    for (const entrant of tournament.entrants)
      if (entrant.person) entrant.isBanned = banned.has(entrant.person.id);
    progress(tournament, now(), chance);
  });
  const due = swissRoundDue(context.tournament);
  if (!due) return;
  const paired = await context.pair(context.tournament, { ...due, seed: chance.below(2 ** 31) });
  await context.save((tournament) => {
    // Someone may have withdrawn meanwhile, or a result have been set. Then the next run pairs again.
    if (JSON.stringify(swissRoundDue(tournament)) === JSON.stringify(due))
      beginSwissRound(tournament, paired);
  });
}

function nextSeason({ now }: RunContext, last: Tournament): Tournament {
  const { id, place, organiserId, rules, barred, entrants } = last;
  const startsAt = now() + SEASON_SIGN_UP_DAYS * DAY;
  const first = newTournament({ requestId: id, place, organiserId, rules, startsAt }, now());
  const next = { ...first, season: last.season + 1, previousId: id, barred };
  const invited = entrants.flatMap(({ person, withdrawn, isBanned }) =>
    person && !withdrawn && !isBanned ? [person.id] : [],
  );
  for (const pings of chunks(invited, PINGS_IN_A_MESSAGE))
    tell(next, { code: 'tournament-news-season' }, pings);
  return next;
}

/** Records the titles and opens a league's next season, in one commit. After a correction that season is open already. */
async function windUp(context: RunContext): Promise<void> {
  const { repository, tournament } = context;
  if (tournament.status !== 'finished' || tournament.isWoundUp) return;
  let next: Tournament | undefined;
  await repository.update(
    refTo(tournament),
    (fresh) => ok(Object.assign(fresh, { isWoundUp: true })),
    async (fresh) => {
      const titles = await titleAwards(repository.store, fresh);
      const { serverId, channelId } = fresh.place;
      const goesOn = fresh.rules.isLeague && (await repository.latestIdIn(serverId, channelId)) === fresh.id;
      next = goesOn ? nextSeason(context, fresh) : undefined;
      const { expected = [], writes = [] } = next ? repository.insertion(next, fresh.id) : {};
      return { expected: [...titles.expected, ...expected], writes: [...titles.writes, ...writes] };
    },
  );
  if (next) await repository.makeDue(refTo(next));
}

/** Runs one part, and gives the time at which it is next needed. A part that fails holds up no other. */
async function attempt(
  { log, tournament, noteFailure }: RunContext,
  part: () => Promise<number>,
): Promise<number> {
  try {
    return await part();
  } catch (error) {
    if (isInterruption(error)) throw error;
    log.warn({ tournament: tournament.id, err: error }, 'Work failed and will be tried again');
    return noteFailure();
  }
}

async function expiryOf({ tournament, heartbeat, now }: RunContext): Promise<number> {
  if (!isOver(tournament)) return NEVER;
  const expiry = tournament.since + KEPT_DAYS * DAY;
  return expiry > now()
    ? expiry
    : Math.max(expiry, expiryHeldUntil(await heartbeat.uptimeOf(tournament.place.serverId), now()));
}

/** Does all that is due. Gives the time at which to run again, or `NEVER` if the tournament can be deleted. */
export async function runTournament(context: RunContext): Promise<number> {
  const expiry = await expiryOf(context);
  if (expiry <= context.now()) return NEVER;
  const parts = [
    async () => {
      // Games are opened twice a second, and reading every table each time would be wasteful.
      if (!isOpening(context.tournament)) await watchTables(context);
      await moveOn(context);
      return context.tournament.status === 'sign-up'
        ? signUpEndsAt(context.tournament)
        : roundDeadline(context);
    },
    () => openNextGame(context).then(() => nextOpeningAt(context)),
    () => postMessages(context),
    () => keepNotice(context),
    () => windUp(context).then(() => NEVER),
  ];
  let dueAt = expiry;
  for (const part of parts) dueAt = Math.min(dueAt, await attempt(context, part));
  // A running tournament is looked at each hour whatever happens, so that nothing can leave it waiting.
  if (context.tournament.status === 'running' || dueAt === NEVER)
    dueAt = Math.min(dueAt, context.now() + HOUR);
  // A time that has passed must not keep the worker busy. A change wakes the tournament at once anyway.
  return Math.max(dueAt, context.now() + SECOND / 4);
}
