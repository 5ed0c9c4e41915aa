import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { entriesIn, writeBackup } from '../../src/backup/file.js';
import { fill } from '../../src/backup/fill.js';
import { playRecord } from '../../src/cli/record-file.js';
import { seededChance } from '../../src/games/chance.js';
import { openClub } from '../support/club.js';
import { scratchFolder } from '../support/scratch.js';

// It stands for the backups that hosts hold. To write one of a new format, name the file in SAVE_BACKUP.
const FORMAT_1 = 'test/fixtures/format-1.backup';
const CHANNELS = { jamaica: '1', tortuga: '2', cargo: '3', lobby: '4', finished: '5' };

const seat = (club, channelId) =>
  ['Red', 'Blue'].map((name, index) => club.person(name, { id: `${index + 1}`, channelId }));

function commandFor(game, action) {
  if (game === 'cartagena') return [`cartagena ${action.do}`, { card: action.card, from: action.from }];
  if (action.do === 'roll') return ['voyage roll'];
  if (action.do === 'sail') return ['voyage sail', { path: action.path.join(' ') || 'stay' }];
  return ['voyage cargo', { action: action.do }];
}

async function play(club, channelId, actions = Infinity) {
  const chance = seededChance(1);
  for (let made = 0; made < actions; made++) {
    const { game, status, revision } = await club.table(channelId);
    if (status !== 'playing') return;
    const mover = await club.mover(channelId);
    const [words, options] = commandFor(game.id, game.plan(mover.view, 'easy', chance)[0]);
    // A new club numbers its requests afresh, which a restored table would take for repeats.
    const reply = await mover.run(words, options, `${channelId}.${revision}`);
    expect((await club.table(channelId)).revision, reply.text).toBeGreaterThan(revision);
  }
}

async function freshBackup() {
  const club = openClub();
  await seat(club, CHANNELS.lobby)[0].run('cartagena new');
  await club.begin('cartagena', { mode: 'jamaica' }, seat(club, CHANNELS.jamaica));
  await club.begin('cartagena', { mode: 'tortuga' }, [...seat(club, CHANNELS.tortuga), 'easy']);
  await club.begin('voyage', { variant: 'cargo', goal: 3 }, seat(club, CHANNELS.cargo));
  await club.begin('voyage', { variant: 'race' }, seat(club, CHANNELS.finished));
  for (const channelId of [CHANNELS.jamaica, CHANNELS.tortuga, CHANNELS.cargo])
    await play(club, channelId, 10);
  await play(club, CHANNELS.finished);
  const path = process.env.SAVE_BACKUP ?? join(scratchFolder(), 'fresh.backup');
  await writeBackup(club.store, path);
  return path;
}

it.each([
  ['made now', freshBackup],
  ['of format 1', () => FORMAT_1],
])('restores real tables from a backup %s, and plays them to the end', async (_, backup) => {
  const file = await open(await backup());
  const club = openClub();
  await fill(club.store, entriesIn(file)).finally(() => file.close());
  await club.catchUp();
  expect(club.sent).toEqual([]);

  const [red, blue] = seat(club, CHANNELS.lobby);
  expect((await red.run('game list')).text).toMatch(/Jamaica/);
  expect((await red.run('game stats')).text).toMatch(/Voyage/);
  await blue.run('game join');
  await red.run('game start');

  for (const channelId of Object.values(CHANNELS)) {
    await play(club, channelId);
    const table = await club.table(channelId);
    const { files } = await red.in({ channelId }).run('game export');
    const record = files.find(({ name }) => name.endsWith('.json'));
    const { position } = playRecord(Buffer.from(record.data).toString(), seededChance(0));
    expect(table.status).toBe('finished');
    expect(table.game.writePosition(position)).toEqual(table.game.writePosition(table.play.position));
  }
  expect(club.logs).toEqual([]);
});
