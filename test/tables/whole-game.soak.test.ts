import { expect, test } from 'vitest';
import { playTurn } from '../support/app/cartagena-play.js';
import { openTestApp } from '../support/app/test-app.js';

test('a whole game against the computer ends with a replay, a record and a review', async () => {
  const app = openTestApp();
  const host = app.person('Host');
  await app.begin('cartagena', {}, [host, 'easy', 'normal']);
  const before = app.messages().length;
  let turns = 0;
  for (; (await app.table()).status === 'playing'; turns++) await playTurn(app);
  // One message for each of the player's turns with the computers' replies, and one with the replay.
  expect(app.messages()).toHaveLength(before + turns + 1);
  expect(app.last().files.map(({ name }) => name.split('.')[1])).toEqual(['gif', 'json']);
  const review = await host.press(app.messages().at(-2), 'Review');
  expect(JSON.parse(review.files[0].data).figure.kind).toBe('race');
});
