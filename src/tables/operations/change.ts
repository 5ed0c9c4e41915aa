import type { Chance } from '../../games/chance.js';
import type { GameTypes } from '../../games/game.js';
import { done, type Phrase, type Result } from '../../result.js';
import type { Remark, TableEvent } from '../events.js';
import type { GameIntent } from '../game-intent.js';
import type { Ruling } from '../rulings.js';
import type { LoggedTurn } from '../table.js';

/** Collects what one operation produces, apart from its edits to the table. All of it is committed together. */
export class Change {
  readonly events: TableEvent[] = [];
  readonly finishedTurns: LoggedTurn[] = [];
  /** The written first position, if the game started in this change. */
  startPosition: object | null = null;

  /** For the reply, and never stored: what the intent turned out to mean, and a move's events with the cards drawn. */
  gameIntent: GameIntent | null = null;
  ruling: Ruling | null = null;
  readonly played: GameTypes['event'][] = [];

  constructor(
    readonly now: number,
    readonly chance: Chance,
    /** Of the people whom the intent would seat or invite, those who are banned from the server. */
    readonly banned: ReadonlySet<string>,
  ) {}

  emit(event: TableEvent): void {
    this.events.push(event);
  }

  showLobby(): Result<void> {
    this.emit({ type: 'lobby-changed' });
    return done;
  }

  remark(remark: Phrase, extras: Omit<Remark, 'type' | 'remark'> = {}): void {
    this.emit({ type: 'remark', remark, ...extras });
  }
}
