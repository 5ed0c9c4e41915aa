import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playCommand } from '../../../commands/cartagena/play-command.js';
import { parseMoves } from '../../../commands/cartagena/typed-moves.js';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { checkAction } from '../../../src/games/cartagena/moves.js';
import { SYMBOLS } from '../../../src/games/cartagena/pieces.js';
import { pick, seededChance } from '../../../src/games/chance.js';
import { unwrap } from '../../../src/result.js';
import { LANGUAGES, translator } from '../../../src/text/translate.js';
import { arrange, duel } from '../../support/app/cartagena-play.js';

const TURN = [
  { verb: 'skull', from: 9 },
  { verb: 'back', from: 18 },
  { verb: 'key', from: 0 },
];

describe('typed moves', () => {
  test.each([
    'skull 9, back 18, key cell',
    'SKULL 9 back 18 key 0',
    '9 skull; 18 back; cell key.',
    'play the skull from 9, then move back from 18 and key from the cell',
    'sku9 back-18 key:0',
    '💀9 ↩️18 🗝️0',
    'череп 9, назад 18, ключ камера',
    'черепом з 9, потім назад з 18 і ключем з камери',
    'черепом с 9, затем назад с 18 и ключом из камеры',
  ])('%s', (text) => {
    expect(unwrap(parseMoves(text))).toEqual(TURN);
  });

  test.each([
    '💀 9→23 · ↩️ 18→17 +2 (Key, Hat)',
    '💀\u00a09→23, 18→17\u00a0+2',
    'Skull: 9→23 · Back 18→17 +2',
    '💀 Skull: 9 → 23 · ↩️ Back 18 → 17, drew 2 (Key, Hat)',
  ])('may be pasted from a story, from buttons or from a suggestion: %s', (text) => {
    expect(unwrap(parseMoves(text))).toEqual([
      { verb: 'skull', from: 9, to: 23 },
      { verb: 'back', from: 18, to: 17 },
    ]);
  });

  test.each([
    ['', 'cartagena-play-unreadable'],
    ['skull 9 23', 'cartagena-play-unreadable'],
    ['end 4', 'cartagena-play-unreadable'],
    ['skull 9, '.repeat(40), 'cartagena-play-unreadable'],
    ['parrot 9', 'cartagena-play-unknown-word'],
    ['hateful 9', 'cartagena-play-unknown-word'],
    ['skull 900', 'cartagena-play-unknown-word'],
  ])('%j is refused', (text, code) => {
    expect(parseMoves(text).refusal.code).toBe(code);
  });
});

describe('/cartagena play', () => {
  /** Moving back from 18 draws two cards. In Jamaica they are skulls. */
  async function ready(hand, mode = 'jamaica', row = []) {
    const { app, first } = await duel({ mode });
    const pirates = [
      [0, 0, 0, 0, 9, 18],
      [0, 0, 0, 0, 17, 17],
    ];
    await arrange(app, { pirates, hands: [hand, ['hat']], row });
    const position = async () => (await app.table()).play.position;
    return { app, first, position, play: (moves) => first.run('cartagena play', { moves }) };
  }

  test('plays a whole turn, past a hidden draw, if every card was held', async () => {
    const { app, position, play } = await ready(['skull', 'key']);
    const posted = app.messages().length;
    await play('skull 9, back 18, key cell, end');
    expect(await position()).toMatchObject({ turn: 1, pirates: [[0, 0, 0, 3, 13, 17], expect.anything()] });
    expect(app.messages()).toHaveLength(posted + 1);
  });

  test('leaves the turn open after fewer than three actions, unless it is told to end', async () => {
    const { position, play } = await ready(['skull', 'key']);
    await play('skull 9');
    expect(await position()).toMatchObject({ turn: 0, actionsTaken: 1 });
    await play('back to 17, end');
    expect((await position()).turn).toBe(1);
  });

  test.each(['skull', 'hat'])(
    'stops at a hidden draw if a %s is not yet held, drawn or not',
    async (card) => {
      const { position, play } = await ready(['key']);
      const reply = await play(`back 18, key 0, ${card} 9`);
      expect(reply.text).toContain('I stopped at your draw');
      expect(await position()).toMatchObject({ turn: 0, actionsTaken: 1 });
    },
  );

  test('plays a card taken from Tortuga’s row, which is not hidden', async () => {
    const { position, play } = await ready([], 'tortuga', ['hat', 'key', 'skull']);
    expect((await play('back 18, skull 9')).text).toContain('You do not hold that card');
    await play('back 18, hat 9, key cell');
    expect((await position()).turn).toBe(1);
  });

  test.each([
    ['skull 9, back 18, key 5', 'action 3. You have no pirate on 5'],
    ['back 18, hat 5', 'action 2. You have no pirate on 5'],
    ['skull 9, skull 0', 'action 2. You do not hold that card'],
    ['skull', 'Say which: Skull: 0→1 · Skull: 9→13 · Skull: 18→19'],
    ['skull 9 → 14', 'It can go: Skull: 9→13'],
    ['skull 9, back 18, key 0, back 17', 'over after action 3'],
    ['skull 9, end, key 0', 'over after action 2'],
    ['end', 'at least one action'],
    ['@everyone', 'is not a card'],
  ])('plays nothing of %j', async (moves, why) => {
    const { position, play } = await ready(['skull', 'key']);
    const before = await position();
    expect((await play(moves)).text).toContain(why);
    expect(await position()).toEqual(before);
  });

  test('suggests what it has understood, and what may follow', async () => {
    const { first } = await ready(['skull', 'key']);
    const names = async (moves) =>
      (await first.suggest('cartagena play', 'moves', { moves })).map(({ name }) => name);
    expect((await names('sku 9')).slice(0, 2)).toEqual(['Skull: 9→13', 'Skull: 9→13 · Key: 0→3']);
    expect(await names('skull 9, back')).toContain('Skull: 9→13 · Back 18→17 +2');
  });
});

describe('in any position', () => {
  function positionAfter(seed, mode, actions) {
    const chance = seededChance(seed);
    let position = cartagena.setUp({ mode }, [[], [], []], chance);
    for (let count = 0; count < actions; count++) {
      const action = pick(cartagena.legalActions(cartagena.view(position, position.turn)), chance);
      position = unwrap(cartagena.apply(position, action, chance)).position;
    }
    return { position, chance, view: cartagena.view(position, position.turn) };
  }
  const positions = fc
    .tuple(fc.nat(), fc.constantFrom('jamaica', 'tortuga'), fc.nat(60))
    .map((settings) => positionAfter(...settings));

  test('a view refuses an action exactly as the rules do', () => {
    const actions = fc.record({
      do: fc.constantFrom('forward', 'back', 'end'),
      card: fc.constantFrom(...SYMBOLS),
      pirate: fc.nat(6),
    });
    fc.assert(
      fc.property(positions, actions, ({ position, view, chance }, { pirate, ...rest }) => {
        const action = { ...rest, from: view.pirates[view.turn][pirate] ?? 20 };
        expect(checkAction(view, action).refusal).toEqual(cartagena.apply(position, action, chance).refusal);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('every chain of suggestions can be played, in every language', () => {
    fc.assert(
      fc.property(positions, fc.constantFrom(...LANGUAGES), ({ position, view, chance }, language) => {
        const textContext = { t: translator(language), names: [] };
        let moves = '';
        for (let picks = 0; picks < 3; picks++)
          moves = pick(playCommand.suggest('moves', { moves }, view, textContext), chance).value;
        const { play } = unwrap(playCommand.intent({ moves }, view, textContext, null));
        expect(play).toHaveLength(moves.split(' · ').length);
        play.reduce((before, action) => unwrap(cartagena.apply(before, action, chance)).position, position);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
