// The figures are those of Mario Held, "Exercises in Tie-Breaking" (FIDE, revision 2403220900), exercises 9, 12 and 14.
import { expect, test } from 'vitest';
import { buchholz, sonnebornBerger } from '../../src/tournaments/tie-breaks.js';

/** A result and the opponent's number. With no number nobody was played, and `.` is a round after withdrawing. */
function scorecards(rows) {
  return rows.map((row) => {
    const rounds = row.split(' ');
    const scores = rounds
      .filter((round) => round !== '.')
      .map((round) => ({
        points: '-=+'.indexOf(round[0]) / 2,
        opponents: round.length > 1 ? [round.slice(1) - 1] : [],
      }));
    return { scores, missed: rounds.length - scores.length };
  });
}

const SWISS = scorecards([
  '+9 =13 =2 +15 =4',
  '+10 +7 =1 +16 =3',
  '=11 +6 +8 =4 =2',
  '+12 = +13 =3 =1',
  '-13 -15 +11 =7 +10',
  '-14 -3 + +10 +8',
  '+15 -2 -16 =5 -11',
  '=16 +14 -3 +13 -6',
  '-1 -10 = - +',
  '-2 +9 -15 -6 -5',
  '=3 -16 -5 + +7',
  '-4 + + . .',
  '+5 =1 -4 -8 -14',
  '+6 -8 - - +13',
  '-7 +5 +10 -1 -16',
  '=8 +11 +7 -2 +15',
]);

test('Buchholz agrees with the published Swiss, which has byes, forfeits and a withdrawal', () => {
  expect(SWISS.map((card) => buchholz(card, SWISS))).toEqual([
    12.5, 13, 15.5, 15, 8.5, 12, 14.5, 13.5, 9, 13, 13.5, 11.5, 14, 11, 12, 12.5,
  ]);
});

test('Sonneborn–Berger agrees with the published Swiss', () => {
  expect(SWISS.map((card) => sonnebornBerger(card, SWISS))).toEqual([
    8, 9.5, 10.5, 9.75, 4.25, 6.5, 3.25, 5.25, 2.25, 1.5, 5.75, 4, 4.25, 4.5, 3.5, 7.25,
  ]);
});

test('Sonneborn–Berger agrees with the published round robin', () => {
  const cards = scorecards([
    '=5 +2 +3 -4 +6',
    '+6 -1 +5 =3 +4',
    '+4 +6 -1 =2 +5',
    '-3 -5 =6 +1 -2',
    '=1 +4 -2 -6 -3',
    '-2 -3 =4 +5 -1',
  ]);
  expect(cards.map((card) => sonnebornBerger(card, cards))).toEqual([9.25, 6.25, 6.25, 4.25, 3.25, 2.25]);
});
