import { expect, onTestFinished, test } from 'vitest';
import { profileKey } from '../../src/players/keys.js';
import { openEmbeddedStore } from '../../src/store/embedded.js';
import { tableNames } from '../../src/tables/storage/keys.js';
import { arrange, duel } from '../support/app/cartagena-play.js';
import { scratchFolder } from '../support/scratch.js';

test('a press that ends a turn reads the table and each profile once for the reply and once for the deliveries', async () => {
  const real = openEmbeddedStore(scratchFolder());
  onTestFinished(() => real.close());
  const calls = [];
  const counted = (method) => [method, (...args) => calls.push({ method, args }) && real[method](...args)];
  const store = {
    ...real,
    ...Object.fromEntries(['read', 'items', 'lowest', 'commit', 'snapshot'].map(counted)),
  };
  const { app, first, second } = await duel({}, { store, shards: { shardCount: 1, liveShards: () => [0] } });
  await arrange(app, { hands: [['key', 'hat'], (await app.table()).play.position.hands[1]] });
  const preview = await first.press(await first.press(await first.run('game turn'), '🗝️ 0→3'), 'End turn');
  const names = tableNames((await app.table()).id);

  app.waitsForWork = false;
  calls.length = 0;
  await first.press(preview, 'Confirm');
  await app.idle();
  const readsOf = (name) =>
    calls.filter(({ method, args }) => method !== 'commit' && args[1].includes?.(name)).length;
  expect([app.last().pings, app.messages().at(-2).files]).toEqual([[second.id], []]);
  expect([names.table, profileKey(first.id).name, profileKey(second.id).name].map(readsOf)).toEqual([
    2, 2, 1,
  ]);
  expect(calls).toHaveLength(15);
});
