import { describe, expect, test } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { podiumMessage, standingsMessage } from '../../commands/tournament/messages/standings.js';
import { drawTournament } from '../../renderer/tournament/index.js';
import { flatten } from '../../src/chat/message.js';
import { LANGUAGES, translator } from '../../src/text/translate.js';
import { letteringOf, tooSmall } from '../renderer/lettering.js';
import { inlinePools } from '../support/app/inline-pools.js';
import { expectWithinLimits } from '../support/app/message-limits.js';
import { simulate } from './simulated.js';

const NAME = 'Весняний кубок капітанів Чорного моря 27';
const CASES = [
  { format: 'round-robin', players: 3 },
  { format: 'round-robin', players: 12, stopAfter: 6, withdrawals: 1 },
  { format: 'round-robin', players: 16, allAtOnce: true, stopAfter: 1 },
  { format: 'round-robin', players: 16 },
  { format: 'swiss', players: 23, tableSize: 4 },
  { format: 'swiss', players: 128, tableSize: 5, rounds: 8, stopAfter: 8 },
];

describe.each(LANGUAGES)('in %s', (language) => {
  const writing = {
    gameModules: GAME_MODULES,
    pools: inlinePools({ gameModules: GAME_MODULES }),
    t: translator(language),
  };

  test.each(CASES)(
    '%j is legible at Discord’s sizes, cuts no figure, and fits its message',
    async (rules) => {
      const tournament = simulate({
        ...rules,
        seed: 1,
        name: NAME,
        isLeague: true,
        nameOf: (index) => `${index} ${'_'.repeat(28)}`,
      });
      for (const live of [standingsMessage(writing, tournament), podiumMessage(writing, tournament)]) {
        const composed = await live.compose();
        const message = { ...composed, ...flatten(composed) };
        expectWithinLimits(message);
        const drawing = letteringOf(() => drawTournament(JSON.parse(message.files[0].data), language));
        expect(tooSmall(drawing)).toEqual([]);
        expect(drawing.canvas.height).toBeLessThanOrEqual(drawing.canvas.width);
        expect(
          drawing.letters.filter(({ text }) => text.endsWith('…') && !/_|Весняний|handle/.test(text)),
        ).toEqual([]);
      }
    },
  );
});

test('a podium says 1 pt, and 1.5 pts', () => {
  const medallists = [2, 1.5, 1].map((points, index) => ({ name: 'Ann', place: index + 1, points }));
  const { letters } = letteringOf(() =>
    drawTournament({ kind: 'podium', title: '', subtitle: '', medallists }, 'en'),
  );
  expect(letters.map(({ text }) => text).filter((text) => text.includes(' pt'))).toEqual([
    '2 pts',
    '1.5 pts',
    '1 pt',
  ]);
});
