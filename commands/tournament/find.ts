import { z } from 'zod';
import type { Message } from '../../src/chat/message.js';
import type { OptionValues } from '../../src/chat/request.js';
import { parentChannelOf } from '../../src/servers/settings.js';
import type { Tournament } from '../../src/tournaments/tournament.js';
import { entrantOf } from '../../src/tournaments/tournament.js';
import { type Subcommand, textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { type Control, control, PAGE } from '../shared/controls.js';
import { channelsSeen } from '../shared/visible-tables.js';

type Answer = (context: Context, tournament: Tournament, options: OptionValues) => Promise<Message>;

/** A subcommand for the latest tournament of the channel, or of the channel that a thread is under. */
export function atTournament({
  run,
  ...definition
}: Omit<Subcommand, 'run'> & { readonly run: Answer }): Subcommand {
  return {
    ...definition,
    async run(context, options) {
      const { place } = context.request;
      if (place.serverId === null) return textReply(context, 'tournament-in-dm');
      const tournament = await context.tournaments.at(place);
      return tournament ? run(context, tournament, options) : textReply(context, 'tournament-none');
    },
  };
}

/** Of one server's tournaments, those that the user is in, or whose channel they can see. */
export async function visibleTournaments(
  context: Context,
  tournaments: readonly Tournament[],
): Promise<Tournament[]> {
  const { place, user } = context.request;
  const isOwn = (tournament: Tournament) =>
    tournament.place.channelId === parentChannelOf(place) || entrantOf(tournament, user.id) !== null;
  const seen = tournaments.every(isOwn) ? null : await channelsSeen(context);
  return tournaments.filter((tournament) => isOwn(tournament) || seen?.has(tournament.place.channelId));
}

/** Its id has a page, the tournament's id, and what it is about, such as a player. */
export function tournamentControl<Action extends string>(
  action: Action,
  press: (
    context: Context,
    tournament: Tournament,
    page: number | undefined,
    subject: string,
  ) => Promise<Message>,
): Control<`tournament ${Action}`, [page: number | undefined, id: string, subject?: string]> {
  const fields = [PAGE, z.string().regex(/^[0-9a-z]+$/), z.string().optional()] as const;
  return control(`tournament ${action}`, fields, async (context, page, id, subject = '') => {
    const { serverId } = context.request.place;
    const tournament = serverId !== null && (await context.tournaments.load(serverId, id));
    if (!tournament) return textReply(context, 'tournament-gone');
    // A button can be outside the tournament's channel, as on the notice board.
    const isVisible = (await visibleTournaments(context, [tournament])).length > 0;
    return isVisible
      ? press(context, tournament, page, subject)
      : textReply(context, 'tournament-out-of-sight');
  });
}

/** A subcommand with a button that does the same. The button's action is the subcommand's name. */
export function withTournamentButton(
  subcommand: Parameters<typeof atTournament>[0],
): Subcommand & TournamentLink {
  const own = tournamentControl(subcommand.name, (context, tournament) =>
    subcommand.run(context, tournament, {}),
  );
  return { ...atTournament({ ...subcommand, controls: [own, ...(subcommand.controls ?? [])] }), id: own.id };
}

export type TournamentLink = Pick<ReturnType<typeof tournamentControl>, 'id'>;

/** While a league's next season is signing up, its results are still the last season's. */
export async function withResults({ tournaments }: Context, tournament: Tournament): Promise<Tournament> {
  const { rounds, season, previousId, place } = tournament;
  return (
    (rounds === 0 &&
      season > 1 &&
      previousId !== null &&
      (await tournaments.load(place.serverId, previousId))) ||
    tournament
  );
}
