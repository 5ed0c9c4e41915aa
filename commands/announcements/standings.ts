// How a game ended, in words. It says of each person just what their results record.
import { at } from '../../src/lists.js';
import type { RatingChange } from '../../src/tables/players/ratings.js';
import { lastContenderOf, leaversOf, placesOf, winnerOf } from '../../src/tables/results.js';
import { type StartedTable, viewOf } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { escapeMarkdown } from '../../src/text/user-text.js';
import type { GameModule } from '../shared/game-module.js';
import { nameOfFormer, textContextOf } from '../shared/player-names.js';
import { lines, placeMark, smallPrint } from '../shared/words.js';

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
  if (winner === null) return t('result-level');
  const isLastLeft = viewOf(table, null).winner === null && !table.play.verdict;
  return t(isLastLeft ? 'result-last-left' : 'result-winner', {
    name: at(textContextOf(table, t).names, winner),
  });
}

export function leaverLines(table: StartedTable, changes: RatingChanges, t: Translate): string[] {
  return leaversOf(table).map(({ person }) =>
    joined(
      t('result-left', { name: escapeMarkdown(nameOfFormer(table, person, t)) }),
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
  const { names } = textContextOf(table, t);
  const view = viewOf(table, null);
  const places = placesOf(table);
  const seats = [...places.keys()].sort((one, other) => at(places, one) - at(places, other));
  const last = lastContenderOf(table);
  const seatLine = (seat: number) => {
    const { person, vacated } = at(table.players, seat);
    const result = vacated
      ? person !== null && t('result-not-counted')
      : ratingWords(changes.get(person?.id ?? ''), t);
    return joined(
      `${placeMark(at(places, seat))} ${at(names, seat)}`,
      gameModule.standing(view, seat, t),
      result,
    );
  };
  return lines(
    ...seats.map(seatLine),
    ...leaverLines(table, changes, t),
    last !== null && at(places, last) > 1 && smallPrint(t('result-credited', { name: at(names, last) })),
  );
}
