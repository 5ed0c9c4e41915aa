import { bucketOf } from '../../store/store.js';
import type { JobKind } from '../../worker/jobs.js';

/** All tournaments share a bucket, so that one commit covers a tournament, its lists and the titles that it gives. */
export const BUCKET = bucketOf('tournaments');

export const TOURNAMENT_JOBS: JobKind = {
  name: 'tournament',
  buckets: [BUCKET],
  due: 'tournaments:due',
  deadLetters: 'tournaments:aside',
  bucketOf: () => BUCKET,
};

/** Names a tournament among those of all servers. */
export type TournamentRef = string;

export function refOf(serverId: string, id: string): TournamentRef {
  return `${serverId}/${id}`;
}

// A name that starts with `server:ID` is deleted with the rest of that server's data.
export function namesOf(ref: TournamentRef) {
  const tournament = `server:${ref.replace('/', ':tournament:')}`;
  return {
    tournament,
    /** A text that changes whenever the tournament is given work. */
    mark: `${tournament}:mark`,
  };
}

/** Holds the id of the channel's latest tournament. */
export const channelName = (serverId: string, channelId: string) =>
  `server:${serverId}:tournament-in:${channelId}`;
/** The ids of the server's tournaments that are signing up, ranked by when each opened. */
export const signUpsName = (serverId: string) => `server:${serverId}:sign-ups`;
/** Exists once the sign-ups that were opened before there were such lists are on them. */
export const SIGN_UPS_LISTED = 'tournaments:listed';
export const titlesName = (serverId: string, userId: string) => `server:${serverId}:titles:${userId}`;
/** The tournaments that hold anything about a person. */
export const playerTournamentsName = (userId: string) => `player:${userId}:tournaments`;
/** The servers on which a person has titles. */
export const playerTitlesName = (userId: string) => `player:${userId}:titles`;
