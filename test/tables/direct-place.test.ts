import { expect, test } from 'vitest';
import { cartagena } from '../../src/games/cartagena/index.js';
import { startPlay } from '../../src/tables/rules/lobby.js';
import { newTable } from '../../src/tables/rules/new-tables.js';
import { everythingIn } from '../support/app/stored.js';
import { openTestApp } from '../support/app/test-app.js';

test('a table in a DM is played to its end there, and stores nothing about any server', async () => {
  const app = openTestApp();
  const player = app.person('Ann', { channelId: null });
  const place = { serverId: null, channelId: `dm-${player.id}` };
  const actor = { role: 'player', person: player.user, language: 'en', serverId: null };
  const settings = {
    game: cartagena,
    options: { mode: 'tortuga' },
    language: 'en',
    turnTime: null,
    hints: null,
    inviteOnly: false,
  };
  const opened = await app.tables.open(actor, newTable(settings, place, 'easy'), 'open');
  await app.tables.submit(opened.table, actor, startPlay);
  await app.restart();
  await app.catchUp();
  expect((await player.run('game list')).text).toMatch(/Tortuga · by DM\n.*Your turn/);
  expect((await player.press(player.dms().at(-1), 'Take your turn')).text).toContain('Action 1 of 3');

  for (
    let table = await app.table(place.channelId);
    table.status === 'playing';
    table = await app.table(place.channelId)
  ) {
    const view = cartagena.view(table.play.position, table.play.position.turn);
    const [{ do: verb, ...options }] = cartagena.plan(view, 'normal', { below: () => 0 });
    await player.run(`cartagena ${verb}`, options);
  }
  expect(player.dms().at(-1).text).toContain('wins!');
  expect((await everythingIn(app.store)).filter(([name]) => name.startsWith('server:'))).toEqual([]);
  expect(app.logs).toEqual([]);
});
