import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawRatings } from '../../renderer/ratings.js';
import { fitsPhone } from '../../src/chat/phone.js';
import { standingKey } from '../../src/players/keys.js';
import { withChange } from '../../src/players/rating-history.js';
import { readText } from '../../src/store/stored-kind.js';
import { KEPT_DAYS } from '../../src/tables/limits.js';
import { DAY, HOUR } from '../../src/time-units.js';
import { letteringOf, tooSmall } from '../renderer/lettering.js';
import { playFirstRound, playRatedGames, winNow } from '../support/app/cartagena-play.js';
import { confirmed } from '../support/app/managing.js';
import { CHANNEL, controlsOf, labelsOf, openTestApp, SERVER } from '../support/app/test-app.js';

const rowsOf = ({ text }) => text.match(/(?<=^`\d+\.` ).*(?= · Cartagena)/gm) ?? [];
const chartOf = ({ files }) => JSON.parse(files[0].data).lines;

/** Ann has beaten Bob. Cat is in another channel. */
async function played() {
  const app = openTestApp();
  const [ann, bob] = [app.person('Ann'), app.person('Bob')];
  await playRatedGames(app, ann, bob, 1);
  const latest = async (viewer, player = viewer) =>
    viewer.press(await viewer.run('game stats', { player: player.user }), /^1\./);
  return { app, ann, bob, cat: app.person('Cat', { channelId: '200' }), latest };
}

describe('past games', () => {
  test('are listed newest first, with one that was given up, and for as long as they are kept', async () => {
    const { app, ann, bob } = await played();
    await app.wait(DAY);
    await app.begin('cartagena', {}, [ann, bob]);
    await playFirstRound(app);
    await confirmed(ann, 'leave');
    await app.wait(DAY);
    await playRatedGames(app, bob, ann, 1);
    await ann.run('cartagena new');
    await confirmed(ann, 'cancel');

    const list = await ann.press(await ann.run('play'), 'Past games');
    expect(rowsOf(list)).toEqual(['Lost', '🚪 Forfeited', '🏆 Won']);
    expect(fitsPhone(list)).toBe(true);
    expect(rowsOf(await ann.in({ channelId: null }).run('game stats'))).toEqual(rowsOf(list));
    const rivalry = await ann.run('game stats', { player: bob.user });
    expect(rivalry.text).toContain('You **1–2** Bob, in the last 90 days.');
    expect(labelsOf(rivalry).at(-1)).toContain('Challenge');

    await app.wait((KEPT_DAYS - 2) * DAY + 2 * HOUR);
    await app.wait(2 * HOUR);
    expect(rowsOf(await ann.run('game stats'))).toEqual(['Lost', '🚪 Forfeited']);
  });

  test('include a game in the DM, for its player alone', async () => {
    const app = openTestApp();
    const [ann, bob] = [app.person('Ann'), app.person('Bob')];
    const direct = ann.in({ channelId: null });
    await direct.press(await direct.run('play'), 'Play the computer');
    await winNow(app, `dm-${ann.id}`);
    expect(rowsOf(await bob.run('game stats', { player: ann.user }))).toEqual([]);
    await ann.press(await ann.press(await ann.run('game stats'), /^1\. 🏆 Won/), 'Share');
    expect(app.last().text).toContain('shares a game of **Cartagena');
  });

  test('each have their result, replay, record and review', async () => {
    const { app, ann, cat, latest } = await played();
    const game = await latest(ann);
    expect(game.text).toMatch(/Ann\*\* wins/);
    expect(labelsOf(game)).toEqual(['Replay', 'Record', 'Review', 'Share', '◀ Past games']);
    expect(labelsOf(await latest(cat, ann))).toEqual(['Replay', 'Record', '◀ Past games']);
    const replay = await ann.press(game, 'Replay');
    expect(replay.files[0].name).toBe('replay.gif');
    expect((await ann.press(replay, '◀ Result')).text).toBe(game.text);
    expect((await ann.press(game, 'Record')).files[0].data).toEqual(app.last().files.at(-1).data);
  });

  test('are shown only to those who can see the table, at each press', async () => {
    const { app, ann, bob, cat, latest } = await played();
    const list = await cat.run('game stats', { player: ann.user });
    const game = await latest(ann);
    const replay = await ann.press(game, 'Replay');
    app.chat.privateChannels.set(CHANNEL, []);
    for (const stranger of [cat, cat.in({ serverId: '901' }), cat.in({ channelId: null })]) {
      expect(rowsOf(await stranger.press(game, '◀ Past games'))).toEqual([]);
      const presses = [
        [list, /^1\./],
        [replay, '◀ Result'],
        ...['Replay', 'Record', 'Share'].map((label) => [game, label]),
      ];
      for (const [reply, label] of presses)
        expect((await stranger.press(reply, label)).text).toMatch(/shown only to its players|you cannot see/);
      const picked = { kind: 'control', id: 'which:::export,', value: (await app.table()).id };
      expect((await stranger.send(picked)).files).toEqual([]);
      expect((await stranger.press(game, 'Review')).text).toMatch(/those who had a seat|you cannot see/);
    }
    expect((await bob.in({ channelId: '200' }).press(game, 'Record')).files).toHaveLength(1);
  });

  test('go with `/game forget`, and the rival keeps the game without the name', async () => {
    const { ann, bob } = await played();
    await confirmed(ann, 'forget');
    for (const reply of [await ann.run('game stats'), await bob.run('game stats', { player: ann.user })])
      expect([rowsOf(reply), reply.files]).toEqual([[], []]);
    expect((await bob.run('game stats', { player: ann.user })).text).toContain(
      'no result against each other',
    );
    expect(labelsOf(await ann.run('play'))).not.toContain('Past games');
    const kept = await bob.run('game stats');
    expect(rowsOf(kept)).toEqual(['Lost']);
    expect(JSON.stringify(kept.blocks)).not.toContain('Ann');
  });
});

describe('Share', () => {
  test('posts a player’s result in another channel, once, and pings nobody', async () => {
    const { app, ann, cat, latest } = await played();
    const game = await latest(ann);
    expect((await cat.press(game, 'Share')).text).toContain('Only its players');
    for (const _ of [1, 2]) await ann.in({ channelId: '200' }).press(game, 'Share');
    expect(app.messages('200')).toMatchObject([
      { text: expect.stringMatching(/Ann\*\* wins/), pings: [], silent: true },
    ]);
  });

  test('gives a text to copy where it cannot post', async () => {
    const { app, ann } = await played();
    const result = app.messages().findLast((each) => labelsOf(each).includes('Share'));
    const count = app.sent.length;
    app.chat.privateChannels.set(CHANNEL, [ann.id]);
    for (const where of [
      {},
      { channelId: null },
      { channelId: '200' },
      { channelId: '300', serverId: '901' },
    ])
      expect((await ann.in(where).press(result, 'Share')).text).toContain('🥇 Ann · 6 of 6 aboard\n🥈 Bob');
    expect(app.sent).toHaveLength(count);
  });
});

test('a game’s end has one set of standings and buttons', async () => {
  const { app } = await played();
  expect(app.messages().filter(({ text }) => text.includes('🥇'))).toHaveLength(1);
  expect(
    app
      .messages()
      .flatMap(controlsOf)
      .filter(({ label }) => label === 'Review'),
  ).toHaveLength(1);
});

test('`/game export` in a rematch’s lobby gives the game before it', async () => {
  const { app, ann, cat } = await played();
  const { id } = await app.table();
  await ann.run('game rematch');
  expect((await ann.run('game export')).files[0].name).toBe(`cartagena-${id}.json`);
  await cat.run('cartagena new');
  expect((await cat.run('game export')).text).toContain('has not started');
});

describe('a rating’s history', () => {
  test('starts from the rating that a person already had, and not from a newcomer’s', async () => {
    const { app, ann, bob } = await played();
    const [first] = chartOf(await ann.run('game stats'));
    expect(first).toMatchObject({ before: 1000, points: [{ time: app.now }] });
    const key = standingKey(SERVER, 'cartagena', ann.id);
    const { history: _, changes: __, ...released } = JSON.parse(await readText(app.store, key));
    await app.store.commit(
      key.bucket,
      [],
      [{ op: 'put', name: key.name, value: JSON.stringify({ ...released, format: 1 }) }],
    );
    expect((await ann.run('game stats')).files).toEqual([]);

    await playRatedGames(app, ann, bob, 1);
    const stats = await ann.run('game stats');
    const [{ before, points }] = chartOf(stats);
    expect(before).toBe(first.points[0].rating);
    expect(stats.text).toContain(`Rating **${points[0].rating.toLocaleString('en')}**`);
  });

  test('keeps its ends and its order within 100 points, and is drawn legibly', () => {
    const game = fc.record({
      time: fc.nat(900).map((days) => days * DAY),
      to: fc.integer({ min: 600, max: 2400 }),
    });
    const property = fc.property(fc.array(game, { minLength: 1, maxLength: 200, size: 'max' }), (games) => {
      const history = games.reduce((kept, { time, to }) => withChange(kept, { from: 1000, to }, time), null);
      const times = history.points.map(({ time }) => time);
      expect(times).toHaveLength(Math.min(100, games.length));
      expect(times).toEqual(times.toSorted((one, other) => one - other));
      expect([history.points[0].rating, history.points.at(-1).rating]).toEqual([
        games[0].to,
        games.at(-1).to,
      ]);
      const chart = { player: { name: 'Ann' }, lines: [{ title: 'Voyage', ...history }], zone: 'UTC' };
      expect(tooSmall(letteringOf(() => drawRatings(chart, 'uk')))).toEqual([]);
    });
    fc.assert(property, { seed: 22, numRuns: 8 });
  });
});
