import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { looksAlike, numberDuplicates } from '../../src/text/user-text.js';
import { duel, playRatedGames, playTurn, winNow } from '../support/app/cartagena-play.js';
import { openTestApp } from '../support/app/test-app.js';

describe('a changed nickname', () => {
  test('shows from that player’s next action, also for their earlier turns', async () => {
    const { app, first } = await duel({ mode: 'tortuga' });
    await playTurn(app);
    await playTurn(app);
    const renamed = app.person('Captain', { id: first.id });
    const [{ value: card }] = await renamed.suggest('cartagena forward', 'card', { from: 0 });
    await renamed.run('cartagena forward', { card, from: 0 });
    await renamed.run('cartagena end');
    expect(app.last().text).toContain('**Captain** —');
    expect((await first.run('game history')).text).not.toContain(first.name);
  });

  test('is not replaced by the name that a DM carries', async () => {
    const { app, maker } = await duel();
    const inDm = app.person('Account name', { id: maker.id, channelId: null });
    await inDm.press(await inDm.run('game pause'), 'Pause the game');
    expect(app.last().text).toContain('**Host** has paused');
  });
});

test.each(['\u3164', '\u2800\u2800', '\u115f \u200d\u0301', '\uffa0'])(
  'a name of invisible characters (%j) shows as the handle',
  async (name) => {
    const app = openTestApp({ pictures: true });
    const ghost = app.person(name, { id: '7' });
    await app.begin('cartagena', {}, [ghost, app.person('Guest')]);
    const { text, files } = app.last();
    await winNow(app);
    const texts = [app.messages()[0].text, text + files[0].alt, (await ghost.run('game stats')).text];
    expect(texts).toEqual(Array(3).fill(expect.stringContaining('handle7')));
    expect(JSON.stringify([app.sent.map((message) => message.text), texts])).not.toContain(name);
  },
);

describe('two players with one name', () => {
  test.each([
    ['Sam', 'Sam'],
    ['Sam', 'ｓａｍ\u3164'],
    ['Bartholomew of the Seven Seas', 'Bartholomew of the Seven Seas'],
  ])('(%s and %s) are told apart in every line and alt text', async (...names) => {
    const app = openTestApp({ pictures: true });
    const people = names.map((name, index) => app.person(name, { id: `${index + 1}` }));
    const [first, second] = await app.begin('cartagena', {}, people);
    const tag = ({ id }) => `(handle${id})`;
    expect((await second.run('cartagena end')).text).toContain(tag(first));
    await playTurn(app);
    expect(app.last().text).toContain(tag(first));
    const { alt } = app.last().files[0];
    expect(alt).toMatch(/handle1[\s\S]*handle2|handle2[\s\S]*handle1|… 1[\s\S]*… 2|… 2[\s\S]*… 1/);
    expect((await people[0].run('game replace', { player: people[1].user })).text).toContain(tag(people[1]));
    await winNow(app);
    await playRatedGames(app, second, first, 2);
    expect((await first.run('game stats')).text).toMatch(
      new RegExp(`🥇 <@${second.id}>.*\n🥈 <@${first.id}>`),
    );
  });

  test('are told apart if they are computers, or a person who copies one', async () => {
    const app = openTestApp();
    await app.begin('cartagena', {}, [app.person('Computer (easy)'), 'easy', 'easy']);
    expect(
      app
        .messages()[0]
        .text.match(/Computer \(easy\) \d/g)
        .toSorted(),
    ).toEqual([1, 2, 3].map((number) => `Computer (easy) ${number}`));
  });

  test('never stay alike, whatever the others are called', () => {
    const name = fc.constantFrom(
      'Sam',
      'sam',
      'Sam 1',
      'Sam1',
      'Sam 2',
      'S'.repeat(32),
      `${'S'.repeat(29)}… 1`,
    );
    fc.assert(
      fc.property(fc.array(name, { maxLength: 6 }), (names) =>
        numberDuplicates(names).every(
          (one, _, all) => one.length <= 32 && all.filter((other) => looksAlike(one, other)).length === 1,
        ),
      ),
      { seed: 1, numRuns: 500 },
    );
  });
});
