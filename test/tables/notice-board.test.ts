import { describe, expect, test } from 'vitest';
import { readServerSettings } from '../../src/servers/settings.js';
import { DAY, MINUTE } from '../../src/time-units.js';
import { playTurn, winNow } from '../support/app/cartagena-play.js';
import { CHANNEL, openTestApp, SERVER } from '../support/app/test-app.js';

const BOARD = '700';

async function lobbyOnBoard() {
  const app = openTestApp();
  const manager = app.person('Manager', { managesServer: true });
  await manager.run('server settings', { 'notice-board': { channelId: BOARD, channelName: '' } });
  const [ann, bob] = [app.person('Ann'), app.person('Bob')];
  await ann.run('cartagena new');
  const lines = () => app.messages(BOARD).slice(1);
  expect(lines()).toHaveLength(1);
  const hide = () => app.chat.privateChannels.set(CHANNEL, [ann.id, bob.id]);
  return { app, ann, bob, lines, hide };
}

describe('when a table’s channel is made private', () => {
  test('its lobby’s line goes by itself', async () => {
    const { app, lines, hide } = await lobbyOnBoard();
    await app.wait(10 * MINUTE);
    expect(lines()).toHaveLength(1);
    hide();
    await app.wait(10 * MINUTE);
    expect(lines()).toEqual([]);
  });

  test('its line never tells of the next player, and is back once the channel is public', async () => {
    const { app, bob, lines, hide } = await lobbyOnBoard();
    hide();
    await bob.run('game join');
    expect(lines()).toEqual([]);
    app.chat.privateChannels.clear();
    await app.person('Cy').run('game join');
    expect(lines()).toHaveLength(1);
  });

  test('the lines of its start and its result go too', async () => {
    const { app, ann, bob, lines, hide } = await lobbyOnBoard();
    await bob.run('game join');
    await ann.run('game start');
    await playTurn(app);
    await winNow(app);
    expect(lines()).toHaveLength(2);
    hide();
    await app.wait(DAY);
    expect(lines()).toEqual([]);
  });
});

test('a lobby whose channel is deleted loses its line', async () => {
  const { app, bob, lines } = await lobbyOnBoard();
  app.obstacles.set(CHANNEL, { kind: 'channel-gone' });
  await bob.in({ channelId: BOARD }).press(lines()[0], 'Join');
  expect(lines()).toEqual([]);
});

test('a board that is deleted under a line is turned off', async () => {
  const { app, bob } = await lobbyOnBoard();
  app.obstacles.set(BOARD, { kind: 'channel-gone' });
  await bob.run('game join');
  expect(await readServerSettings(app.store, SERVER)).toMatchObject({ noticeBoard: null });
});
