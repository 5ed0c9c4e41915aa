import { describe, expect, test } from 'vitest';
import { fitsPhone } from '../../src/chat/phone.js';
import { SYMBOLS } from '../../src/games/cartagena/pieces.js';
import { HOUR } from '../../src/time-units.js';
import { arrange, duel, playTurn } from '../support/app/cartagena-play.js';
import { controlsOf, labelsOf } from '../support/app/test-app.js';

const PIRATES = [
  [0, 0, 0, 0, 9, 18],
  [0, 0, 13, 17, 17, 19],
];

async function arranged(options = {}, position = {}) {
  const game = await duel(options);
  await arrange(game.app, { pirates: PIRATES, hands: [['skull', 'skull', 'key'], ['hat']], ...position });
  const panel = await game.first.press(game.app.last(), 'Take your turn');
  return { ...game, panel, position: async () => (await game.app.table()).play.position };
}

const optionsOf = (message) => controlsOf(message).flatMap((control) => control.options ?? []);
const pictureOf = (message) => JSON.parse(message.files[0].data);

describe('the turn panel', () => {
  test('has a button for each card and landing place, the rest in a menu, and the moves back apart', async () => {
    const { panel } = await arranged();
    const shown = panel.blocks
      .slice(-6, -1)
      .map((block) => block.text ?? labelsOf({ rows: block.buttons ?? [block] }));
    expect(shown).toEqual([
      ['💀 0→1', '🗝️ 0→3', '🗝️ 9→15'],
      ['💀 9→25', '🗝️ 18→21'],
      ['More moves forward…'],
      '-# ↩️ Back for cards. This cannot be undone.',
      ['18→17 +2'],
    ]);
    expect(optionsOf(panel).map(({ label }) => label)).toEqual(['Skull: 18→25']);
    expect(panel.text).toContain('💀2 🗝️1');
  });

  test('is the picture, then the words, then the controls', async () => {
    const { first, panel } = await arranged();
    const stale = (await Promise.all([1, 2].map(() => first.press(panel, '💀 0→1')))).at(-1);
    for (const { inOrder, blocks } of [panel, stale]) {
      expect(inOrder).toBe(true);
      expect(blocks.map(({ kind }) => kind).join(' ')).toMatch(
        /^files( text)+( buttons| menu)+ text( buttons)+$/,
      );
    }
  });

  test.each([
    ['crowd', [0, 1, 2, 3, 4, 5]],
    ['spread', [1, 8, 15, 22, 29, 36]],
  ])('offers all 36 forward moves of a %s of pirates, naming no card in an id or value', async (_, crew) => {
    const { first, panel, position } = await arranged(
      {},
      { pirates: [crew, PIRATES[1]], hands: [SYMBOLS, []] },
    );
    const moves = [...controlsOf(panel), ...optionsOf(panel)].filter(({ label }) => /→ ?\w+$/.test(label));
    const codes = moves.map(({ id, value }) => value ?? id.split(':').at(-1));
    expect([moves.length, new Set(codes).size]).toEqual([36, 36]);
    expect(codes.join()).not.toMatch(new RegExp(SYMBOLS.join('|')));
    await first.press(panel, optionsOf(panel).at(-1).label);
    expect((await position()).pirates[0]).not.toContain(crew.at(-1));
  });

  test('names a drawn card for the rest of the turn, and says why Undo is gone', async () => {
    const { app, first, second, panel } = await arranged();
    const drew = await first.press(panel, /18→17/);
    expect(drew.text).toContain('Undo is gone, because you have seen new cards');
    await app.restart();
    const next = await first.press(await first.run('game turn'), '🗝️ 0→3');
    expect(next.text).not.toContain('Undo is gone');
    const last = await first.press(await first.press(next, 'End turn'), 'Confirm');
    for (const { text } of [drew, next, last]) expect(text).toMatch(/\+2 \(Skull, Skull\)/);
    for (const { text } of [app.last(), await second.run('game history'), await second.run('game turn')])
      expect(text).not.toContain('Skull');
  });

  test('plays the last action at once for someone who has turned confirming off', async () => {
    const { first, panel, position } = await arranged();
    await first.run('game settings', { confirm: 'off' });
    const third = await first.press(await first.press(panel, '🗝️ 0→3'), '💀 0→1');
    expect(third.text).toContain('This action ends your turn, and cannot be undone.');
    await first.press(third, /18→17/);
    expect((await position()).turn).toBe(1);
  });

  test('gives the board in words too, for someone who has asked for that', async () => {
    const { first, panel } = await arranged();
    await first.run('game settings', { 'board-text': 'on' });
    const tunnel = '1 skull; 2 dagger;';
    expect([panel.text.includes(tunnel), (await first.run('game turn')).text.includes(tunnel)]).toEqual([
      false,
      true,
    ]);
  });

  test('shows a waiting player their own hand and moves, with nothing to press that plays', async () => {
    const { second } = await arranged();
    const waiting = await second.run('game turn');
    expect(waiting.text).toMatch(/not your turn[\s\S]*Hat\s×1\n.*you could play: 🎩\s0→5 · .*↩️\s19→18/);
    expect(pictureOf(waiting).scene.view.hands).toEqual([null, ['hat']]);
    expect(labelsOf(waiting)).toEqual(expect.not.arrayContaining([expect.stringContaining('→')]));
  });

  test('previews the third action without drawing, and plays it only when confirmed', async () => {
    const { app, first, second, panel, position } = await arranged();
    const posted = app.messages().length;
    const third = await first.press(await first.press(panel, '🗝️ 0→3'), '💀 0→1');
    const preview = await first.press(third, /18→17/);
    expect(pictureOf(preview).scene.view).toMatchObject({ hands: [['skull'], null], handSizes: [3, 1] });
    expect(await position()).toMatchObject({ turn: 0, actionsTaken: 2 });
    expect(labelsOf(await first.press(preview, 'Go back'))).toContain('Undo');
    expect(app.messages()).toHaveLength(posted);

    await first.press(preview, 'Confirm');
    expect(app.messages()).toHaveLength(posted + 1);
    expect(app.last().pings).toEqual([second.id]);
    expect(app.last().text).toMatch(/🗝️\s0→3 · 💀\s0→1 · ↩️\s18→17\s\+2\n/);
    expect(pictureOf(app.last()).scene.view.hands).toEqual([null, null]);
  });

  test('confirms ending a turn early', async () => {
    const { first, panel, position } = await arranged();
    const asked = await first.press(await first.press(panel, '🗝️ 0→3'), 'End turn');
    expect(asked.text).toContain('2 actions unused');
    await first.press(asked, 'Confirm');
    expect((await position()).turn).toBe(1);
  });

  test('offers only a pass to a player who cannot act', async () => {
    const { first, panel, position } = await arranged(
      {},
      { pirates: [Array(6).fill(0), PIRATES[1]], hands: [[], []] },
    );
    expect([panel.rows.length, labelsOf(panel)[0]]).toEqual([1, 'Pass']);
    await first.press(await first.press(panel, 'Pass'), 'Confirm');
    expect((await position()).hands[0]).toHaveLength(1);
  });

  test('plays a double click once, and offers the current controls', async () => {
    const { first, panel, position } = await arranged();
    const replies = await Promise.all([1, 2].map(() => first.press(panel, '💀 0→1')));
    expect((await position()).actionsTaken).toBe(1);
    const stale = replies.filter(({ text }) => text.includes('out of date'));
    expect(stale).toHaveLength(1);
    expect(labelsOf(stale[0])).toContain('💀 0→7');
  });

  test('plays a request that arrives twice once', async () => {
    const { first, position } = await arranged();
    const again = () => first.run('cartagena forward', { card: 'skull', from: 0 }, 'same');
    await Promise.all([again(), again()]);
    expect((await again()).text).toContain('Action 2 of 3');
    expect((await position()).actionsTaken).toBe(1);
  });

  test('works after a restart in mid-turn', async () => {
    const { app, first, panel, position } = await arranged();
    const second = await first.press(panel, '🗝️ 0→3');
    await app.restart();
    await first.press(second, 'Undo');
    expect((await position()).pirates).toEqual(PIRATES);
  });

  test('opens with what has happened since the last turn, even from an old message', async () => {
    const { app, first } = await duel();
    const oldMessage = app.last();
    await playTurn(app);
    await playTurn(app);
    const { text } = await first.press(oldMessage, 'Take your turn');
    expect(text).toContain('out of date');
    expect(text).toContain(`-# ${app.last().text.split('\n')[1]}\n`);
  });

  test('puts the story of several rounds above the picture, so that a phone shows the board with the moves', async () => {
    const { app, first } = await duel({ 'turn-time': '1h' }, { pictures: true });
    for (let missed = 0; missed < 2; missed++) {
      await app.wait(HOUR);
      await playTurn(app);
    }
    const [story, ...rest] = (await first.run('game turn')).blocks;
    expect(story.text).toContain('The game so far');
    expect(story.text.split('\n')).toHaveLength(5);
    expect(rest[0].kind).toBe('files');
    expect(fitsPhone({ blocks: rest })).toBe(true);
  });
});

describe('undo', () => {
  test('takes back moves, but not past a draw from the deck', async () => {
    const { first, position } = await arranged();
    expect((await first.run('game undo')).text).toContain('nothing to undo');
    const drew = await first.run('cartagena back', { from: 18 });
    expect(labelsOf(drew)).not.toContain('Undo');
    const afterDraw = await position();
    await first.run('cartagena forward', { card: 'key', from: 0 });
    await first.run('game undo');
    expect(await position()).toEqual(afterDraw);
    expect((await first.run('game undo')).text).toContain('revealed something new');
  });

  test('takes back a draw from the open row, unless it laid a new one', async () => {
    const { first, position } = await arranged({ mode: 'tortuga' }, { row: ['hat', 'key', 'bottle'] });
    await first.run('cartagena back', { from: 18 });
    await first.run('game undo');
    expect((await position()).row).toEqual(['hat', 'key', 'bottle']);
    await first.run('cartagena back', { from: 18 });
    await first.run('cartagena back', { from: 17 });
    expect((await first.run('game undo')).text).toContain('revealed something new');
  });

  test('leaves the action out of the record', async () => {
    const { maker, first } = await arranged();
    await first.run('cartagena forward', { card: 'key', from: 0 });
    await first.run('game undo');
    await first.run('cartagena forward', { card: 'skull', from: 0 });
    expect((await maker.run('game export')).text).toContain('would show the deck');
    await maker.press(await maker.run('game cancel'), 'Cancel the game');
    const { files } = await maker.run('game export');
    expect(JSON.parse(files[0].data).actions).toEqual([{ do: 'forward', card: 'skull', from: 0 }]);
  });
});

describe('slash commands', () => {
  test('suggest only legal choices, with their outcome, and nothing to anyone else', async () => {
    const { first, second } = await arranged();
    expect(await first.suggest('cartagena forward', 'card', { card: 'k' })).toEqual([
      { name: 'Key: 0→3, 9→15, 18→21', value: 'key' },
    ]);
    expect(await first.suggest('cartagena forward', 'from', { card: 'skull', from: '1' })).toEqual([
      { name: 'Skull: 18→25', value: 18 },
    ]);
    expect(await first.suggest('cartagena back', 'from')).toEqual([{ name: 'Back 18→17 +2', value: 18 }]);
    expect(await second.suggest('cartagena forward', 'card')).toEqual([]);
  });

  test.each([' KEY ', 'Ключ', 'Key: 0→3, 9→15'])('take %j for a key', async (card) => {
    const { first, position } = await arranged();
    await first.run('cartagena forward', { card, from: 9 });
    expect((await position()).discards).toEqual(['key']);
  });

  test('refuse in a sentence, and change nothing', async () => {
    const { app, first, second, panel } = await arranged();
    const stranger = app.person('Stranger');
    const before = [await app.table(), app.sent.length];
    const refusals = [
      [await second.run('cartagena end'), `**${first.name}** is to play`],
      [await second.press(panel, '🗝️ 0→3'), 'not your turn'],
      [await stranger.press(app.last(), 'Take your turn'), 'not playing'],
      [await stranger.run('game hand'), 'not playing'],
      [await stranger.run('game cancel'), 'maker or a moderator'],
      [
        await first.run('cartagena forward', { card: 'hat', from: 0 }),
        'that card (Hat). Your hand: Skull ×2, Key ×1.',
      ],
      [await first.run('cartagena forward', { card: 'parrot', from: 0 }), 'no such card'],
      [await first.run('cartagena forward', { card: 'key', from: 4 }), 'Yours are on 0, 9, 18'],
      [await first.run('cartagena back', { from: 9 }), 'cannot move back'],
      [await first.run('cartagena end'), 'at least one action'],
      [await first.run('game hint'), 'without hints'],
      [await first.in({ channelId: '7' }).run('cartagena end'), 'no game in this channel'],
    ];
    for (const [reply, why] of refusals) {
      expect(reply.text).toContain(why);
      expect(reply.files).toEqual([]);
    }
    expect([await app.table(), app.sent.length]).toEqual(before);
  });

  test('show a spectator just what the channel sees', async () => {
    const { app, first } = await arranged();
    await first.run('cartagena back', { from: 18 });
    const { scene } = pictureOf(await app.person('Stranger').run('game board'));
    expect(scene.view).toMatchObject({ seat: null, hands: [null, null] });
    expect(scene.events).toEqual([{ type: 'back', seat: 0, from: 18, to: 17, drew: 2 }]);
  });

  test('page through the history', async () => {
    const { app, first } = await duel();
    for (let turn = 0; turn < 13; turn++) await playTurn(app);
    const numbers = ({ text }) => [...text.matchAll(/^`(\d+)\.`/gm)].map(([, number]) => Number(number));
    const latest = await first.run('game history');
    expect(numbers(latest)).toEqual([13]);
    expect(numbers(await first.press(latest, /Earlier/))).toEqual([7, 8, 9, 10, 11, 12]);
    expect(numbers(await first.press(latest, /First/))).toEqual([1, 2, 3, 4, 5, 6]);
  });
});
