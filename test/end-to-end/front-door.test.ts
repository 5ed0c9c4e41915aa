import { expect, it } from 'vitest';
import { inviteLink } from '../../src/discord/application.js';
import { range } from '../../src/lists.js';
import { setApplication } from '../stand-in/doctor-routes.js';
import { turnNumber } from '../support/game-driver.js';
import { until } from '../support/until.js';
import { setUpEndToEnd } from './set-up.js';

const isMove = ({ custom_id, disabled }) => custom_id.startsWith('play:') && !disabled;

it('leads from the invite link to games against the computer and a friend', async () => {
  const { discord, server, channel, users, createBot } = await setUpEndToEnd();
  const [blue, red, yellow, green, stranger] = users;
  setApplication(discord, { owner: blue });
  server.outsiders.add(stranger.id);
  server.removeBot();
  const bot = await createBot().start();
  expect(bot.stderr).toContain(`\n${inviteLink(discord.applicationId)}\n`);

  // The first try arrives, and every answer to it is lost.
  discord.faults.fail('post', 'done-then-502', 3);
  server.addBot();
  await until('another try', () => discord.callsTo('post').some(({ status }) => status === 200));
  expect(channel.posts).toHaveLength(1);
  const [welcome] = channel.posts;
  expect(welcome.text).toMatch(/<\/play:\d+>/);

  const panel = await blue.press(welcome, /Play/);
  await blue.press(panel, 'Play the computer');
  do
    await blue.press(
      panel,
      (panel.buttons.find(({ label }) => /Confirm/.test(label)) ?? panel.buttons.find(isMove)).label,
    );
  while (!/Action.1.of.3/.test(panel.text));
  expect(panel.text).toMatch(/Computer \(easy\)\*\* —/);
  expect([panel.viewer, channel.messages.length]).toEqual([blue, 2]);

  const home = await red.press(welcome, /Play/);
  const form = await red.openForm(home, 'New game');
  for (const _ of range(2)) {
    expect(await red.submit(form, { 'Time for a turn': '12 hours' })).toBe(home);
    expect(home.text).toContain('Your table is open');
  }
  expect((await until('the lobby', () => channel.posts[1])).text).toMatch(/12.hours/);

  const duel = server.addChannel('duel');
  await yellow.useApp(duel, 'Challenge', green);
  const invitation = await until('the invitation', () => duel.posts[0]);
  await green.press(invitation, /Accept/);
  const turn = await until('the first turn', () => duel.posts.find((post) => turnNumber(post) === 0));
  const pinging = [...channel.posts, ...duel.posts, ...blue.dm.posts].filter(
    ({ pinged }) => pinged.length > 0,
  );
  expect(pinging.map(({ id, pinged }) => [id, pinged])).toEqual([
    [invitation.id, [green.id]],
    [turn.id, [expect.toBeOneOf([yellow.id, green.id])]],
  ]);

  const direct = await red.press(await red.command(red.dm, 'play'), 'Play the computer');
  expect(direct.buttons.some(isMove)).toBe(true);
  const refused = await stranger.press(await stranger.command(stranger.dm, 'play'), 'Play the computer');
  expect(refused.text).toContain('I play only with members');
  expect([channel.posts.length, channel.threads, stranger.dm.posts]).toEqual([2, [], []]);
});
