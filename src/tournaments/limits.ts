import { DAY } from '../time-units.js';

export const FORMATS = ['round-robin', 'swiss'] as const;
export type Format = (typeof FORMATS)[number];

export const MIN_ENTRANTS = 3;
export const MAX_ENTRANTS: Readonly<Record<Format, number>> = { 'round-robin': 16, swiss: 128 };
export const MAX_TABLE_SIZE = 5;
export const MAX_SWISS_ROUNDS = 8;
export const MAX_NAME_LENGTH = 40;
export const MAX_ROUND_DAYS = 90;

export const USUAL_TURN_TIME = DAY;
/** For each player in each game. */
export const USUAL_AWAY_DAYS = 3;
/** With this many forfeits a player is withdrawn. */
export const FORFEITS_ALLOWED = 2;

/** A sign-up lasts this long at most, and the next season's this long exactly. */
export const SIGN_UP_DAYS = 60;
export const SEASON_SIGN_UP_DAYS = 7;
/** A tournament that can open no game for this long is cancelled. */
export const BLOCKED_DAYS = 14;
/** A result can be corrected for this long after the tournament's end. */
export const CORRECTION_DAYS = 7;
export const TITLES_KEPT = 50;
/** A message can ping 100 people, and has room for about 80 mentions. */
export const PINGS_IN_A_MESSAGE = 64;
