import { expect, test } from 'vitest';
import { arrange, duel, playTurn } from '../../support/app/cartagena-play.js';
import { openTestApp } from '../../support/app/test-app.js';
import { inSoak } from '../../support/soak.js';

test('a short game is named in its lobby with its length, and a full one is stored as before', async () => {
  const app = openTestApp();
  await app.person('Host').run('cartagena new', { pirates: 3 });
  expect(app.last().text).toMatch(/Cartagena · Jamaica · 3 pirates[\s\S]*About 7 turns/);
  await app.person('Other', { channelId: '7' }).run('cartagena new', { pirates: 6 });
  expect((await app.table('7')).options).toEqual({ mode: 'jamaica' });
});

test.each([2, 7, 4.5])('a crew of %d is refused', async (pirates) => {
  const app = openTestApp();
  expect((await app.person('Host').run('cartagena new', { pirates })).text).toContain('3 to 6 pirates');
  expect(await app.table()).toBeNull();
});

test('the rules, the hint, the result and the record all count the short crew', async () => {
  const { app, first, second } = await duel({ pirates: 3, hints: true });
  expect((await first.run('game rules')).text).toContain('all 3 of your pirates');
  expect((await first.run('game turn')).text).toContain('all 3 pirates');
  await playTurn(app);
  await playTurn(app);
  const pirates = [
    [0, 36, 37],
    [0, 0, 37],
  ];
  await arrange(app, { pirates, hands: [['skull'], []] });
  expect((await first.run('game hint')).text).toContain('💡');
  await arrange(app, { pirates: pirates.with(0, [36, 37, 37]), hands: [['skull'], []] });
  await first.run('cartagena forward', { card: 'skull', from: 36 });
  expect(
    app
      .messages()
      .map(({ text }) => text)
      .join(),
  ).toMatch(/3 of 3 aboard[\s\S]*1 of 3 aboard/);
  const { files } = await second.run('game export');
  expect(JSON.parse(files[0].data).options).toEqual({ mode: 'jamaica', pirates: 3 });
});

inSoak(() => {
  test('a whole short game is reviewed', async () => {
    const { app, first, second } = await duel({ pirates: 3 });
    while ((await app.table()).status === 'playing') await playTurn(app);
    const loser = (await app.table()).play.position.turn === 0 ? second : first;
    const { text, files } = await loser.run('game review');
    expect(text).toMatch(/with \d of your 3 pirates aboard/);
    const { progress } = JSON.parse(files[0].data).figure;
    expect(Math.max(...progress.flat())).toBe(1);
  });
});
