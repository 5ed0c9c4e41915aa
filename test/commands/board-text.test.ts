import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/chat/limits.js';
import { SYMBOLS } from '../../src/games/cartagena/pieces.js';
import { range } from '../../src/lists.js';
import { arrange, duel, playTurn } from '../support/app/cartagena-play.js';
import { openTestApp } from '../support/app/test-app.js';

const asText = (person) => person.run('game board', { text: true });
const PIRATES = [
  [0, 0, 2, 2, 9, 37],
  [0, 0, 0, 0, 0, 2],
];

describe('/game board text:True', () => {
  test('gives Tortuga’s crews, hands, row and tunnel, and no picture', async () => {
    const { app, first, second } = await duel({ mode: 'tortuga' });
    await arrange(app, { pirates: PIRATES, hands: [['key', 'key'], []], row: ['hat', 'skull'] });
    const { text, files } = await asText(second);
    expect(files).toEqual([]);
    expect(text).toContain(`**${first.name}**: 2 in the cell; on 2, 2, 9; 1 aboard; 2 cards (key 2).`);
    expect(text).toContain('Row, next card first: hat, skull.\nCards in the deck: 98.');
    expect(text).toContain('1 skull; 2 dagger, 3 pirates; 3 key; 4 bottle; 5 hat; 6 pistol.\n7 skull;');
    expect(text).toContain('36 pistol.');
  });

  test('gives the reader’s colour, their own hand and the actions left, and nothing of another hand', async () => {
    const { app, first, second } = await duel();
    const stranger = app.person('Stranger');
    await arrange(app, { pirates: PIRATES, hands: [['key', 'key'], ['hat']], actionsTaken: 1 });
    const others = async () => [(await asText(second)).text, (await asText(stranger)).text];
    const before = await others();
    expect((await asText(first)).text).toContain(
      'You are 🔴 Red\nActions left in this turn: 2.\nYour hand: key 2.',
    );
    expect(before).toEqual([
      expect.stringContaining('Your hand: hat 1.'),
      expect.not.stringContaining('You'),
    ]);
    await arrange(app, { pirates: PIRATES, hands: [['skull', 'bottle'], ['hat']] });
    expect(await others()).toEqual(before);
  });

  test('tells the last turn and the one under way', async () => {
    const { app, second } = await duel({ mode: 'tortuga' });
    await playTurn(app);
    await second.run('cartagena forward', { card: (await app.mover()).view.hands[1][0], from: 0 });
    expect((await asText(second)).text).toMatch(/This turn — .*0→.*\nThe last turn: /);
  });

  test.each(['en-US', 'uk', 'ru'])('holds the whole of the fullest board, in %s', async (locale) => {
    const app = openTestApp();
    const people = range(5).map((seat) => app.person(`${'W'.repeat(31)}${seat}`, { locale }));
    await app.begin('cartagena', { mode: 'tortuga' }, people);
    const pirates = range(5).map((seat) => range(6).map((index) => 7 + seat * 6 + index));
    await arrange(app, { pirates, hands: range(5).map(() => SYMBOLS), row: [...SYMBOLS, ...SYMBOLS] });
    const { text } = await asText(people[0]);
    expect(text).toMatch(/; 36 [^;]+, 1 \p{L}+\./u);
    expect(text.length).toBeLessThanOrEqual(LIMITS.text);
  });

  test.each([
    ['race', /to go; in Odesa; /],
    ['expedition', /has business in: (.+, \d+ dots?;){12}.*\nIt can set out: /],
    ['cargo', /to take from|aboard for/],
  ])('gives the ships of a game of %s', async (variant, expected) => {
    const app = openTestApp();
    const [first] = await app.begin('voyage', { variant }, [app.person('Blue'), app.person('Red')]);
    const { text, files } = await asText(first);
    expect([text, files]).toEqual([expect.stringMatching(expected), []]);
    expect(text).toMatch(/\*\*Blue\*\*: [\s\S]*\*\*Red\*\*: |\*\*Red\*\*: [\s\S]*\*\*Blue\*\*: /);
  });

  test('is the picture again with text:False', async () => {
    const { first } = await duel();
    expect((await first.run('game board', { text: false })).files).toHaveLength(1);
  });
});
