import { at } from '../../src/lists.js';
import type { SeenTurn, Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import type { GameModule, TextContext } from './game-module.js';
import { lines, smallPrint, textContextOf } from './words.js';

/** More turns than this are summed up, if the game can do that. */
const LONG_RUN = 8;

/** Puts a table's past turns into words for one reader. */
export class Story {
  readonly #textContext: TextContext;

  constructor(
    private readonly gameModule: GameModule,
    private readonly table: Table,
    private readonly t: Translate,
  ) {
    this.#textContext = textContextOf(table, t);
  }

  /** One turn's events, or the start of one, without the player's name. */
  events(events: SeenTurn['events']): string {
    return this.gameModule.narrate(events, this.table.options, this.#textContext);
  }

  turn({ seat, by, events }: SeenTurn): string {
    return this.#withName(seat, this.events(events), by === 'clock');
  }

  /** A run of turns in about `budget` characters at most. If they do not fit, the oldest are left out. */
  turns(turns: readonly SeenTurn[], budget: number): string {
    const summary = turns.length > LONG_RUN ? this.#summary(turns) : null;
    if (summary !== null && summary.length <= budget) return summary;
    const kept: string[] = [];
    let left = budget;
    for (const turn of turns.toReversed()) {
      const line = this.turn(turn);
      left -= line.length + 1;
      if (left < 0) break;
      kept.unshift(line);
    }
    const omitted = turns.length - kept.length;
    return lines(omitted > 0 && smallPrint(this.t('story-omitted', { count: omitted })), ...kept);
  }

  #summary(turns: readonly SeenTurn[]): string | null {
    const { summarise } = this.gameModule;
    if (!summarise) return null;
    const bySeat = [...new Set(turns.map(({ seat }) => seat))].map((seat) => {
      const own = turns.filter((turn) => turn.seat === seat);
      const events = own.flatMap((turn) => turn.events);
      const timedOut = own.some(({ by }) => by === 'clock');
      return this.#withName(seat, summarise(events, this.table.options, this.#textContext), timedOut);
    });
    return lines(smallPrint(this.t('story-run', { count: turns.length })), ...bySeat);
  }

  #withName(seat: number, told: string, timedOut: boolean): string {
    const name = at(this.#textContext.names, seat);
    return timedOut ? this.t('story-timed-out', { name, told }) : `${name} — ${told}`;
  }
}
