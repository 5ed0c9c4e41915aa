import fc from 'fast-check';
import { rate } from 'openskill';
import { describe, expect, test } from 'vitest';
import { points, skillsAfter } from '../../src/players/skill.js';
import { DAY, HOUR } from '../../src/time-units.js';
import { arrange, duel, playFirstRound, playTurn, winNow } from '../support/app/cartagena-play.js';
import { confirmed, leave } from '../support/app/managing.js';
import { standingOf } from '../support/app/stored.js';
import { labelsOf, openTestApp } from '../support/app/test-app.js';

const withText = (app, words) => app.messages().findLast(({ text }) => text.includes(words));
const resultOf = (app) => app.messages().findLast(({ files }) => files[0]?.name === 'board.png');
const sceneOf = ({ files }) => JSON.parse(files[0].data);

/** The first player misses three turns, and the others play theirs. It is then the last player's turn. */
async function withAbsentee(count) {
  const app = openTestApp();
  const people = ['Ann', 'Bob', 'Cy'].slice(0, count).map((name) => app.person(name));
  const order = await app.begin('cartagena', { 'turn-time': '1h' }, people);
  for (let round = 0; round < 3; round++) {
    await app.wait(HOUR);
    for (let seat = 1; seat < count - Number(round === 2); seat++) await playTurn(app);
  }
  return { app, order, absent: order[0] };
}

/** The player to move ends their turn, and the computer then brings the first seat's last pirate aboard. */
async function letComputerWin(app, crews) {
  const mover = await app.mover();
  await arrange(app, {
    pirates: [[36, 37, 37, 37, 37, 37], ...crews],
    hands: [0, ...crews].map(() => ['skull']),
  });
  await mover.run('cartagena forward', { card: 'skull', from: 0 });
  await mover.run('cartagena end');
}

describe('a seat that the computer is keeping', () => {
  test('is last even if it is first aboard, in words, in the picture and in the ratings', async () => {
    const { app, order, absent } = await withAbsentee(3);
    await letComputerWin(app, [
      [0, 0, 0, 0, 0, 0],
      [0, 0, 0, 0, 37, 37],
    ]);
    const result = resultOf(app);
    expect(result.text).toMatch(
      new RegExp(
        `${order[2].name}\\*\\* wins![\\s\\S]*🥉 .*${absent.name}.* stopped playing: a loss .*\\(−`,
        'u',
      ),
    );
    expect(sceneOf(result).scene).toMatchObject({ view: { winner: 0 }, places: [3, 2, 1] });
    const standings = await Promise.all(order.map((person) => standingOf(app, person)));
    expect(standings.map(({ won }) => won)).toEqual([0, 0, 1]);
    expect(points(standings[0])).toBeLessThan(1000);
  });

  test('lets the only rival claim the win, until its player is back', async () => {
    const { app, order, absent } = await withAbsentee(2);
    const offer = withText(app, 'may claim the win');
    expect(labelsOf(await order[1].run('game board'))).toContain('Claim the win');
    expect((await absent.press(offer, 'Claim the win')).text).toContain('only by the last person playing');
    await absent.run('game turn');
    expect((await order[1].press(offer, 'Claim the win')).text).toContain('only by the last person playing');
    expect((await app.table()).status).toBe('playing');
  });

  test('loses to that claim', async () => {
    const { app, order, absent } = await withAbsentee(2);
    await order[1].press(withText(app, 'may claim the win'), 'Claim the win');
    expect(await standingOf(app, order[1])).toMatchObject({ played: 1, won: 1, rated: 1 });
    expect(await standingOf(app, absent)).toMatchObject({ played: 1, won: 0, rated: 1 });
  });

  test('gives no claim while two others play, and does not stop a proposal to cancel', async () => {
    expect(withText((await withAbsentee(3)).app, 'claim the win')).toBeUndefined();
    const { app, order, absent } = await withAbsentee(2);
    expect((await confirmed(order[1], 'cancel')).question).toContain('proposal');
    await absent.press(withText(app, 'proposes to cancel'), /^Agree/);
    expect([(await app.table()).status, await standingOf(app, absent)]).toEqual(['cancelled', null]);
  });

  test('wins nothing when both players vanish', async () => {
    const { app, first, second } = await duel({ 'turn-time': '1h' });
    for (let turn = 0; turn < 6; turn++) await app.wait(HOUR);
    await app.wait(365 * DAY);
    expect((await app.table()).status).toBe('cancelled');
    expect([await standingOf(app, first), await standingOf(app, second)]).toEqual([null, null]);
  });
});

describe('leaving a game of two', () => {
  async function resigned(appOptions = {}) {
    const game = await duel({}, appOptions);
    await playFirstRound(game.app);
    const sent = game.app.messages().length;
    return { ...game, reply: await leave(game.first), news: game.app.messages().slice(sent) };
  }

  test('is a resignation: the rival has won, the leaver is second, and nobody is called to play', async () => {
    const { app, first, second, reply, news } = await resigned({ pictures: true });
    expect([reply.question, reply.text]).toEqual([
      'Resign this game? It ends now, and your rival wins.',
      'You have resigned.',
    ]);
    expect(news[0].text).toContain(`**${first.name}** resigns`);
    expect(news[1].text).toMatch(
      new RegExp(`🥇 .*${second.name}.*\\n🥈 .*${first.name}.* left the game`, 'u'),
    );
    expect(JSON.stringify(news.map(({ text, rows }) => [text, rows]))).not.toMatch(/Computer|Take your turn/);
    expect(news[1].files[0].alt).toMatch(new RegExp(`1\\. ${second.name}.* 2\\. ${first.name}`));
    expect(await standingOf(app, second)).toMatchObject({ played: 1, won: 1, rated: 1 });
  });

  test('lets only the rival play on, once, from the same position and for no result', async () => {
    const { app, first, second, news } = await resigned();
    const [ended, standing] = [await app.table(), await standingOf(app, second)];
    expect((await first.press(news[1], /Play on/)).text).toContain('not playing');
    await second.press(news[1], /Play on/);
    const table = await app.table();
    expect(table).toMatchObject({ status: 'playing', turnTime: null, play: { rated: false, turns: 1 } });
    expect(table.play.position.hands[1]).toEqual(ended.play.position.hands[1]);
    await winNow(app);
    const record = JSON.parse((await second.run('game export')).files[0].data);
    expect(record.position).toEqual(ended.game.writePosition(ended.play.position));
    expect(await standingOf(app, second)).toEqual(standing);
    expect(labelsOf(app.last())).not.toContain('Play on, unrated');
    expect((await second.press(news[1], /Play on/)).text).toContain('another table since');
  });

  test('in the first round ends it for nobody, and the rival may still play on', async () => {
    const { app, first, second } = await duel();
    expect((await leave(first)).question).toMatch(/costs you nothing.*the game ends/);
    expect([(await app.table()).status, await standingOf(app, second)]).toEqual(['cancelled', null]);
    await second.press(app.last(), /Play on/);
    expect((await app.mover()).id).toBe(second.id);
  });
});

describe('ratings', () => {
  const newcomer = { mu: 25, sigma: 25 / 3 };

  test('of five newcomers who finish 1, 2, 2, 4, 5 fall with their places', () => {
    const after = skillsAfter(Array(5).fill(newcomer), [1, 2, 2, 4, 5]).map(points);
    const [, second, third] = rate(Array(5).fill([newcomer]))
      .flat()
      .map(points);
    expect(after).toEqual([1112, 1066, 1066, 989, 855]);
    expect(Math.abs(after[1] - (second + third) / 2)).toBeLessThan(1);
  });

  test('among equals never give a better place less, and give equal places the same', () => {
    const skill = fc.record({
      mu: fc.double({ min: 0, max: 60, noNaN: true }),
      sigma: fc.double({ min: 0.5, max: 25 / 3, noNaN: true }),
    });
    const places = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 2, maxLength: 6 });
    const property = fc.property(skill, places, (equal, places) => {
      const after = skillsAfter(Array(places.length).fill(equal), places).map(
        ({ mu, sigma }) => mu - 3 * sigma,
      );
      for (const [one, place] of places.entries())
        for (const [other, otherPlace] of places.entries())
          if (place <= otherPlace) expect(after[one]).toBeGreaterThan(after[other] - 1e-9);
    });
    fc.assert(property, { seed: 19, numRuns: 300 });
  });
});
