import { expect, it } from 'vitest';
import { NameCache } from '../../src/discord/name-cache.js';

const SERVER = {
  id: 's',
  name: 'Club',
  channels: [{ id: 'c', name: 'games' }],
  threads: [{ id: 't', name: 'Game 1' }],
};
const channel = (more = {}) => ({ id: 'c', guild_id: 's', ...more });
const thread = (more = {}) => ({ id: 't', guild_id: 's', ...more });

function namesAfter(...events: [string, object][]) {
  const cache = new NameCache();
  for (const [t, d] of events) cache.update({ t, d });
  return [cache.serverName('s'), cache.channelName('s', 'c'), cache.channelName('s', 't')];
}

it.each([
  ['GUILD_UPDATE', { id: 's', name: 'New' }, ['New', 'games', 'Game 1']],
  ['GUILD_DELETE', { id: 's' }, [undefined, undefined, undefined]],
  ['GUILD_DELETE', { id: 's', unavailable: true }, ['Club', 'games', 'Game 1']],
  ['GUILD_CREATE', { id: 's', unavailable: true }, ['Club', 'games', 'Game 1']],
  ['CHANNEL_UPDATE', channel({ name: 'new' }), ['Club', 'new', 'Game 1']],
  ['CHANNEL_DELETE', channel(), ['Club', undefined, 'Game 1']],
  ['THREAD_UPDATE', thread({ name: 'New' }), ['Club', 'games', 'New']],
  [
    'THREAD_UPDATE',
    thread({ name: 'Old', thread_metadata: { archived: true } }),
    ['Club', 'games', undefined],
  ],
  ['THREAD_DELETE', thread(), ['Club', 'games', undefined]],
  ['THREAD_LIST_SYNC', { guild_id: 's', threads: [thread({ name: 'New' })] }, ['Club', 'games', 'New']],
])('follows %s with %j', (event, data, names) => {
  expect(namesAfter(['GUILD_CREATE', SERVER], [event, data])).toEqual(names);
});

it('learns new channels and threads', () => {
  expect(
    namesAfter(
      ['GUILD_CREATE', { ...SERVER, channels: [], threads: [] }],
      ['CHANNEL_CREATE', channel({ name: 'games' })],
      ['THREAD_CREATE', thread({ name: 'Game 1' })],
    ),
  ).toEqual(['Club', 'games', 'Game 1']);
});

it('keeps nothing from an interaction', () => {
  const interaction = { guild_id: 's', channel: thread({ name: 'Game 1' }) };
  expect(
    namesAfter(['GUILD_CREATE', { ...SERVER, threads: [] }], ['INTERACTION_CREATE', interaction]),
  ).toEqual(['Club', 'games', undefined]);
});
