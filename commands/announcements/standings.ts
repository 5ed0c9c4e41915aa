// How a game ended, in words. It says of each person just what their results record.
import { at } from '../../src/lists.js';
import type { RatingChange } from '../../src/players/ratings.js';
import {
  type Forfeiter,
  forfeiterAt,
  forfeitersOf,
  hasEveryoneForfeited,
  lastContenderOf,
  placesOf,
  winnerOf,
} from '../../src/tables/results.js';
import { type StartedTable, viewOf } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { escapeMarkdown } from '../../src/text/user-text.js';
import type { GameModule } from '../any-game/game-module.js';
import { lines, placeMark, smallPrint } from '../shared/words.js';
import { nameOfFormer, textContextOf } from '../table/player-names.js';

/** By user id. */
export type RatingChanges = ReadonlyMap<string, RatingChange>;

const joined = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' · ');

function ratingWords(change: RatingChange | undefined, t: Translate): string | undefined {
  if (!change) return undefined;
  const { from, to } = change;
  return t('result-rating', { points: to, change: `${to < from ? '−' : '+'}${Math.abs(to - from)}` });
}

export function winnerLine(table: StartedTable, t: Translate): string {
  const winner = winnerOf(table);
  if (winner === null) return t(hasEveryoneForfeited(table) ? 'result-nobody' : 'result-level');
  const isByForfeit = viewOf(table, null).winner !== winner && lastContenderOf(table) === winner;
  return t(isByForfeit ? 'result-last-left' : 'result-winner', {
    name: at(textContextOf(table, t).names, winner),
  });
}

/** For those who forfeited and have no line in the standings. */
export function forfeitLines(
  table: StartedTable,
  forfeiters: readonly Forfeiter[],
  changes: RatingChanges,
  t: Translate,
): string[] {
  return forfeiters.map(({ person, reason }) =>
    joined(
      `🚪 **${escapeMarkdown(nameOfFormer(table, person, t))}**`,
      t(`result-${reason}`),
      ratingWords(changes.get(person?.id ?? ''), t),
    ),
  );
}

/** For a finished game. */
export function standings(
  gameModule: GameModule,
  table: StartedTable,
  changes: RatingChanges,
  t: Translate,
): string {
  if (hasEveryoneForfeited(table)) return lines(...forfeitLines(table, forfeitersOf(table), changes, t));
  const { names } = textContextOf(table, t);
  const view = viewOf(table, null);
  const places = placesOf(table);
  const seats = [...places.keys()].sort((one, other) => at(places, one) - at(places, other));
  const last = lastContenderOf(table);
  const seatLine = (seat: number) => {
    const forfeiter = forfeiterAt(table, seat);
    const { vacated, person } = at(table.players, seat);
    return joined(
      `${placeMark(at(places, seat))} ${at(names, seat)}`,
      forfeiter ? t(`result-${forfeiter.reason}`) : gameModule.standing(view, seat, t),
      vacated && person !== null
        ? t('result-not-counted')
        : ratingWords(changes.get((forfeiter?.person ?? person)?.id ?? ''), t),
    );
  };
  const replaced = forfeitersOf(table).filter(({ seat }) => !forfeiterAt(table, seat));
  return lines(
    ...seats.map(seatLine),
    ...forfeitLines(table, replaced, changes, t),
    last !== null && at(places, last) > 1 && smallPrint(t('result-credited', { name: at(names, last) })),
  );
}
