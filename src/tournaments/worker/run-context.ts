import type { Logger } from 'pino';
import type { Messenger } from '../../chat/messenger.js';
import type { Heartbeat } from '../../clocks/heartbeat.js';
import type { Chance } from '../../games/chance.js';
import type { TableGame } from '../../games/game.js';
import type { TableService } from '../../tables/table-service.js';
import type { TournamentAnnouncer } from '../announcer.js';
import type { PairedRound, SwissRound } from '../pairing/swiss.js';
import type { TournamentRepository } from '../storage/repository.js';
import type { Tournament } from '../tournament.js';

export interface RunOptions {
  readonly repository: TournamentRepository;
  readonly tables: TableService;
  readonly games: readonly TableGame[];
  readonly messenger: Messenger;
  readonly announcer: TournamentAnnouncer;
  readonly heartbeat: Heartbeat;
  readonly chance: Chance;
  readonly log: Logger;
  now(): number;
  pair(tournament: Tournament, round: SwissRound): Promise<PairedRound>;
}

/** One tournament, while this process holds its lease. Once that is lost, `repository` and `tables` refuse every write. */
export interface RunContext extends RunOptions {
  /** As of the last `save`. People may have changed it since. */
  readonly tournament: Tournament;
  /** Edits and stores a fresh copy, which then is `tournament`. */
  save(edit: (tournament: Tournament) => void): Promise<void>;
  /** Throws if another process has taken over. Call it before a request that makes something and has no nonce. */
  renewLease(): Promise<void>;
  /** Counts this run as failed, and gives the time at which to try again. */
  noteFailure(): number;
}
