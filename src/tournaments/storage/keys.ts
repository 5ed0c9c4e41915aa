import { bucketOf } from '../../store/store.js';

/** All tournaments share a bucket, so that one commit covers a tournament, its lists and the titles that it gives. */
export const BUCKET = bucketOf('tournaments');

/** Tournaments, ranked by when each next has work due. */
export const DUE = 'tournaments:due';

/** In every bucket: a text that changes whenever a tournament's lease is taken from a holder that did not give it back. */
export const FENCE = 'tournaments:fence';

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
    lease: `${tournament}:lease`,
    /** Changes whenever there is something new for its run to look at. */
    mark: `${tournament}:mark`,
  };
}

/** Holds the id of the channel's latest tournament. */
export const channelName = (serverId: string, channelId: string) =>
  `server:${serverId}:tournament-in:${channelId}`;
export const titlesName = (serverId: string, userId: string) => `server:${serverId}:titles:${userId}`;
/** The tournaments that hold anything about a person. */
export const playerTournamentsName = (userId: string) => `player:${userId}:tournaments`;
/** The servers on which a person has titles. */
export const playerTitlesName = (userId: string) => `player:${userId}:titles`;
