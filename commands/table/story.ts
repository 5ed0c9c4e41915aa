import { linesOnPhone } from '../../src/chat/phone.js';
import type { SeenTurn, StartedTable } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import type { GameModule, TextContext } from '../any-game/game-module.js';
import { lines, smallPrint } from '../shared/words.js';
import { markedName, nameOfMover, seatEmoji, textContextOf } from './player-names.js';

/** More turns than this are summed up, if the game can do that. */
const LONG_RUN = 8;

/** Puts a table's past turns into words for one reader. */
export class Story {
  readonly #textContext: TextContext;

  constructor(
    private readonly gameModule: GameModule,
    private readonly table: StartedTable,
    private readonly t: Translate,
  ) {
    this.#textContext = textContextOf(table, t);
  }

  /** One turn's events, or the start of one, without the player's name. */
  events(events: SeenTurn['events']): string {
    return this.gameModule.narrate(events, this.table.options, this.#textContext);
  }

  turn(turn: SeenTurn): string {
    return this.#withName(this.#nameOf(turn), this.events(turn.events), turn.by === 'clock');
  }

  /** As `turn`, but in signs and numbers if words would take more than two lines on a phone. */
  shortTurn(turn: SeenTurn): string {
    const inWords = this.turn(turn);
    if (linesOnPhone(inWords) <= 2) return inWords;
    return this.#withName(this.#nameOf(turn), this.#inSigns(turn), turn.by === 'clock');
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

  /** A short line for each turn, with its seat's mark for a name. */
  briefly(turns: readonly SeenTurn[]): string {
    return lines(...turns.map((turn) => `${seatEmoji(turn.seat)} ${this.#inSigns(turn)}`));
  }

  #inSigns({ events }: SeenTurn): string {
    return this.gameModule.narrateBriefly?.(events, this.t) || this.events(events);
  }

  #summary(turns: readonly SeenTurn[]): string | null {
    const { summarise } = this.gameModule;
    if (!summarise) return null;
    const names = turns.map((turn) => this.#nameOf(turn));
    const byPlayer = [...new Set(names)].map((name) => {
      const own = turns.filter((_, index) => names[index] === name);
      const events = own.flatMap((turn) => turn.events);
      const timedOut = own.some(({ by }) => by === 'clock');
      return this.#withName(name, summarise(events, this.table.options, this.#textContext), timedOut);
    });
    return lines(smallPrint(this.t('story-run', { count: turns.length })), ...byPlayer);
  }

  #nameOf(turn: SeenTurn): string {
    return markedName(nameOfMover(this.table, turn, this.t), turn.seat);
  }

  #withName(name: string, told: string, timedOut: boolean): string {
    return timedOut ? this.t('story-timed-out', { name, told }) : `${name} — ${told}`;
  }
}
