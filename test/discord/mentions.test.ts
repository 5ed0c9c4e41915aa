import { expect, it, onTestFinished, vi } from 'vitest';
import { inPlainOrder, message } from '../../src/chat/message.js';
import { adapterFor, placeOf, startStandIn } from '../support/stand-in.js';
import { COMMANDS, serve } from './harness.js';

const NAMING = message('Try `/ahoy`, or `/ship sail dots:2`, but not `/ship` or \\`/ahoy\\`.');
const SECOND_PROCESS = { shardCount: 2, shards: [1] };

function mentioningIn({ commands }) {
  const idOf = (wanted: string) => commands.find(({ name }) => name === wanted).id;
  return `Try </ahoy:${idOf('ahoy')}>, or </ship sail:${idOf('ship')}> \`dots:2\`, but not \`/ship\` or \\\`/ahoy\\\`.`;
}

it('mentions commands in replies, posts, edits and DMs, with the ids that registering gave', async () => {
  const { discord, channel, blue } = await startStandIn();
  const { messenger } = await serve(discord, { answer: async () => inPlainOrder(NAMING) });
  const place = placeOf(channel);
  await blue.command(channel, 'ahoy');
  await messenger.edit(place, (await messenger.post(place, NAMING, '1')).id, NAMING);
  await messenger.editDirect(blue.dm.id, (await messenger.postDirect(blue.dm.id, NAMING, '2')).id, NAMING);
  expect(discord.shown.map(({ text }) => text)).toEqual(Array(5).fill(mentioningIn(discord)));
  expect(discord.callsTo('listCommands')).toHaveLength(1);
});

it('has a delivery that is made right after the first start wait for the registration', async () => {
  const { discord, channel } = await startStandIn();
  const { adapter, messenger } = adapterFor(discord);
  const serving = adapter.serve({ commands: COMMANDS }, AbortSignal.abort());
  await messenger.post(placeOf(channel), NAMING, '1');
  await serving;
  expect(channel.posts[0].text).toBe(mentioningIn(discord));
});

it('reads the ids once in a process that does not register, and only when it needs them', async () => {
  const { discord, channel } = await startStandIn();
  await serve(discord);
  const { messenger } = adapterFor(discord, SECOND_PROCESS);
  await messenger.post(placeOf(channel), message('Plain'), '0');
  expect(discord.callsTo('listCommands')).toHaveLength(1);
  await Promise.all(['1', '2'].map((nonce) => messenger.post(placeOf(channel), NAMING, nonce)));
  expect(channel.posts.map(({ text }) => text)).toEqual([
    'Plain',
    mentioningIn(discord),
    mentioningIn(discord),
  ]);
  expect(discord.callsTo('listCommands')).toHaveLength(2);
});

it('sends the command as code while Discord does not list it, and asks again after a pause', async () => {
  const { discord, channel } = await startStandIn();
  await serve(discord);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { messenger } = adapterFor(discord, SECOND_PROCESS);
  const post = (nonce: string) => messenger.post(placeOf(channel), NAMING, nonce);
  discord.faults.refuse('listCommands', { status: 403, code: 40333 });
  await post('1');
  await post('2');
  vi.advanceTimersByTime(5000);
  await post('3');
  const plain = NAMING.blocks[0].text;
  expect(channel.posts.map(({ text }) => text)).toEqual([plain, plain, mentioningIn(discord)]);
});

it('has the stand-in refuse a mention whose name or id is not a whole, registered command', async () => {
  const { discord, channel } = await startStandIn();
  const { messenger } = await serve(discord);
  const [ship, port] = discord.commands;
  const wrong = [`</ship:${ship.id}>`, `</ship sink:${ship.id}>`, `</ship look:${port.id}>`];
  for (const text of wrong) await messenger.post(placeOf(channel), message(text), 'nonce');
  expect(discord.violations).toEqual(wrong.map((text) => expect.stringContaining(text)));
});
