import { pino } from 'pino';
import { expect, it } from 'vitest';
import { callEndpoint } from '../../src/playground/api.js';
import { Channels } from '../../src/playground/channels.js';
import { playgroundMessenger } from '../../src/playground/messenger.js';
import { Seats } from '../../src/playground/seats.js';
import { scratchFolder } from '../support/scratch.js';

const log = pino({ level: 'silent' });

function open(folder = scratchFolder()) {
  const channels = new Channels(folder, log);
  const joinings = [];
  const deletions = [];
  const options = {
    channels,
    seats: new Seats(folder, log),
    featuredGames: [],
    requestHandler: { commands: [] },
    welcome: async (joining) => void joinings.push(joining),
    noteDeletedChannel: async (...ids) => void deletions.push(ids),
  };
  return {
    folder,
    channels,
    joinings,
    deletions,
    call: (name, input = null) => callEndpoint(options, name, input, 'uk'),
  };
}

it('adds the bot to a fresh playground once, for two tabs and over a restart', async () => {
  const { folder, call, joinings } = open();
  const [first, second] = await Promise.all([call('arrive'), call('arrive')]);
  expect(second).toEqual(first);
  // Earlier releases stored their games under this server's id.
  const place = { serverId: '300000000000000001', channelId: first.channel, channelName: 'загальний' };
  expect(joinings).toMatchObject([{ locale: 'uk', place }]);

  await call('open-channel', { seat: 0 });
  const again = open(folder);
  expect(await again.call('arrive')).toEqual(first);
  expect(again.joinings).toEqual([]);
});

it('posts no welcome in a server that the bot is already in', async () => {
  const { channels, call, joinings } = open();
  channels.open('Harbour', null);
  expect(await call('arrive')).toEqual({ channel: null });
  expect(joinings).toEqual([]);
});

it('keeps a new server’s channels and threads apart, and tells the bot when they are deleted', async () => {
  const { channels, call, joinings, deletions } = open();
  const messenger = playgroundMessenger(channels);
  await call('arrive');
  const { channel: system } = await call('add-to-server');
  const { place } = joinings[1];
  expect(place).toMatchObject({ serverName: 'Пісочниця 2', channelName: 'загальний' });
  const { channel } = await call('open-channel', { seat: 0, server: 2 });
  const thread = await messenger.openThread(place, 'Second table');
  expect([...(await messenger.channelsSeenBy(place.serverId))]).toEqual([channel, system, thread.id]);

  await call('delete-channel', { channel: system });
  expect(deletions).toEqual([system, thread.id].map((id) => [place.serverId, id]));
});
