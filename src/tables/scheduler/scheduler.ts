import type { Heartbeat } from '../../clocks/heartbeat.js';
import { timingOf } from '../../clocks/timing.js';
import { HEARTBEAT_LIFE } from '../../clocks/uptime.js';
import type { GameTypes, Level } from '../../games/game.js';
import { SECOND } from '../../time-units.js';
import { NEVER } from '../../worker/jobs.js';
import { SYSTEM } from '../actors.js';
import { choiceDue, choicesDueAt } from '../choices.js';
import { isCallPending } from '../delivery/contents.js';
import type { HandlerContext } from '../handlers/handler.js';
import type { Intent } from '../intents.js';
import { ReadCache } from '../read-cache.js';
import {
  abandon,
  atRevision,
  computerMove,
  loseChannel,
  playOrder,
  remind,
  takeSilenceAsYes,
  timeOut,
} from '../rules/automatic.js';
import { startPlay } from '../rules/lobby.js';
import { consentDueAt } from '../rulings.js';
import { isClosed, moverOf, playerToMove, type StartedTable, turnOf, viewOf } from '../table.js';
import type { TableService } from '../table-service.js';
import { expiryHeldUntil, expiryOf } from './expiry.js';

export interface SchedulerOptions {
  readonly tables: TableService;
  readonly heartbeat: Heartbeat;
  /** Gives a computer player's actions. */
  think(
    table: StartedTable,
    view: GameTypes['view'],
    level: Level,
    recent: readonly GameTypes['event'][],
  ): Promise<GameTypes['action'][]>;
}

/** How far back `expert` is told what was played. No other level reads it, so no other waits for the log. */
const ROUNDS_TOLD = 2;

/** Makes the changes that no request brings: computer turns, standing orders, clocks and expiry. */
export class Scheduler {
  constructor(private readonly options: SchedulerOptions) {}

  /**
   * Makes the one change that is due and gives `'changed'`, or gives the time at which to look again.
   * `'expired'` means that the table is closed, and has been kept for long enough.
   */
  async advance(context: HandlerContext): Promise<number | 'changed' | 'expired'> {
    const { table } = context;
    const thought = await this.#think(context);
    const due = thought ?? (await this.#findWork(context));
    if (typeof due === 'number') return due;
    if (isClosed(table)) return 'expired';
    const tables = this.options.tables.on(context.store);
    const outcome = await tables.submit(table, SYSTEM, thought ?? atRevision(table.revision, due));
    if (!outcome.ok && outcome.table?.revision === table.revision)
      throw new Error(`An automatic action was refused: ${outcome.refusal.code}`);
    return 'changed';
  }

  /** Null unless the computer is to move. */
  async #think({ table, slowly }: HandlerContext): Promise<Intent | null> {
    const mover = moverOf(table);
    if (!table.play || (mover !== 'computer' && mover !== 'clock')) return null;
    const level = playerToMove(table).level ?? 'normal';
    const recent = level === 'expert' ? await this.#recentEvents(table) : [];
    const actions = await slowly(this.options.think(table, viewOf(table, turnOf(table)), level, recent));
    if (actions.length === 0) throw new Error('A computer player found no action');
    return computerMove(table.play.positionId, actions);
  }

  async #findWork(context: HandlerContext): Promise<Intent | number> {
    const { table, reads, now } = context;
    if (context.state.channelDeleted && !table.channelDeleted && !isClosed(table)) return loseChannel;
    if (moverOf(table) === 'order') return playOrder;
    if (table.match && table.status === 'lobby') {
      const hasChoicesDue = table.players.some((_, seat) => choiceDue(table, seat));
      const startsAt = choicesDueAt(table.match);
      return hasChoicesDue && startsAt > now() ? startsAt : startPlay;
    }
    const proposal = table.play?.proposal;
    // A proposal is always due first, and it too waits for the players after a long outage.
    let expiry = proposal ? consentDueAt(proposal) : expiryOf(table);
    if (expiry <= now()) expiry = expiryHeldUntil(await reads.uptime(table.place.serverId), now());
    if (expiry <= now()) return proposal ? takeSilenceAsYes : abandon;
    const clock = await this.#watchClock(context);
    return typeof clock === 'number' ? Math.min(clock, expiry) : clock;
  }

  async #recentEvents(table: StartedTable): Promise<GameTypes['event'][]> {
    const { turns, moves } = table.play;
    const finished = await this.options.tables.turns(
      table,
      turns - ROUNDS_TOLD * table.players.length,
      turns,
    );
    return [...finished, ...moves].flatMap(({ events }) => events);
  }

  async #watchClock(context: HandlerContext): Promise<Intent | number> {
    const { store, table, state, now } = context;
    const { heartbeat } = this.options;
    const { serverId } = table.place;
    const isReminded = table.play?.clock?.reminded;
    // A clock runs from when its player is told.
    let timing = isCallPending(context) ? null : await timingOf(table, state.toldAt, context.reads, now());
    if (timing && (isReminded ? timing.deadline : timing.reminder) <= now() && timing.servedUntil < now()) {
      if (heartbeat.hears(serverId)) await heartbeat.beat();
      timing = await timingOf(table, state.toldAt, new ReadCache(store, heartbeat), now());
    }
    if (!timing) return NEVER;

    const { reminder, deadline, servedUntil } = timing;
    if (deadline <= servedUntil) return timeOut;
    if (!isReminded && reminder <= servedUntil) return remind;
    const next = isReminded ? deadline : reminder;
    if (next > now()) return heartbeat.prepareFor(serverId, next);
    // The time has come, but the shard is not known to have been served up to it. Either its heartbeat is on
    // the way, or the shard is down, and then the time that was left on the clock has yet to run.
    const isDown = now() - servedUntil > HEARTBEAT_LIFE;
    return now() + (isDown ? Math.max(next - servedUntil, SECOND) : SECOND / 2);
  }
}
