import { keyOf } from '../store/store.js';

export const profileKey = (userId: string) => keyOf('player', userId);
/** Ids of the tables that hold anything about the player: open ones score 0, closed ones 1. */
export const playerTablesKey = (userId: string) => keyOf('player', userId, 'tables');
/** Members are `server:game`, for each standing that the player has. */
export const playerStandingsKey = (userId: string) => keyOf('player', userId, 'standings');
export const playerPuzzlesKey = (userId: string) => keyOf('player', userId, 'puzzles');
/** The servers that have banned the player, ranked by when the player was last told of that. */
export const playerBansKey = (userId: string) => keyOf('player', userId, 'bans');
export const leaderboardKey = (serverId: string, game: string) => keyOf('server', serverId, game, 'leaders');
export const standingKey = (serverId: string, game: string, userId: string) =>
  keyOf('server', serverId, game, 'player', userId);
