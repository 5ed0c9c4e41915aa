import { describe, expect, it } from 'vitest';
import { exercises } from '../../../commands/cartagena/exercises.js';
import { waysFrom } from '../../../scripts/puzzles/winning-ways.js';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { unwrap } from '../../../src/result.js';
import { LANGUAGES, translator } from '../../../src/text/translate.js';
import { controlsOf, labelsOf, openTestApp } from '../../support/app/test-app.js';
import { RIGHT_MOVES } from './guided-game.js';

async function playThrough(learner, exerciseCount = RIGHT_MOVES.length) {
  let screen = await learner.run('cartagena learn');
  for (const [index, moves] of RIGHT_MOVES.slice(0, exerciseCount).entries()) {
    for (const move of moves) screen = await learner.press(screen, move);
    expect(screen.text).toContain('✅');
    if (index < RIGHT_MOVES.length - 1) screen = await learner.press(screen, 'Next');
  }
  return screen;
}

describe('the guided game', () => {
  it('takes fifteen taps, posts nothing, and ends with a game against easy', async () => {
    const app = openTestApp();
    const learner = app.person('Player 1');
    const last = await playThrough(learner);
    expect(RIGHT_MOVES.flat().length + RIGHT_MOVES.length).toBe(15);
    expect(app.sent).toEqual([]);
    expect(await app.table()).toBeNull();

    const reply = await learner.press(last, 'Play the easy computer');
    expect(reply.text).toContain('Action 1 of 3');
    expect(labelsOf(reply)).not.toContain('🎓 Learn to play');
    const table = await app.table('dm-1');
    expect(table.status).toBe('playing');
    expect(table.players.map(({ level }) => level).sort()).toEqual(['easy', null]);
  });

  it('opens that game once if the press arrives twice', async () => {
    const app = openTestApp();
    const learner = app.person('Player 1');
    const last = await playThrough(learner);
    for (const _ of [1, 2]) await learner.press(last, 'Play the easy computer', 'same');
    expect((await learner.run('game list')).text).toContain('1 table');
  });

  it('opens that game beside the channel’s own, and offers the table that waits', async () => {
    const app = openTestApp();
    const [learner] = await app.begin('cartagena', {}, [app.person('Player 1'), app.person('Player 2')]);
    const last = await playThrough(learner);
    expect((await learner.press(last, /^Your turn: /)).text).toContain('Action 1 of 3');
    await learner.press(last, 'Play the easy computer');
    expect((await app.table(`dm-${learner.id}`)).status).toBe('playing');
  });

  it('leads to that game in a DM too', async () => {
    const learner = openTestApp().person('Player 1', { channelId: null });
    const reply = await learner.press(await playThrough(learner), 'Play the easy computer');
    expect(reply.text).toContain('Action 1 of 3');
  });

  it.each([
    [1, [/3→11/], 'That gained 8 spaces.'],
    [1, [/10→7/], 'That was a move back'],
    [2, [/20→18/], 'Space 18 had one pirate'],
    [3, [/0→19/, 'End turn'], 'Play all three.'],
    [3, [/8→5/], 'That pirate was out already.'],
    [4, [/10→13/], 'from the cell to 10.'],
    [5, [/27→32/], 'Space 32 was empty'],
    [5, [/33→37/, /27→33/], 'Space 33 was empty'],
  ])(
    'answers a wrong try in exercise %i with what it did, and lets the learner try again',
    async (index, moves, answer) => {
      const learner = openTestApp().person('Player 1');
      const start = await playThrough(learner, index);
      let screen = start;
      for (const move of moves) screen = await learner.press(screen, move);
      expect(screen.text).toContain(answer);
      expect(await learner.press(screen, 'Try again')).toEqual(start);
    },
  );

  it.each(LANGUAGES)('answers every way to play every exercise, in %s', async (locale) => {
    const learner = openTestApp().person('Player 1', { locale });
    const t = translator(locale);
    async function verdictsAfter(control) {
      const screen = await learner.send({ kind: 'control', ...control });
      const verdict = /✅|🤔/u.exec(screen.text)?.[0];
      if (verdict) return [verdict];
      const moves = controlsOf(screen)
        .filter(({ label }) => label !== t('button-undo'))
        .flatMap(({ id, options }) => options?.map(({ value }) => ({ id, value })) ?? { id });
      expect(moves.length, screen.text).toBeGreaterThan(0);
      return (await Promise.all(moves.map(verdictsAfter))).flat();
    }
    for (const index of exercises.keys()) {
      const verdicts = new Set(await verdictsAfter({ id: `learn::${index}:cartagena` }));
      expect(verdicts, `exercise ${index}`).toEqual(new Set(index === 0 ? ['✅'] : ['✅', '🤔']));
    }
  });

  it('cannot be won at the boat by the front pirate first', () => {
    const { position, options, seats } = exercises.at(-1);
    const view = cartagena.view(unwrap(cartagena.readPosition(position, options, seats)), 0);
    const quickest = waysFrom(view).winning.filter((way) => way.length === 2);
    expect(quickest.map(([first]) => first)).toEqual([{ do: 'forward', card: 'skull', from: 27 }]);
  });

  it.each([
    'learn::9:cartagena',
    'learn::0:voyage',
    'learn::0:chess',
    'learn::0:cartagena,f9.9',
    'learn::3:cartagena,change',
  ])('refuses the forged control %s', async (id) => {
    const reply = await openTestApp().person('Player 1').send({ kind: 'control', id });
    expect(reply.text).toBe(translator('en')('request-unknown-control'));
  });
});

describe('the first panel', () => {
  it('offers the guided game in a player’s first game, until their first move', async () => {
    const app = openTestApp();
    const [first] = await app.begin('cartagena', {}, [app.person('Player 1'), app.person('Player 2')]);
    const panel = await first.run('game turn');
    expect((await first.press(panel, '🎓 Learn to play')).text).toContain('1/6 · Forward');
    expect(labelsOf(await first.press(panel, /→/))).not.toContain('🎓 Learn to play');
  });

  it('does not offer it in their second', async () => {
    const app = openTestApp();
    const people = [app.person('Player 1'), app.person('Player 2')];
    await app.begin('cartagena', {}, people);
    const [first] = await app.begin(
      'cartagena',
      {},
      people.map((person) => person.in({ channelId: '101' })),
    );
    expect(labelsOf(await first.run('game turn'))).not.toContain('🎓 Learn to play');
  });
});
