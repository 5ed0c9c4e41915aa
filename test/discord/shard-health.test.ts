import { expect, it } from 'vitest';
import { ShardHealth } from '../../src/discord/gateway/shard-health.js';

function setUp() {
  let now = 0;
  const health = new ShardHealth(() => now);
  const heartbeatsAt = (...times: number[]) => {
    for (now of times) health.recordHeartbeat();
  };
  const isLiveAt = (time: number) => {
    now = time;
    return health.isLive;
  };
  return { health, heartbeatsAt, isLiveAt };
}

it('is not live before the first event, even with heartbeats', () => {
  const { health, heartbeatsAt } = setUp();
  heartbeatsAt(0, 1000);
  expect(health.isLive).toBe(false);
  health.recordEvent();
  expect(health.isLive).toBe(true);
});

it.each([
  ["Discord's usual interval before two heartbeats", [0], 61_875],
  ['a shorter measured interval', [0, 1000], 2500],
  ['a longer measured interval', [0, 100_000], 250_000],
  ['the same interval after an extra heartbeat', [0, 1000, 1010], 2510],
])('allows one and a half times %s', (_, heartbeats, downAt) => {
  const { health, heartbeatsAt, isLiveAt } = setUp();
  health.recordEvent();
  heartbeatsAt(...heartbeats);
  expect([isLiveAt(downAt - 1), isLiveAt(downAt)]).toEqual([true, false]);
});
