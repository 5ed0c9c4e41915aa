import { channelMention } from '../../../src/chat/markup.js';
import { durationPhrase } from '../../../src/clocks/duration.js';
import { profileAt } from '../../../src/clocks/timing.js';
import { awayUntil, type Profile } from '../../../src/players/profile.js';
import { choicesDueAt } from '../../../src/tables/choices.js';
import { hasTimedChoice, type Table } from '../../../src/tables/table.js';
import type { Tournament } from '../../../src/tournaments/tournament.js';
import type { Context } from '../../shared/context.js';
import { lines, timeArgs } from '../../shared/words.js';
import { ownTables } from '../../table/find-table.js';

/** More would not fit in the message. */
const GAMES_NAMED = 15;
const TOURNAMENTS_NAMED = 2;

/** The time at which the player's clock starts to run at this table, even if they are still away. */
function runsFrom({ request, now }: Context, table: Table, profile: Profile): number {
  const waitsUntil = awayUntil(profileAt(table, profile), now()) ?? now();
  return table.match && hasTimedChoice(table, request.user.id)
    ? Math.min(waitsUntil, choicesDueAt(table.match))
    : waitsUntil;
}

function tournamentLines({ t, now }: Context, tournament: Tournament, until: number): string {
  const { place, rules, roundEndsAt } = tournament;
  const channel = channelMention(place.channelId);
  const limit = rules.maxAway > 0 ? durationPhrase(rules.maxAway) : null;
  return lines(
    until - now() > rules.maxAway &&
      (limit ? t('settings-away-capped', { channel, limit }) : t('settings-away-ignored', { channel })),
    roundEndsAt !== null &&
      roundEndsAt < until &&
      t('settings-away-round', { channel, ...timeArgs(roundEndsAt) }),
  );
}

/** Names the games whose clock will run before the player is back at `until`. */
export async function absenceWarnings(context: Context, profile: Profile, until: number): Promise<string> {
  const { t, request, tournaments } = context;
  const running = (await ownTables(context, 'open'))
    .map((table) => ({ table, from: runsFrom(context, table, profile) }))
    .filter(({ from }) => from < until)
    .sort((one, other) => one.from - other.from);
  const own = (await tournaments.runningOf(request.user.id)).slice(0, TOURNAMENTS_NAMED);
  return lines(
    running.length > 0 && t('settings-away-runs'),
    ...running
      .slice(0, GAMES_NAMED)
      .map(({ table, from }) => `- ${channelMention(table.place.channelId)} · ${timeArgs(from).date}`),
    running.length > GAMES_NAMED && `+${running.length - GAMES_NAMED}`,
    ...own.map((tournament) => tournamentLines(context, tournament, until)),
  );
}
