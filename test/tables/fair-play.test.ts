import { describe, expect, test } from 'vitest';
import { points } from '../../src/players/skill.js';
import { DAY, HOUR } from '../../src/time-units.js';
import { duel, playFirstRound, playTurn, winNow } from '../support/app/cartagena-play.js';
import { confirmed, leave } from '../support/app/managing.js';
import { standingOf } from '../support/app/stored.js';
import { labelsOf, openTestApp } from '../support/app/test-app.js';

const seatedIds = async (app) => (await app.table()).players.map(({ person }) => person?.id);
const statusOf = async (app) => (await app.table()).status;
const channelText = (app) =>
  app
    .messages()
    .map(({ text }) => text)
    .join('\n');

/** A rated game after its first round. Its maker is a moderator too. */
async function ratedGame(names = ['Guest'], options = {}) {
  const app = openTestApp();
  const maker = app.person('Host', { isModerator: true });
  const guests = names.map((name) => app.person(name));
  const order = await app.begin('cartagena', { 'turn-time': 'off', ...options }, [maker, ...guests]);
  await playFirstRound(app);
  return { app, maker, guests, guest: guests[0], order };
}

async function winAs(app, winner) {
  while ((await app.mover()).id !== winner.id) await playTurn(app);
  await winNow(app);
}

describe('a rematch', () => {
  test('seats nobody but who pressed, so it cannot be started at once', async () => {
    const { app, maker, guest } = await duel();
    await winNow(app);
    const result = app.messages().at(-2);
    await maker.press(result, 'Rematch');
    expect((await maker.run('game start')).text).toContain('at least 2 players');
    expect(await seatedIds(app)).toEqual([maker.id]);
    expect((await guest.press(result, 'Rematch')).text).toContain('The game has begun');
  });

  test('does not invite someone who had left', async () => {
    const { app, maker, guests } = await ratedGame(['Stayer', 'Leaver']);
    await leave(guests[1]);
    await winAs(app, maker);
    await maker.run('game rematch');
    expect(app.last().pings).toEqual([guests[0].id]);
  });
});

test('only the maker adds and removes computers, and can at a full table too', async () => {
  const app = openTestApp();
  const [maker, guest] = [app.person('Host'), app.person('Guest', { isModerator: true })];
  await maker.run('cartagena new');
  await guest.run('game join');
  for (let added = 0; added < 3; added++) await maker.run('game add-bot', { level: 'easy' });
  expect((await guest.press(app.messages()[0], 'Remove computer')).text).toContain('Only the table’s maker');
  await maker.press(app.messages()[0], 'Remove computer');
  expect(await seatedIds(app)).toEqual([maker.id, guest.id, undefined, undefined]);
});

test('a second account that joins and leaves gives the maker no rating, however often', async () => {
  const app = openTestApp();
  const [maker, second] = [app.person('Host'), app.person('Second')];
  for (let round = 0; round < 3; round++) {
    await app.begin('cartagena', {}, [maker, second]);
    expect((await leave(second)).question).toContain('costs you nothing');
    expect(await statusOf(app)).toBe('cancelled');
  }
  expect([await standingOf(app, maker), await standingOf(app, second)]).toEqual([null, null]);
});

describe.each([
  ['cancel', 'cancelled'],
  ['pause', 'paused'],
])('in a rated game, a wish to %s', (word, status) => {
  test('is a proposal that everyone must accept, even from a maker who is a moderator', async () => {
    const { app, maker, guests } = await ratedGame(['Ann', 'Bob']);
    expect((await confirmed(maker, word)).text).toContain('Until they agree, nothing changes');
    const proposal = app.last();
    expect(proposal.pings.toSorted()).toEqual(guests.map(({ id }) => id));
    expect((await maker.press(proposal, /^Agree/)).text).toContain('agreed to that already');
    expect((await app.person('Watcher').press(proposal, /^Agree/)).text).toContain('not playing');
    await guests[0].press(proposal, /^Agree/);
    expect(await statusOf(app)).toBe('playing');
    await guests[1].press(proposal, /^Agree/);
    expect(await statusOf(app)).toBe(status);
    expect(await standingOf(app, maker)).toBeNull();
  });

  test('can be declined, and cannot be made again that day', async () => {
    const { app, maker, guest } = await ratedGame();
    await confirmed(maker, word);
    const proposal = app.last();
    await guest.press(proposal, 'Decline');
    expect((await maker.run(`game ${word}`)).text).toContain('one proposal a day');
    await app.wait(8 * DAY);
    await confirmed(maker, word);
    expect((await guest.press(proposal, /^Agree/)).text).toContain('no longer open');
    expect(await statusOf(app)).toBe('playing');
  });

  test('takes a week’s silence as a yes, but not from someone who plays on', async () => {
    const { app, order } = await ratedGame();
    await confirmed(order[1], word);
    await app.wait(6 * DAY);
    await playTurn(app);
    await app.wait(7 * DAY - 1);
    expect(await statusOf(app)).toBe('playing');
    await app.wait(1);
    expect(await statusOf(app)).toBe(status);
  });

  test('is carried out at once for a moderator who is not playing, and the channel is told', async () => {
    const { app } = await ratedGame();
    await confirmed(app.person('Warden', { isModerator: true }), word);
    expect(await statusOf(app)).toBe(status);
    expect(channelText(app)).toContain(`**Warden** has ${status} the game`);
  });
});

describe('in a rated game', () => {
  test('any player resumes', async () => {
    const { app, maker, guest } = await ratedGame();
    await confirmed(maker, 'pause');
    await confirmed(guest, 'pause');
    await confirmed(guest, 'resume');
    expect(await statusOf(app)).toBe('playing');
  });

  test('a moderator gains no power by leaving it', async () => {
    const { maker } = await ratedGame(['Ann', 'Bob']);
    await leave(maker);
    expect((await maker.run('game cancel')).text).toContain('a moderator who has not played in it');
  });

  test('a rival’s seat can be freed only once the computer keeps it, and that is their loss', async () => {
    const { app, order } = await ratedGame(['Guest'], { 'turn-time': '1h' });
    const [absent, present] = order;
    for (let missed = 0; missed < 3; missed++) {
      expect((await present.run('game replace', { player: absent.user })).text).toContain('only once');
      await app.wait(HOUR);
      await playTurn(app);
    }
    expect((await confirmed(present, 'replace', { player: absent.user })).question).toContain('their loss');
    await present.press(
      app.messages().findLast(({ text }) => text.includes('last one playing')),
      'Claim the win',
    );
    expect(await standingOf(app, absent)).toMatchObject({ played: 1, won: 0, rated: 1 });
    expect(await standingOf(app, present)).toMatchObject({ played: 1, won: 1, rated: 1 });
  });

  test('a confirmation that the game has overtaken does nothing, and is asked again', async () => {
    const { app, first } = await duel();
    const question = await first.run('game leave');
    await playFirstRound(app);
    const again = await first.press(question, 'Leave the game');
    expect(again.text).toMatch(/nothing was done[\s\S]*Resign this game/);
    expect(await seatedIds(app)).toContain(first.id);
  });

  test('a player who was removed, is invited back and wins has the win, and the loser loses points', async () => {
    const { app, maker, guest } = await ratedGame();
    const warden = app.person('Warden', { isModerator: true });
    await confirmed(warden, 'replace', { player: guest.user });
    expect((await guest.run('game join')).text).toContain('only if you are invited');
    await warden.run('game invite', { player: guest.user });
    expect((await guest.run('game join')).text).toContain('counts for you');
    await winAs(app, guest);
    expect(await standingOf(app, guest)).toMatchObject({ played: 1, won: 1 });
    expect(points(await standingOf(app, maker))).toBeLessThan(1000);
  });

  test('a loser who erases their data gives the winner as much as one who leaves', async () => {
    const ratings = [];
    for (const word of ['forget', 'leave']) {
      const { app, maker, guest } = await ratedGame();
      await confirmed(guest, word);
      ratings.push(points(await standingOf(app, maker)));
    }
    expect(ratings[0]).toBeGreaterThan(1000);
    expect(ratings[0]).toBe(ratings[1]);
  });
});

test('an unrated table’s maker cancels by themselves', async () => {
  const { app, maker } = await duel({ hints: true });
  await playFirstRound(app);
  await confirmed(maker, 'cancel');
  expect(await statusOf(app)).toBe('cancelled');
});

test('erasing one’s data opens no other seat, and so no other hand', async () => {
  const { app, order } = await ratedGame(['Ann', 'Bob', 'Cy']);
  await leave(order[0]);
  await confirmed(order[1], 'forget');
  await order[1].run('game join');
  expect(await seatedIds(app)).toEqual([undefined, order[1].id, order[2].id, order[3].id]);
});

describe('an invitation', () => {
  const pingsOf = (app, { id }) => app.sent.filter(({ pings }) => pings?.includes(id)).length;

  test('pings once', async () => {
    const app = openTestApp();
    const [maker, guest] = [app.person('Host'), app.person('Guest')];
    await maker.run('cartagena new');
    for (let times = 0; times < 5; times++) await maker.run('game invite', { player: guest.user });
    expect(pingsOf(app, guest)).toBe(1);
  });

  test('is refused where there is no seat', async () => {
    const { app, maker } = await duel();
    const other = app.person('Other');
    expect((await maker.run('game invite', { player: other.user })).text).toContain('no seat here');
    expect(pingsOf(app, other)).toBe(0);
  });

  test('does not outlast a removal, even for someone who then erases their data', async () => {
    const app = openTestApp();
    const [maker, troll] = [app.person('Host'), app.person('Troll')];
    await maker.run('cartagena new', { 'invite-only': true });
    await maker.run('game invite', { player: troll.user });
    await troll.run('game join');
    expect((await confirmed(maker, 'replace', { player: troll.user })).text).toContain('`/game invite`');
    await confirmed(troll, 'forget');
    expect((await troll.run('game join')).text).toContain('You were removed');
  });
});

test('the history and the record give each turn to whoever made it', async () => {
  const { app, order } = await ratedGame();
  const [leaver, stayer] = order;
  const heir = app.person('Heir');
  await confirmed(app.person('Warden', { isModerator: true }), 'replace', { player: leaver.user });
  await heir.run('game join');
  await playTurn(app);
  await playTurn(app);
  await winAs(app, stayer);
  const { text } = await heir.run('game history');
  expect([...text.matchAll(/\*\*(.+?)\*\* —/g)].map(([, name]) => name)).toEqual([
    leaver.name,
    stayer.name,
    'Computer (normal)',
    stayer.name,
    'Heir',
    stayer.name,
  ]);
  const record = JSON.parse((await heir.run('game export')).files[0].data);
  expect(record).toMatchObject({
    players: [leaver.name, stayer.name],
    handovers: [
      { seat: 0, player: 'Computer (normal)' },
      { seat: 0, player: 'Heir' },
    ],
  });
  expect(labelsOf(app.messages().at(-2))).toContain('Rematch');
});
