import { describe, expect, test } from 'vitest';
import { range } from '../../src/lists.js';
import { HOUR, MINUTE, SECOND } from '../../src/time-units.js';
import { duel, playTurn, winNow } from '../support/app/cartagena-play.js';
import { leave } from '../support/app/managing.js';
import { recordingChat } from '../support/app/recording-chat.js';
import { CHANNEL, labelsOf, openTestApp } from '../support/app/test-app.js';

const boardsIn = (messages) => messages.filter(({ files }) => files.some(({ name }) => name === 'board.png'));
const playTurns = async (app, count) => {
  for (const _ of range(count)) await playTurn(app);
};

describe('a turn message', () => {
  test('shrinks to its line of story when the next is posted', async () => {
    const { app } = await duel();
    await playTurns(app, 1);
    const story = app.last().text.split('\n')[1];
    await playTurns(app, 4);
    const [, first, second, ...later] = app.messages();
    expect([first, second]).toMatchObject([
      { text: 'The game begins!', files: [], rows: [] },
      { text: story, files: [], rows: [] },
    ]);
    expect(story).toMatch(/ — .*→/);
    expect(boardsIn(app.messages())).toEqual([app.last()]);
    expect(later.flatMap(labelsOf)).toEqual(['Take your turn']);
  });

  test('that told no story keeps its number', async () => {
    const { app, maker } = await duel({ hints: true });
    await playTurns(app, 1);
    for (const command of ['pause', 'resume']) {
      const question = await maker.run(`game ${command}`);
      await maker.press(question, new RegExp(command, 'i'));
    }
    const reopened = app.messages().length - 1;
    await playTurns(app, 1);
    expect(app.messages()[reopened].text).toBe('-# Turn 2');
  });

  test('by DM shrinks too', async () => {
    const { app, second } = await duel({ mode: 'tortuga' });
    await second.run('game settings', { notify: 'dm' });
    await playTurns(app, 5);
    expect(second.dms()).toHaveLength(3);
    expect(boardsIn(second.dms())).toEqual([second.dms().at(-1)]);
  });

  test('shrinks when the game ends, and the result has the winner and the standings', async () => {
    const { app } = await duel();
    const winner = await winNow(app);
    const [result, replay] = app.messages().slice(-2);
    expect(boardsIn(app.messages())).toEqual([result]);
    expect(result.text).toMatch(new RegExp(`### 🏆 .*${winner.name}.* wins!\\n🥇 .*6 of 6.*\\n🥈 `));
    expect([result.silent, replay.silent]).toEqual([undefined, true]);
  });
});

test('an edit that was put off for a second does not wait for minutes after the clock is set back', async () => {
  const { app } = await duel({ mode: 'tortuga' });
  app.chat.messenger.delayFor = () => 1000;
  await playTurn(app);
  app.chat.messenger.delayFor = () => 0;
  app.now -= 5 * 60_000;
  await playTurn(app);
  expect(app.messages().filter(({ files }) => files.length > 0)).toHaveLength(1);
});

describe('the hand in Jamaica', () => {
  test('is taken away from someone who leaves, and is the same message when they are back', async () => {
    const app = openTestApp();
    const [first] = await app.begin(
      'cartagena',
      {},
      ['Ann', 'Bob', 'Cy'].map((name) => app.person(name)),
    );
    await leave(first);
    await playTurn(app);
    expect(first.dms()).toMatchObject([
      { text: expect.stringContaining('no longer have a seat'), files: [], rows: [] },
    ]);
    await first.run('game join');
    expect(first.dms()).toMatchObject([{ text: expect.stringContaining('Your hand') }]);
  });

  test('is one silent DM that follows the game, and is edited only after its own player’s turn', async () => {
    const { app, first, second } = await duel();
    for (const turn of range(13)) {
      for (const player of [first, second]) {
        const [dm, ...others] = player.dms();
        expect([dm.silent, others]).toEqual([true, []]);
        expect(dm.text).toContain((await player.run('game hand')).text);
        expect(labelsOf(dm)).toEqual(['Open the game']);
      }
      const waiting = turn % 2 === 0 ? second : first;
      const before = JSON.stringify(waiting.dms());
      await playTurn(app);
      expect(JSON.stringify(waiting.dms())).toBe(before);
    }
    const notifications = app.sent.filter(
      ({ silent, to, asPosted }) => !silent && (to !== CHANNEL || asPosted.pings.length > 0),
    );
    // One for each turn that has opened.
    expect(notifications).toHaveLength(14);
  });

  test('loses its button when the game is over', async () => {
    const { app } = await duel();
    const [dm] = (await winNow(app)).dms();
    expect([dm.text, labelsOf(dm)]).toEqual([expect.stringContaining('The game is over.'), []]);
  });

  test('is sent again if its message is gone', async () => {
    const { app, first } = await duel();
    first.dms()[0].id = 'gone';
    await playTurns(app, 2);
    expect(first.dms()).toHaveLength(2);
    expect(first.dms()[1].text).toContain((await first.run('game hand')).text);
  });
});

describe('edits', () => {
  test('that fail hold up no new message, and are tried ever less often until they succeed', async () => {
    const chat = recordingChat();
    const { edit, editDirect } = chat.messenger;
    const { app, second } = await duel({}, { chat });
    await second.run('game settings', { notify: 'both' });
    let tries = 0;
    const fail = async () => {
      tries++;
      throw new Error('Too many edits of old messages');
    };
    Object.assign(chat.messenger, { edit: fail, editDirect: fail });
    await playTurns(app, 3);
    expect([boardsIn(app.messages()).length, boardsIn(second.dms()).length]).toEqual([4, 2]);
    for (const _ of range(60)) await app.wait(MINUTE);
    // Three lanes. Each doubles its wait from a second up to ten minutes.
    expect(tries).toBeLessThan(3 * 15);

    Object.assign(chat.messenger, { edit, editDirect });
    await app.restart();
    await app.wait(HOUR);
    expect([boardsIn(app.messages()).length, boardsIn(second.dms()).length]).toEqual([1, 1]);
    expect(second.dms()[0].text).toContain((await second.run('game hand')).text);
  });

  test('wait while the rate limit is needed for new messages', async () => {
    const chat = recordingChat();
    const { app } = await duel({}, { chat });
    chat.messenger.delayFor = () => 5 * SECOND;
    await playTurns(app, 2);
    chat.messenger.delayFor = () => 0;
    await app.wait(4 * SECOND);
    expect(boardsIn(app.messages())).toHaveLength(3);
    await app.wait(SECOND);
    expect(boardsIn(app.messages())).toHaveLength(1);
  });
});
