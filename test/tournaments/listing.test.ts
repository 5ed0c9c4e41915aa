import { describe, expect, test } from 'vitest';
import { ok } from '../../src/result.js';
import { updateServerSettings } from '../../src/servers/settings.js';
import { MINUTE } from '../../src/time-units.js';
import { BUCKET, SIGN_UPS_LISTED, signUpsName } from '../../src/tournaments/storage/keys.js';
import { CHANNEL, SERVER } from '../support/app/test-app.js';
import { signUp } from './test-tournament.js';

const BOARD = '700';
const setBoard = ({ moderator }, channelId = BOARD) =>
  moderator.run('server settings', { 'notice-board': { channelId, channelName: '' } });
const linesOn = ({ app }, channelId = BOARD) =>
  app.messages(channelId).filter(({ text }) => text.includes('🏆'));

describe('a sign-up’s line on the notice board', () => {
  test('has Join, follows the players and the board, and goes when the sign-up closes', async () => {
    const cup = await signUp(2);
    await setBoard(cup);
    await cup.app.person('Ann', { channelId: BOARD }).press(linesOn(cup)[0], 'Join');
    expect(linesOn(cup).map(({ text }) => text)).toEqual([
      '🏆 **Winter Cup** · Cartagena · Tortuga · 3 signed up · <#100>',
    ]);
    await setBoard(cup, '701');
    await setBoard(cup);
    expect([linesOn(cup).length, linesOn(cup, '701').length]).toEqual([1, 0]);
    await cup.organiser.run('tournament start');
    expect(linesOn(cup)).toEqual([]);
  });

  test('is taken back once its readers cannot see the channel, and lets none of them in', async () => {
    const cup = await signUp(1);
    await setBoard(cup);
    const line = { ...linesOn(cup)[0] };
    cup.app.chat.privateChannels.set(CHANNEL, []);
    expect((await cup.app.person('Ann', { channelId: BOARD }).press(line, 'Join')).text).toContain(
      'cannot see',
    );
    await cup.app.wait(10 * MINUTE);
    expect(linesOn(cup)).toEqual([]);
    expect((await cup.stored()).entrants).toHaveLength(1);
  });
});

test.each(['play', 'game tables'])(
  '/%s lists a sign-up for those who can see it and may join',
  async (command) => {
    const cup = await signUp(1);
    const [ann, bob, cat, dan] = ['Ann', 'Bob', 'Cat', 'Dan'].map((name) =>
      cup.app.person(name, { channelId: '200' }),
    );
    cup.app.chat.privateChannels.set(CHANNEL, [ann.id, bob.id, dan.id]);
    await cup.ban(bob);
    for (const person of [bob, cat, cup.players[0], ann.in({ serverId: '901' })])
      expect((await person.run(command)).text).not.toContain('Winter Cup');
    expect((await ann.press(await ann.run(command), 'Join Winter Cup')).text).toContain('You are signed up');
    await cup.organiser.press(await cup.organiser.run('tournament cancel'), 'Cancel the tournament');
    expect((await dan.run(command)).text).not.toContain('Winter Cup');
  },
);

test('a sign-up that was stored before there were lists is listed, and gets its line, after a start', async () => {
  const cup = await signUp(1);
  const { app } = cup;
  const removals = [signUpsName(SERVER), SIGN_UPS_LISTED].map((name) => ({ op: 'remove', name }));
  await app.store.commit(BUCKET, [], removals);
  await updateServerSettings(app.store, SERVER, (old) => ok({ ...old, noticeBoard: BOARD }));
  await app.restart();
  await app.tick();
  expect(linesOn(cup)).toHaveLength(1);
  expect((await app.person('Ann').run('play')).text).toContain('Winter Cup');
});
