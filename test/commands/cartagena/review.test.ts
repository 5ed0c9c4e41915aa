import { describe, expect, test } from 'vitest';
import { previewOf } from '../../../commands/cartagena/hint-reasons.js';
import { contrast, review } from '../../../commands/cartagena/review.js';
import { cardName } from '../../../commands/cartagena/words.js';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { foresee, legalActions } from '../../../src/games/cartagena/moves.js';
import { pick, seededChance } from '../../../src/games/chance.js';
import { range } from '../../../src/lists.js';
import { escapeMarkdown } from '../../../src/text/user-text.js';
import { back, end, forward, gameOf, play, position } from '../../games/cartagena/positions.js';
import { duel, playTurn, winNow } from '../../support/app/cartagena-play.js';
import { inSoak, sized } from '../../support/soak.js';
import { textContextOf } from './text-context.js';

function reviewOf(start, actions, seat = 0, textContext = textContextOf(start.hands.length)) {
  let now = start;
  const history = actions.map((action) => {
    const view = cartagena.view(now, seat);
    const step = play(now, action);
    now = step.position;
    return { view, action: step.action, endsTurn: step.endsTurn };
  });
  const pages = review(history, cartagena.view(now, seat), textContext);
  return {
    text: pages.map(({ text }) => text).join('\n'),
    pictures: pages.flatMap(({ pictures }) => pictures),
  };
}

describe.each([
  ['jamaica', ['normal', 'easy'], 'en'],
  ...sized([], [['tortuga', ['easy', 'easy', 'normal', 'easy', 'easy'], 'ru']]),
])("a beginner's game of %s", (mode, levels, language) => {
  test('gets the race chart and three turns, each beside a better one that was legal, in one message', () => {
    const { start, steps, before } = gameOf(mode, levels, 1);
    const textContext = {
      ...textContextOf(levels.length, language),
      names: levels.map(() => `🟦 ${escapeMarkdown('_'.repeat(40))}`),
    };
    const { text, pictures } = reviewOf(
      start,
      steps.map(({ action }) => action),
      1,
      textContext,
    );
    expect(text.length).toBeLessThanOrEqual(1800);

    const [race, ...comparisons] = pictures.map(({ figure }) => figure);
    const turnStarts = before.filter(({ turn, actionsTaken }) => turn === 1 && actionsTaken === 0);
    const winner = steps.at(-1).position.turn;
    expect([race.kind, race.seat, new Set(race.marks).size, race.progress[winner].at(-1)]).toEqual([
      'race',
      1,
      3,
      1,
    ]);
    expect(race.progress[1]).toHaveLength(
      Math.ceil(steps.filter((step) => step.endsTurn).length / levels.length),
    );
    expect(comparisons).toHaveLength(3);
    for (const [index, { played, better }] of comparisons.entries()) {
      expect(better.events).not.toEqual(played.events);
      for (const { view, events } of [played, better]) {
        const actions = events.map(({ type, card, from }) =>
          type === 'back' ? back(from) : forward(card, from),
        );
        expect(play(turnStarts[race.marks[index]], ...actions).position.pirates).toEqual(view.pirates);
      }
    }
  });
});

test('a missed win comes first, beside the win', () => {
  const start = position({
    pirates: [
      [28, 37, 37, 37, 37, 37],
      [33, 37, 37, 37, 37, 37],
    ],
    hands: [['key', 'hat'], ['skull']],
  });
  const { text } = reviewOf(start, [forward('hat', 28), end, forward('skull', 33)]);
  expect(text).toContain('The game ended in round 1, with 5 of your 6 pirates aboard.');
  expect(text.replaceAll('\u00a0', ' ')).toContain(
    'instead of 100%\nYou played — Hat: 28→29\nBetter — Key: 28→37\nThat wins the game.',
  );
});

test('a turn is judged the same whether its draw was lucky or not', () => {
  const layout = {
    pirates: [
      [0, 0, 0, 0, 2, 30],
      [3, 9, 15, 21],
    ],
    hands: [['key', 'key'], ['hat']],
    actionsTaken: 2,
  };
  const [lucky, unlucky] = ['key', 'skull'].map((card) =>
    reviewOf(position({ ...layout, deck: [card] }), [back(30)]),
  );
  expect(lucky.text).toContain('Better');
  expect(unlucky.text).toBe(lucky.text);
});

test('a game with no mistake gets only the chart', () => {
  const start = position({ pirates: [[36, 37, 37, 37, 37, 37], []], hands: [['key']] });
  const { text, pictures } = reviewOf(start, [forward('key', 36)]);
  expect(text).toContain('You won in round 1. The computer found no turn');
  expect(pictures).toMatchObject([{ figure: { kind: 'race', marks: [] } }]);
  expect(reviewOf(start, [forward('key', 36)], 1).pictures).toHaveLength(1);
});

inSoak(() => {
  test('the reason for a better turn is never a leap that the player also made', () => {
    const textContext = textContextOf(4);
    const chance = seededChance(1);
    const goOn = (view, actions) => [...actions, pick(legalActions(foresee(view, actions).view), chance)];
    let leapsNamed = 0;
    for (const start of gameOf('tortuga', Array(4).fill('easy'), 1).before.slice(0, -12)) {
      const view = cartagena.view(start, start.turn);
      for (let tries = 0; tries < 100; tries++) {
        const shared = goOn(view, []);
        const [played, better] = [0, 1].map(() => previewOf(view, goOn(view, goOn(view, shared))));
        const { code, args } = contrast(played, better, textContext);
        if (!/why-(own-)?chain/.test(code)) continue;
        const leapsLikeIt = ({ events }) =>
          events.filter(
            ({ card, from, to }) =>
              card && cardName(card, textContext.t) === args.card && to - from === args.spaces,
          );
        expect(leapsLikeIt(played)).not.toEqual(expect.arrayContaining(leapsLikeIt(better)));
        leapsNamed++;
      }
    }
    expect(leapsNamed).toBeGreaterThan(50);
  });
});

inSoak(() => {
  test('each picture of a review stands under its own words', async () => {
    const { app, maker } = await duel();
    while ((await app.table()).status === 'playing') await playTurn(app);
    const { inOrder, blocks, files } = await maker.run('game review');
    expect(inOrder).toBe(true);
    expect(blocks.map(({ kind }) => kind)).toEqual(range(4).flatMap(() => ['text', 'files']));
    expect(blocks.filter(({ text }) => text).map(({ text }) => /Flag (\d)/.exec(text)?.[1])).toEqual([
      undefined,
      '1',
      '2',
      '3',
    ]);
    expect(new Set(files.map(({ name }) => name)).size).toBe(4);
  });
});

test('/game review is of the finished game, also once a rematch is open', async () => {
  const { app, maker } = await duel();
  await winNow(app);
  const tasks = [];
  await maker.run('game rematch');
  app.beforeTask = (task) => void tasks.push(task.name);
  expect((await maker.run('game review')).text).not.toMatch(/over/);
  expect(tasks).toContain('review');
});
