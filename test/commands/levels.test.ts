import { describe, expect, it } from 'vitest';
import { labelsOf, openTestApp } from '../support/app/test-app.js';

const ABOARD = [37, 37, 37, 37, 37];

/** Plays a game against computers to its end, and gives the result's message. */
async function finish(app, player, levels, personWins: boolean) {
  await app.begin('cartagena', {}, [player, ...levels]);
  const { players, play } = await app.table();
  const own = players.findIndex(({ person }) => person);
  const winner = personWins ? own : (own + 1) % players.length;
  const { hands, deck } = play.position;
  await app.arrange({
    pirates: players.map((_, seat) => (seat === winner ? [36, ...ABOARD] : [0, 0, 0, 0, 0, 0])),
    hands: hands.with(winner, [...hands[winner], deck[0]]),
    deck: deck.slice(1),
  });
  const [card] = (await app.table()).play.position.hands[own];
  await player.run('cartagena play', { moves: personWins ? `${card} 36` : `${card} 0, end` });
  expect((await app.table()).status).toBe('finished');
  return app.messages().at(-2);
}

describe('after a game against the computer', () => {
  it.each([
    [['easy'], true, 'Stronger: casual', ['casual']],
    [['normal'], false, 'Weaker: keen', ['keen']],
    [['easy', 'keen'], true, 'Stronger: normal', ['normal', 'normal']],
  ])('%j, with a person’s win %s, is followed by "%s"', async (levels, personWins, label, next) => {
    const app = openTestApp();
    const player = app.person('Player 1');
    await player.press(await finish(app, player, levels, personWins), label);
    expect((await app.table()).players.flatMap(({ level }) => level ?? [])).toEqual(next);
  });

  it.each([
    ['expert', true],
    ['easy', false],
  ])('nothing is offered beyond %s', async (level, personWins) => {
    const app = openTestApp();
    expect(labelsOf(await finish(app, app.person('Player 1'), [level], personWins))).toEqual([
      'Rematch',
      'Review',
      'Share',
    ]);
  });

  it('the offer says so if a rematch has begun at the old level', async () => {
    const app = openTestApp();
    const player = app.person('Player 1');
    const result = await finish(app, player, ['easy'], true);
    await player.press(result, 'Rematch');
    expect((await player.press(result, 'Stronger: casual')).text).toContain('no other was opened');
  });

  it('the offer is of no use to someone who did not play', async () => {
    const app = openTestApp();
    const result = await finish(app, app.person('Player 1'), ['easy'], true);
    expect((await app.person('Player 2').press(result, 'Stronger: casual')).text).toContain(
      'Only someone who had a seat',
    );
  });
});

describe('Add computer', () => {
  it.each([
    ['cartagena', {}, ['Easy', 'Casual', 'Keen', 'Normal', 'Sharp', 'Hard', 'Expert']],
    ['voyage', { variant: 'cargo' }, ['Easy', 'Normal']],
    ['voyage', { variant: 'expedition' }, ['Easy', 'Normal']],
  ])('offers only levels that differ, in %s %j', async (game, options, labels) => {
    const maker = openTestApp().person('Player 1');
    const lobby = await maker.run(`${game} new`, options);
    expect(labelsOf(await maker.press(lobby, 'Add computer'))).toEqual(labels);
  });

  it('does not ask in a race', async () => {
    const maker = openTestApp().person('Player 1');
    const lobby = await maker.run('voyage new', { variant: 'race' });
    expect((await maker.press(lobby, 'Add computer')).text).toContain(
      'A computer player (normal) has a seat.',
    );
  });

  it('seats a level that is named, and says which it is like', async () => {
    const maker = openTestApp().person('Player 1');
    await maker.run('voyage new', { variant: 'cargo' });
    expect((await maker.run('game add-bot', { level: 'hard' })).text).toMatch(
      /\(hard\) has a seat.*as strong as “normal”/s,
    );
  });
});

it('tells expert what was played in the last two rounds, but no card that was drawn', async () => {
  const app = openTestApp();
  const told = [];
  app.beforeTask = ({ name, input }) => name === 'plan' && told.push(input.recent);
  const player = app.person('Player 1');
  await app.begin('cartagena', {}, [player, 'expert']);
  for (const from of [0, 0])
    await player.run('cartagena play', {
      moves: `${(await app.mover()).view.hands.flat().find(Boolean)} ${from}, end`,
    });
  const { view } = await app.mover();
  const [back] = (await app.table()).game.legalActions(view).filter((action) => action.do === 'back');
  told.length = 0;
  await player.run('cartagena play', { moves: `back ${back.from}, end` });
  const own = told[0].filter(({ seat }) => seat === view.seat);
  expect(own.map(({ type }) => type)).toEqual(['forward', 'back']);
  expect(told.flat().filter((event) => 'cards' in event)).toEqual([]);
});
