import { describe, expect, test } from 'vitest';
import { HOUR } from '../../src/time-units.js';
import { playFirstRound, playRatedGames, playTurn, winNow } from '../support/app/cartagena-play.js';
import { confirmed } from '../support/app/managing.js';
import { CHANNEL, labelsOf, openTestApp } from '../support/app/test-app.js';

const BOARD = '700';
const picked = (channelId) => ({ channelId, channelName: '' });

async function serverWith(settings = {}) {
  const app = openTestApp();
  const manager = app.person('Manager', { managesServer: true });
  await manager.run('server settings', settings);
  return { app, manager, ann: app.person('Ann'), bob: app.person('Bob') };
}

describe('/server settings', () => {
  test('and the bans are for those with Manage Server, by command and by button', async () => {
    const { app, manager, ann } = await serverWith();
    const moderator = app.person('Moderator', { isModerator: true });
    const replies = [
      await moderator.run('server settings', { threads: true }),
      await moderator.press(await manager.run('server settings'), 'Tables'),
      await moderator.run('server ban', { player: ann.user }),
      await moderator.run('server unban', { player: ann.user }),
      await manager.in({ channelId: null }).run('server settings'),
    ];
    for (const { text } of replies) expect(text).toContain('**Manage Server**');
    expect((await ann.run('cartagena new')).text).toContain('Your table is open. Friends');
  });

  test('gives new tables on that server their language and time, unless `new` says otherwise', async () => {
    const { app, ann } = await serverWith({ language: 'uk', 'turn-time': '2h' });
    await ann.run('cartagena new');
    await ann.in({ channelId: '200' }).run('cartagena new', { language: 'ru', 'turn-time': 'off' });
    await ann.in({ channelId: '300', serverId: '901' }).run('cartagena new');
    expect(await Promise.all([CHANNEL, '200', '300'].map(app.table))).toMatchObject([
      { language: 'uk', turnTime: 2 * HOUR },
      { language: 'ru', turnTime: null },
      { language: 'en', turnTime: 48 * HOUR },
    ]);
  });

  test('changes nothing if one of its options is bad', async () => {
    const { manager } = await serverWith();
    expect((await manager.run('server settings', { language: 'uk', 'turn-time': 'soon' })).text).toContain(
      'could not read',
    );
    expect((await manager.run('server settings')).text).toContain('That of the table’s maker');
  });

  test('keeps tables to some channels and their threads, and names them elsewhere', async () => {
    const { app, manager, ann, bob } = await serverWith({ 'allow-channel': picked('200') });
    await manager.in({ channelId: '300' }).press(await manager.run('server settings'), 'Tables here too');
    expect((await ann.run('cartagena new')).text).toContain('only in <#200>, <#300>');
    await ann.in({ channelId: '200' }).run('cartagena new');
    const there = bob.in({ channelId: '200' });
    expect((await there.press(await there.run('cartagena new'), 'Open a thread')).text).toContain(
      'thread of its own',
    );
    await manager.run('server settings', { clear: 'channels' });
    await ann.run('cartagena new');
    expect(await app.table()).not.toBeNull();
  });

  test('gives each game a thread, with a name of its own', async () => {
    const { app, ann } = await serverWith({ threads: true });
    await ann.run('cartagena new');
    expect((await ann.run('cartagena new', { 'invite-only': true })).text).toContain('`/game invite`');
    expect(app.chat.threads.map(({ name }) => name)).toEqual(
      [1, 2].map((number) => `Cartagena · Jamaica · Table ${number} · Ann`),
    );
    expect(await app.table()).toBeNull();
  });

  test('keeps old boards', async () => {
    const { app, ann, bob } = await serverWith({ 'keep-boards': true });
    await app.begin('cartagena', {}, [ann, bob]);
    await playFirstRound(app);
    const turns = app.messages().filter(({ files }) => files.length > 0);
    expect(turns).toHaveLength(3);
  });
});

describe('a ban', () => {
  test('frees every seat on that server, keeps the person out whatever they erase, and can be lifted', async () => {
    const { app, manager, ann, bob } = await serverWith();
    const elsewhere = bob.in({ channelId: '300', serverId: '901' });
    await app.begin('cartagena', {}, [ann, bob]);
    await ann.in({ channelId: '200' }).run('cartagena new');
    await bob.in({ channelId: '200' }).run('game join');
    await elsewhere.run('cartagena new');
    const { question } = await confirmed(manager, 'server ban', { player: bob.user });
    expect(question).toMatch(/this ends: <#100>\n.*without them: <#200>$/);
    expect((await app.table()).status).toBe('cancelled');
    expect((await bob.run('game list')).text).toContain('**1 table**');

    await confirmed(bob, 'forget');
    expect((await bob.run('game join')).text).toContain('keep you from its tables');
    expect((await bob.in({ channelId: '400' }).run('voyage new', { variant: 'race' })).text).toContain(
      'keep you from',
    );
    expect((await ann.in({ channelId: '200' }).run('game invite', { player: bob.user })).text).toContain(
      'is banned',
    );
    expect((await manager.run('server unban', { player: bob.user })).text).toContain('may play');
    expect((await manager.run('server unban', { player: bob.user })).text).toContain('is not banned');
    expect((await bob.in({ channelId: '400' }).run('cartagena new')).text).toContain('Your table is open');
  });

  test('is no way to beat a rival', async () => {
    const { app, manager, ann } = await serverWith();
    await app.begin('cartagena', {}, [manager, ann]);
    await playFirstRound(app);
    expect((await confirmed(manager, 'server ban', { player: ann.user })).text).toMatch(
      /^[^\n]*\nThey keep their seat/,
    );
    expect((await ann.run('game hand')).text).toContain('Your hand');
  });

  test('does nothing until a manager confirms it, and tells the person once a day at most', async () => {
    const { app, manager, ann, bob } = await serverWith();
    const question = await manager.run('server ban', { player: bob.user });
    expect((await ann.press(question, 'Ban')).text).toContain('Manage Server');
    expect((await bob.run('cartagena new')).text).toContain('Your table is open');
    for (const wait of [0, HOUR, 23 * HOUR]) {
      await app.wait(wait);
      await manager.press(question, 'Ban');
      await manager.run('server unban', { player: bob.user });
    }
    expect(bob.dms().map(({ text }) => text)).toEqual(
      Array(2).fill(expect.stringContaining('**Harbour 900** has banned you')),
    );
    await ann.run('game settings', { dms: 'off' });
    expect((await confirmed(manager, 'server ban', { player: ann.user })).text).toContain(
      'could not tell them',
    );
    expect(ann.dms()).toEqual([]);
  });

  test('takes the person off the top ten until it is lifted, and offers them no Join', async () => {
    const { app, manager, ann, bob } = await serverWith();
    await playRatedGames(app, bob, ann, 3);
    await ann.run('cartagena new');
    const seen = async () => [
      /🥇 (\w+)/u.exec((await ann.run('game stats')).text)[1],
      ...[...labelsOf(await bob.run('game tables')), ...labelsOf(await bob.run('game board'))].filter(
        (label) => label.startsWith('Join'),
      ),
    ];
    await confirmed(manager, 'server ban', { player: bob.user });
    expect(await seen()).toEqual(['Ann']);
    await manager.run('server unban', { player: bob.user });
    expect(await seen()).toEqual(['Bob', expect.stringContaining('Table 4'), 'Join']);
  });

  test('is listed for managers, without the name of someone who erased their data, and can be lifted there', async () => {
    const { app, manager, ann, bob } = await serverWith();
    expect((await manager.run('server bans')).text).toBe('Nobody is banned here.');
    for (const { user } of [ann, bob]) {
      await confirmed(manager, 'server ban', { player: user });
      await app.wait(HOUR);
    }
    await confirmed(ann, 'forget');
    const list = await manager.run('server bans');
    expect(list.text).toBe(
      `**Banned here: 2**\n\`1.\` <@${bob.id}>\n\`2.\` Someone whose name is not stored`,
    );
    for (const reply of [await bob.run('server bans'), await bob.press(list, 'Lift ban 1')])
      expect(reply.text).toMatch(/^That is for those with \*\*Manage Server[^@]*$/);
    expect((await manager.press(list, 'Lift ban 2')).text).toMatch(/may play[\s\S]*Banned here: 1/);
    expect((await ann.run('cartagena new')).text).toContain('Your table is open');
    expect((await bob.run('game join')).text).toContain('keep you from');
  });
});

describe('the notice board', () => {
  const linesOf = (app) => app.messages(BOARD).slice(1);

  test('has a line for a lobby that is kept current and can be joined, and one for the result', async () => {
    const { app, ann, bob } = await serverWith({ 'notice-board': picked(BOARD) });
    await ann.run('cartagena new');
    await bob.in({ channelId: BOARD }).press(linesOf(app)[0], 'Join');
    expect(linesOf(app)).toMatchObject([
      { text: expect.stringContaining('2 of 5 seats · Ann, Bob'), silent: true },
    ]);
    await ann.run('game start');
    await playTurn(app);
    const winner = await winNow(app);
    expect(linesOf(app).map(({ text }) => text)).toEqual([
      expect.stringContaining('the game has begun'),
      expect.stringMatching(new RegExp(`${winner.name}\\*\\* wins!.*<#${CHANNEL}>[\\s\\S]*rating`)),
    ]);
    expect(labelsOf(linesOf(app)[0])).toEqual([]);
  });

  test('gets the lobbies that are open already, but none by invitation or out of its readers’ sight', async () => {
    const { app, manager, ann } = await serverWith();
    app.chat.privateChannels.set('300', [ann.id]);
    await ann.run('cartagena new');
    await ann.in({ channelId: '200' }).run('cartagena new', { 'invite-only': true });
    await ann.in({ channelId: '300' }).run('cartagena new');
    await manager.run('server settings', { 'notice-board': picked(BOARD) });
    expect(linesOf(app)).toMatchObject([{ text: expect.stringContaining(`<#${CHANNEL}>`) }]);
  });

  test('is refused if the bot cannot post there, and holds up no game if that happens later', async () => {
    const { app, manager, ann, bob } = await serverWith({ 'notice-board': picked(BOARD) });
    for (const id of [BOARD, '701']) app.obstacles.set(id, { kind: 'no-access' });
    expect((await manager.run('server settings', { 'notice-board': picked('701') })).text).toContain(
      'cannot post',
    );
    const [first] = await app.begin('cartagena', {}, [ann, bob]);
    expect(app.last().pings).toEqual([first.id]);
  });
});
