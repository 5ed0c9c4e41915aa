import { at } from '../../src/lists.js';
import type { SeenTurn } from '../../src/tables/log.js';
import type { GameModule, TextContext } from './game-module.js';
import { lines, smallPrint } from './words.js';

/** More turns than this are summed up, where the game can do that. */
const LONG_RUN = 8;

function attributed(seat: number, told: string, timedOut: boolean, { t, names }: TextContext): string {
  const name = at(names, seat);
  return timedOut ? t('story-timed-out', { name, told }) : `${name} — ${told}`;
}

export function turnLine(
  gameModule: GameModule,
  options: object,
  { seat, by, events }: SeenTurn,
  textContext: TextContext,
): string {
  return attributed(seat, gameModule.narrate(events, options, textContext), by === 'clock', textContext);
}

/** A run of turns in at most about `budget` characters. What does not fit is the oldest. */
export function story(
  gameModule: GameModule,
  options: object,
  turns: readonly SeenTurn[],
  textContext: TextContext,
  budget: number,
): string {
  const { summarise } = gameModule;
  const seats = [...new Set(turns.map(({ seat }) => seat))];
  if (summarise && turns.length > LONG_RUN) {
    const summaries = seats.map((seat) => {
      const own = turns.filter((turn) => turn.seat === seat);
      const told = summarise(
        own.flatMap(({ events }) => events),
        options,
        textContext,
      );
      return attributed(
        seat,
        told,
        own.some(({ by }) => by === 'clock'),
        textContext,
      );
    });
    const summary = lines(smallPrint(textContext.t('story-run', { count: turns.length })), ...summaries);
    if (summary.length <= budget) return summary;
  }
  const kept: string[] = [];
  let left = budget;
  for (const turn of turns.toReversed()) {
    const line = turnLine(gameModule, options, turn, textContext);
    left -= line.length + 1;
    if (left < 0) break;
    kept.unshift(line);
  }
  const omitted = turns.length - kept.length;
  return lines(omitted > 0 && smallPrint(textContext.t('story-omitted', { count: omitted })), ...kept);
}
