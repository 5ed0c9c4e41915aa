import { expect, test } from 'vitest';
import { tableKey } from '../../src/tables/storage/keys.js';
import { HOUR } from '../../src/time-units.js';
import { BUCKET, namesOf } from '../../src/tournaments/storage/keys.js';
import { refTo } from '../../src/tournaments/storage/repository.js';
import { started } from './test-tournament.js';

test('a Swiss in format 1 tells its waiting news, and is played to its end', async () => {
  const cup = await started(6, { format: 'swiss', rounds: 2 });
  const tournament = await cup.stored();
  const { plan: _, ...rest } = tournament;
  const ruled = (code, args) => ({
    id: code,
    pings: [],
    phrase: { code, args: { number: 1, manager: 'Warden', ...args } },
  });
  const value = JSON.stringify({
    format: 1,
    ...rest,
    entrants: rest.entrants.map(({ person, language, withdrawn }) => ({ person, language, withdrawn })),
    news: [ruled('tournament-news-ruled', { name: 'Player 2' }), ruled('tournament-news-ruled-level', {})],
  });
  await cup.app.store.commit(BUCKET, [], [{ op: 'put', name: namesOf(refTo(tournament)).tournament, value }]);
  await cup.playOut();
  expect(cup.channelText()).toMatch(/result: 1\. \*\*Player 2\*\*.*\n.*its players are level/);
  expect(cup.podium().text).toContain('**Player 1**');
  expect(cup.app.logs).toEqual([]);
});

test('the players are told if a damaged game has to count as level', async () => {
  const cup = await started(3);
  const [{ id, place, players }] = await cup.running();
  const { bucket, name } = tableKey(id, 'table');
  await cup.app.store.commit(bucket, [], [{ op: 'put', name, value: '{' }]);
  await cup.app.wait(HOUR);
  expect(cup.app.last(place.channelId)).toMatchObject({
    text: expect.stringContaining('counts as level'),
    pings: players.map(({ person }) => person.id),
  });
});
