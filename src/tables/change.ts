import type { Chance } from '../games/chance.js';
import type { GameTypes } from '../games/game.js';
import { ok, type Phrase, type Result } from '../result.js';
import type { Write } from '../store/store.js';
import { DUE, tableNames } from './keys.js';
import type { LoggedTurn } from './log.js';
import type { Notice, RemarkNotice } from './notice.js';
import { encode } from './stored.js';
import { encodeTable, moverOf, type Table } from './table.js';

/** Edits a freshly loaded table. If it refuses, all that it did is thrown away. */
export type Operation = (change: Change) => Result<void>;

export const done: Result<void> = ok(undefined);

/** One atomic step of a table: its new state, and all that is logged and owed because of it. */
export class Change {
  /** What the player who asked has just done, with what only they may learn. Not stored. */
  readonly played: GameTypes['event'][] = [];
  readonly #writes: Write[] = [];
  readonly #names;
  #owesWork = false;

  constructor(
    readonly table: Table,
    readonly now: number,
    readonly chance: Chance,
  ) {
    this.#names = tableNames(table.id);
  }

  owe(notice: Notice): void {
    const queued = encode({ number: this.table.notices++, notice });
    this.#writes.push({ op: 'append', name: this.#names.outbox, values: [queued] });
    this.callCourier();
  }

  say(remark: Phrase, extras: Pick<RemarkNotice, 'pings' | 'offers'> = {}): void {
    this.owe({ kind: 'remark', remark, ...extras });
  }

  callCourier(): void {
    this.#owesWork = true;
  }

  keepStart(position: object): void {
    this.#writes.push({ op: 'put', name: this.#names.start, value: encode({ position }) });
  }

  log(turn: LoggedTurn): void {
    this.#writes.push({ op: 'append', name: this.#names.log, values: [encode(turn)] });
  }

  get needsCourier(): boolean {
    return this.#owesWork || (moverOf(this.table) ?? 'player') !== 'player';
  }

  writes(): Write[] {
    const due: Write = { op: 'rank', name: DUE, member: this.table.id, score: this.now };
    const table: Write = { op: 'put', name: this.#names.table, value: encodeTable(this.table) };
    return [table, ...this.#writes, ...(this.needsCourier ? [due] : [])];
  }
}
