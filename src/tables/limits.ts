import { DAY, HOUR, SECOND } from '../time-units.js';

export const MIN_TURN_TIME = 30 * SECOND;
export const MAX_TURN_TIME = 14 * DAY;
export const DEFAULT_TURN_TIME = 48 * HOUR;
/** After this many deadlines in a row, the computer keeps the seat. */
export const MISSES_ALLOWED = 3;

export const MAX_QUIET_HOURS = 10;
export const MAX_AWAY_DAYS = 21;
export const AWAY_PERIOD_DAYS = 90;

/** Discord allows a server 500 channels and 1,000 active threads. */
export const MAX_OPEN_TABLES = 2000;
export const MAX_INVITED = 20;
/** How often one person may come back to a game that they have left. */
export const MAX_RETURNS = 2;
/** After this many days, whoever has not answered a proposal is taken to agree. */
export const PROPOSAL_DAYS = 7;
/** A proposal pings the other players, so a player may make only one in this time. */
export const PROPOSAL_INTERVAL = 24 * HOUR;
export const RATED_GAMES_FOR_LEADERBOARD = 3;
export const MAX_ALLOWED_CHANNELS = 25;

/** What one person may ask for in an hour, in games in their DM. Hints count as moves, and replays as reviews. */
export const DIRECT_LIMITS = { games: 12, moves: 1200, reviews: 30 } as const;

/** For this long after their move, someone who plays only computers is taken to be looking at their panel. */
export const AT_PANEL_FOR = 20 * SECOND;

/** Days without a change after which a lobby closes, a game is cancelled, and a closed table is deleted. */
export const LOBBY_DAYS = 7;
export const IDLE_DAYS = 365;
export const KEPT_DAYS = 90;
/** Days for which a server's data is kept after the bot was removed from it. */
export const REMOVED_SERVER_DAYS = 90;

/** The id of a position or a proposal is below this, so that it fits in a control's id. */
export const RANDOM_IDS = 10 ** 9;
/** How many request ids a table remembers, to recognise a request that arrives twice. */
export const REQUESTS_REMEMBERED = 24;
