import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { entriesIn, writeBackup } from '../../src/backup/file.js';
import { fill } from '../../src/backup/fill.js';
import { playRecord } from '../../src/cli/record-file.js';
import { seededChance } from '../../src/games/chance.js';
import { scratchFolder } from '../support/scratch.js';
import { openTestApp } from '../support/test-app.js';

// It stands for the backups that hosts hold. To write one of a new format, name the file in SAVE_BACKUP.
const FORMAT_1 = 'test/fixtures/format-1.backup';
const CHANNELS = { jamaica: '1', tortuga: '2', cargo: '3', lobby: '4', finished: '5' };

const seat = (app, channelId) =>
  ['Red', 'Blue'].map((name, index) => app.person(name, { id: `${index + 1}`, channelId }));

function commandFor(game, action) {
  if (game === 'cartagena') return [`cartagena ${action.do}`, { card: action.card, from: action.from }];
  if (action.do === 'roll') return ['voyage roll'];
  if (action.do === 'sail') return ['voyage sail', { path: action.path.join(' ') || 'stay' }];
  return ['voyage cargo', { action: action.do }];
}

async function play(app, channelId, actions = Infinity) {
  const chance = seededChance(1);
  for (let made = 0; made < actions; made++) {
    const { game, status, revision } = await app.table(channelId);
    if (status !== 'playing') return;
    const mover = await app.mover(channelId);
    const [words, options] = commandFor(game.id, game.plan(mover.view, 'easy', chance)[0]);
    // A new club numbers its requests afresh, which a restored table would take for repeats.
    const reply = await mover.run(words, options, `${channelId}.${revision}`);
    expect((await app.table(channelId)).revision, reply.text).toBeGreaterThan(revision);
  }
}

async function freshBackup() {
  const app = openTestApp();
  await seat(app, CHANNELS.lobby)[0].run('cartagena new');
  await app.begin('cartagena', { mode: 'jamaica' }, seat(app, CHANNELS.jamaica));
  await app.begin('cartagena', { mode: 'tortuga' }, [...seat(app, CHANNELS.tortuga), 'easy']);
  await app.begin('voyage', { variant: 'cargo', goal: 3 }, seat(app, CHANNELS.cargo));
  await app.begin('voyage', { variant: 'race' }, seat(app, CHANNELS.finished));
  for (const channelId of [CHANNELS.jamaica, CHANNELS.tortuga, CHANNELS.cargo])
    await play(app, channelId, 10);
  await play(app, CHANNELS.finished);
  const path = process.env.SAVE_BACKUP ?? join(scratchFolder(), 'fresh.backup');
  await writeBackup(app.store, path);
  return path;
}

it.each([
  ['made now', freshBackup],
  ['of format 1', () => FORMAT_1],
])('restores real tables from a backup %s, and plays them to the end', async (_, backup) => {
  const file = await open(await backup());
  const app = openTestApp();
  await fill(app.store, entriesIn(file)).finally(() => file.close());
  await app.catchUp();
  expect(app.sent).toEqual([]);

  const [red, blue] = seat(app, CHANNELS.lobby);
  expect((await red.run('game list')).text).toMatch(/Jamaica/);
  expect((await red.run('game stats')).text).toMatch(/Voyage/);
  await blue.run('game join');
  await red.run('game start');

  for (const channelId of Object.values(CHANNELS)) {
    await play(app, channelId);
    const table = await app.table(channelId);
    const { files } = await red.in({ channelId }).run('game export');
    const record = files.find(({ name }) => name.endsWith('.json'));
    const { position } = playRecord(Buffer.from(record.data).toString(), seededChance(0));
    expect(table.status).toBe('finished');
    expect(table.game.writePosition(position)).toEqual(table.game.writePosition(table.play.position));
  }
  expect(app.logs).toEqual([]);
});
