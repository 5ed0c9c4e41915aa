import { describe, expect, test } from 'vitest';
import { range } from '../../src/lists.js';
import { DAY } from '../../src/time-units.js';
import { duel, playTurn, winNow } from '../support/app/cartagena-play.js';
import { CHANNEL, controlsOf, labelsOf, openTestApp, SERVER } from '../support/app/test-app.js';

const inDm = (player) => player.in({ channelId: null });
const lastDms = (players) => players.map((player) => player.dms().at(-1)?.text);
const both = (text) => Array(2).fill(expect.stringContaining(text));

async function deletedChannel(options = {}) {
  const game = await duel({ mode: 'tortuga', ...options });
  game.app.obstacles.set(CHANNEL, { kind: 'channel-gone' });
  return { ...game, maker: inDm(game.maker), guest: inDm(game.guest), players: [game.maker, game.guest] };
}

describe('a game whose channel is deleted', () => {
  test('tells every player of a pause, a resume and a cancel, and then gives its record', async () => {
    const { app, maker, guest, players } = await deletedChannel();
    await maker.press(await maker.run('game pause'), 'Pause the game');
    expect(lastDms(players)).toEqual(both('has paused the game'));
    await maker.press(await maker.run('game resume'), 'Resume the game');
    expect(
      guest
        .dms()
        .map(({ text }) => text)
        .join(),
    ).toContain('has resumed the game');
    await playTurn(app);
    await maker.press(await maker.run('game cancel'), 'Cancel the game');
    expect(lastDms(players)).toEqual(both('has been deleted.\n**Host** has cancelled the game.'));
    expect(lastDms(players).join()).not.toMatch(/goes on here|discord\.com/);
    expect(JSON.parse((await guest.run('game export')).files[0].data).actions).not.toEqual([]);
    expect(app.logs).toHaveLength(1);
  });

  test('tells the others who has left, with no button to join', async () => {
    const app = openTestApp();
    const [maker, guest] = [app.person('Host'), app.person('Guest')];
    await app.begin('cartagena', { mode: 'tortuga' }, [maker, guest, app.person('Third')]);
    app.obstacles.set(CHANNEL, { kind: 'channel-gone' });
    await guest.press(await guest.run('game leave'), 'Leave the game');
    const news = maker.dms().filter(({ text }) => text.includes('**Guest** has left'));
    expect(news.map(labelsOf)).toEqual([[]]);
  });

  test('sends its result, replay and record to each player once, and can be reviewed', async () => {
    const { app, maker, guest, players } = await deletedChannel();
    await guest.run('game settings', { notify: 'both' });
    await winNow(app);
    await app.wait(2 * DAY);
    const files = players.map((player) =>
      player.dms().map(({ files }) => files.map(({ name }) => name.split('.')[1])),
    );
    expect(files).toEqual(Array(2).fill([['png'], ['gif', 'json']]));
    expect((await maker.run('game history')).text).toContain('History');
    expect((await maker.run('game review')).text).toContain('no review for this game');
  });

  test('has a rematch that is set up, changed, started and played by DM', async () => {
    const { app, maker, guest, players } = await deletedChannel();
    await winNow(app);
    const before = guest.dms().length;
    await maker.press(maker.dms().at(-2), 'Rematch');
    expect(guest.dms().slice(before)).toMatchObject([{ text: expect.stringContaining('offers a rematch') }]);
    await maker.run('game add-bot', { level: 'easy' });
    await guest.press(guest.dms().at(-1), 'Accept');
    expect((await app.table()).players).toHaveLength(3);
    const mover = await app.mover();
    expect((await inDm(mover).press(mover.dms().at(-1), 'Take your turn')).text).toContain('Action 1 of 3');
    expect(
      players.flatMap((player) => player.dms()).filter(({ text }) => text.includes('has begun. Turn')),
    ).toHaveLength(1);
  });

  test.each([
    ['leave', 'Leave the game', 'cancelled'],
    ['cancel', 'Cancel the game', 'cancelled'],
  ])('takes `/game %s` from someone who is also at another table', async (word, label, status) => {
    const { app, maker } = await deletedChannel();
    await app.begin('voyage', { variant: 'race' }, [maker.in({ channelId: '200' }), 'easy']);
    const other = await app.table('200');
    const question = await maker.press(await maker.run(`game ${word}`), /#deck-100/);
    expect(question.text).toContain('#deck-100');
    await maker.press(question, label);
    const table = await app.table();
    expect([table.status, table.play.departed.length]).toEqual([status, Number(word === 'leave')]);
    expect(await app.table('200')).toEqual(other);
  });

  test('takes a move by slash command if no other table waits for that player', async () => {
    const { app, first, second } = await deletedChannel();
    await app.begin('cartagena', {}, [first.in({ channelId: '200' }), second.in({ channelId: '200' })]);
    if ((await app.mover('200')).id === first.id) await playTurn(app, '200');
    const [{ value: card }] = await inDm(first).suggest('cartagena forward', 'card');
    expect((await inDm(first).run('cartagena forward', { card, from: 0 })).text).toMatch(
      /#deck-100[\s\S]*Action 2/,
    );
  });
});

test('a lobby whose channel is deleted goes on by DM', async () => {
  const app = openTestApp();
  const host = app.person('Host');
  await host.run('cartagena new');
  app.obstacles.set(CHANNEL, { kind: 'channel-gone' });
  await inDm(host).run('game add-bot');
  await inDm(host).press(host.dms()[0], 'Start');
  expect((await app.table()).status).toBe('playing');
});

describe('the menu of tables in a DM', () => {
  test('has pages, and keeps the subcommand’s option', async () => {
    const app = openTestApp();
    const host = app.person('Host');
    for (const index of range(26)) {
      await host.in({ channelId: `${300 + index}` }).run('cartagena new');
      await app.wait(1);
    }
    const menu = await inDm(host).run('game add-bot', { level: 'hard' });
    expect(controlsOf(menu)[0].options).toHaveLength(25);
    await inDm(host).press(await inDm(host).press(menu, /Next/), /#deck-300/);
    expect((await app.table('300')).players[1].level).toBe('hard');
  });

  test('gives a stranger who names a table no more than that table’s channel would', async () => {
    const { app } = await duel();
    const before = await app.table();
    const stranger = inDm(app.person('Stranger'));
    for (const name of ['hand', 'turn', 'hint', 'export', 'cancel', 'leave', 'undo', 'start']) {
      const reply = await stranger.send({ kind: 'control', id: `which:::${name},`, value: before.id });
      expect([reply.files, labelsOf(reply).filter((label) => /Cancel|Leave/.test(label))]).toEqual([[], []]);
    }
    expect(await app.table()).toEqual(before);
  });
});

describe('a deleted channel', () => {
  const picked = (channelId) => ({ channelId, channelName: '' });

  async function serverWith(settings) {
    const app = openTestApp();
    const manager = app.person('Manager', { managesServer: true });
    await manager.run('server settings', settings);
    return { app, manager, ann: app.person('Ann') };
  }

  test('that was the only one allowed sends nobody there, also if the bot did not hear of it', async () => {
    const { app, ann } = await serverWith({ 'allow-channel': picked('200') });
    expect((await ann.run('cartagena new')).text).toContain('<#200>');
    app.obstacles.set('200', { kind: 'channel-gone' });
    expect((await ann.run('cartagena new')).text).toContain('Your table is open');
  });

  test('is not shown in the server’s settings, and a hidden one is', async () => {
    const { app, manager } = await serverWith({
      'allow-channel': picked('200'),
      'notice-board': picked('700'),
    });
    app.obstacles.set('700', { kind: 'channel-gone' });
    app.obstacles.set('200', { kind: 'no-access' });
    expect((await manager.run('server settings')).text).toMatch(/only in <#200>[\s\S]*No notice board/);
  });

  test('takes its tables and those of its threads off the server’s list, and their links off a player’s', async () => {
    const { app, ann } = await serverWith({});
    await app.begin('cartagena', {}, [ann, app.person('Bob')]);
    await ann.press(await ann.run('cartagena new'), 'Open a thread');
    await ann.in({ channelId: '200' }).run('cartagena new');
    await app.noteDeletedChannel(SERVER, CHANNEL);
    const elsewhere = ann.in({ channelId: '300' });
    expect((await elsewhere.run('game tables')).text.match(/Table \d/g)).toEqual(['Table 3']);
    const { text } = await elsewhere.run('game list');
    expect([text.match(/by DM/g).length, text.match(/discord\.com/g).length]).toEqual([2, 1]);
  });
});
