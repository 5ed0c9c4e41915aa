import { describe, expect, it } from 'vitest';
import { gameModule } from '../../../commands/cartagena/index.js';
import { dayAt } from '../../../src/games/puzzle.js';
import { playerPuzzlesKey } from '../../../src/players/keys.js';
import { readText } from '../../../src/store/stored-kind.js';
import { DAY } from '../../../src/time-units.js';
import { written } from '../../games/cartagena/positions.js';
import { confirmed } from '../../support/app/managing.js';
import { controlsOf, labelsOf, openTestApp } from '../../support/app/test-app.js';

// The search has its own tests. Here every day has one puzzle: back from 36 for a skull, and then board with it.
const puzzle = {
  options: { mode: 'tortuga' },
  seats: 2,
  position: written({
    pirates: [[36, 37, 37, 37, 37, 37], [35]],
    row: ['skull', 'key', 'key', 'key', 'key'],
  }),
  answer: [
    { type: 'back', seat: 0, from: 36, to: 35, drew: 1, cards: ['skull'] },
    { type: 'forward', seat: 0, card: 'skull', from: 35, to: 37 },
  ],
  ways: { all: 9, winning: 1 },
};

function setUp() {
  const asked = [];
  const app = openTestApp({
    gameModules: [{ ...gameModule, puzzle: (day) => asked.push(day) && puzzle }],
  });
  return { app, asked, solver: app.person('Player 1') };
}

async function play(person, screen, ...labels) {
  let now = screen ?? (await person.run('cartagena puzzle'));
  for (const label of labels) now = await person.press(now, label);
  return now;
}
const solve = (person, screen = undefined) => play(person, screen, /36→35/, /35→37/);

describe('the day’s puzzle', () => {
  it('is private, and the same for everyone', async () => {
    const { app, asked, solver } = setUp();
    const screen = await solver.run('cartagena puzzle');
    expect(screen.text).toContain('Puzzle of 4 January** ●○○○○○○');
    expect(screen.text).not.toContain('cannot be undone');
    expect(await app.person('Player 2', { channelId: null }).run('cartagena puzzle')).toEqual(screen);
    expect(new Set(asked)).toEqual(new Set([dayAt(app.now)]));
    expect(app.sent).toEqual([]);
  });

  it('counts the tries, and a miss that arrives twice as one', async () => {
    const { solver } = setUp();
    const midTurn = await play(solver, undefined, /36→35/);
    await solver.press(midTurn, 'End turn', 'twice');
    const missed = await solver.press(midTurn, 'End turn', 'twice');
    expect(missed.text).toContain('the turn is over, with 5 of 6 aboard');
    expect((await solve(solver, await solver.press(missed, 'Try again'))).text).toContain(
      'Solved on try 2! 🔥 Streak: 1 day.',
    );
  });

  it('counts the same turn each time that it is played, also when the result is shared', async () => {
    const { app, solver } = setUp();
    const missed = await play(solver, undefined, /36→35/, 'End turn', 'Try again', /36→35/, 'End turn');
    const solved = await solve(solver, await solver.press(missed, 'Try again'));
    expect(solved.text).toContain('Solved on try 3!');
    await solver.press(solved, 'Share the result');
    expect(app.last().text).toContain('on try 3.');
  });

  it('joins two streaks when yesterday’s is solved after today’s', async () => {
    const { app, solver } = setUp();
    await solve(solver);
    await app.wait(DAY);
    const yesterdays = await solver.run('cartagena puzzle');
    await app.wait(DAY);
    expect((await solve(solver)).text).toContain('Streak: 1 day');
    expect((await solver.press(yesterdays, 'Give up')).text).toContain('ends your streak');
    expect((await solve(solver, yesterdays)).text).toContain('Streak: 3 days');
  });

  it('keeps a streak that grows once a day, and starts again after a day that was left out', async () => {
    const { app, solver } = setUp();
    const streaks = [];
    for (const days of [0, 0, 1, 1, 2]) {
      await app.wait(days * DAY);
      streaks.push(Number(/Streak: (\d+)/.exec((await solve(solver)).text)[1]));
    }
    expect(streaks).toEqual([1, 1, 2, 3, 1]);
  });

  it('still counts after midnight, but not on the day after that', async () => {
    const { app, solver } = setUp();
    const screen = await solver.run('cartagena puzzle');
    await app.wait(DAY);
    expect((await solve(solver, screen)).text).toMatch(/4 January.*Streak: 1 day.*is out already/s);
    expect((await solve(solver)).text).toContain('Streak: 2 days');
    await app.wait(DAY);
    expect((await solver.press(screen, /36→35/)).text).toMatch(/That puzzle is over.*6 January/s);
  });

  it('does not give tomorrow’s to a forged control', async () => {
    const { app, asked, solver } = setUp();
    await solver.send({ kind: 'control', id: `show-answer::${dayAt(app.now) + 1}:cartagena` });
    expect(new Set(asked)).toEqual(new Set([dayAt(app.now)]));
  });

  it('shows the answer to someone who gives up, after which the day does not count', async () => {
    const { solver } = setUp();
    const answer = await play(solver, undefined, 'Give up');
    expect(answer.text.replaceAll('\u00a0', ' ')).toContain('The answer: ↩️ 36→35 +1 (Skull) · 💀 35→37');
    const solved = await solve(solver, await solver.press(answer, 'Play it through'));
    expect(solved.text).toContain('no longer counts');
    expect(labelsOf(solved)).toEqual([]);
  });

  it('asks before an answer ends a streak, but not once the day is solved', async () => {
    const { app, solver } = setUp();
    await solve(solver);
    expect((await play(solver, undefined, 'Show the answer')).text).toContain('The answer');
    await app.wait(DAY);
    const question = await play(solver, undefined, 'Give up');
    expect(question.text).toBe('Seeing the answer ends your streak of 1 day.');
    expect((await solver.press(question, 'Keep trying')).text).toContain('Streak: 1 day');
    await solver.press(question, 'Show the answer');
    await app.wait(DAY);
    expect((await solve(solver)).text).toContain('Streak: 1 day');
  });

  it('is erased by /game forget', async () => {
    const { app, solver } = setUp();
    await solve(solver);
    const stored = () => readText(app.store, playerPuzzlesKey(solver.id));
    expect(await stored()).toContain('"outcome":"solved"');
    const question = await solver.run('game forget');
    expect(question.text).toContain('puzzle streak');
    await solver.send({ kind: 'control', id: controlsOf(question)[0].id });
    expect(await stored()).toBeNull();
  });
});

describe('a shared result', () => {
  it('has no move, pings nobody, leads to the puzzle, and is posted once', async () => {
    const { app, solver } = setUp();
    const solved = await solve(solver);
    await solver.press(solved, 'Share the result');
    expect((await solver.in({ channelId: '101' }).press(solved, 'Share the result')).text).toContain(
      'already',
    );
    expect(app.sent).toHaveLength(1);
    expect(app.last()).toMatchObject({
      text: '🧩 <@1> solved the Cartagena puzzle of 4 January on try 1.\n●○○○○○○ · 🔥 Streak: 1 day.',
      files: [],
      pings: [],
    });
    expect((await app.person('Player 2').press(app.last(), '🧩 Today’s puzzle')).text).toContain(
      'Win in this turn',
    );
  });

  it('is not offered in a DM, but is later on a server', async () => {
    const { solver } = setUp();
    expect(labelsOf(await solve(solver.in({ channelId: null })))).toEqual([]);
    expect(labelsOf(await solver.run('cartagena puzzle'))).toContain('Share the result');
  });

  it('is refused to someone who has not solved it, is banned, or is in a channel without games', async () => {
    const { app, solver } = setUp();
    const solved = await solve(solver);
    const share = (person) => person.press(solved, 'Share the result');
    const manager = app.person('Manager', { managesServer: true });
    expect((await share(manager)).text).toContain('no solved puzzle of yours');
    await manager.run('server settings', { 'allow-channel': { channelId: '101', channelName: 'games' } });
    expect((await share(solver)).text).toContain('only in <#101>');
    await confirmed(manager, 'server ban', { player: solver.user });
    expect((await share(solver.in({ channelId: '101' }))).text).toContain('banned');
    expect([app.messages(), app.messages('101')]).toEqual([[], []]);
  });

  it('can be tried again if the channel refused it', async () => {
    const { app, solver } = setUp();
    const solved = await solve(solver);
    app.obstacles.set(solver.channelId, { kind: 'no-access' });
    const refused = await solver.press(solved, 'Share the result');
    expect(refused.text).toContain('I could not post here');
    app.obstacles.clear();
    await solver.press(refused, 'Share the result');
    expect(app.sent).toHaveLength(1);
  });
});
