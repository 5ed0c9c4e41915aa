import { expect, it } from 'vitest';
import { describeWith } from '../support/programs.js';
import { type ChaosOptions, runChaos } from './run.js';

const SHORT = {
  tables: 7,
  tournamentPlayers: 3,
  botKills: 4,
  redisKills: 0,
  clockSteps: 3,
  failingPercent: 5,
  seed: 1,
};
const TIMEOUT = 900_000;

async function expectNoProblems(options: ChaosOptions) {
  const report = await runChaos(options);
  expect(report.evidence).toEqual([]);
  expect(report).toMatchObject({
    botKills: options.botKills,
    redisKills: options.redisKills,
    clockSteps: 3,
    crashes: 0,
  });
  expect(report.confirmed).toBeGreaterThan(2 * options.tables);
  expect(report.failedRequests).toBeGreaterThan(0);
}

describeWith('redis-server', 'a short chaos run on Redis', () => {
  it(
    'loses, repeats, leaks and stalls nothing',
    () => expectNoProblems({ ...SHORT, store: 'redis', redisKills: 1 }),
    TIMEOUT,
  );
});

it(
  'a short chaos run on the embedded store loses, repeats, leaks and stalls nothing',
  () => expectNoProblems({ ...SHORT, store: 'embedded', botKills: 3 }),
  TIMEOUT,
);

it(
  'the run fails when the commit is broken',
  async () => {
    const { problems } = await runChaos({
      ...SHORT,
      store: 'embedded',
      tables: 6,
      tournamentPlayers: 0,
      botKills: 1,
      clockSteps: 0,
      broken: true,
      blankPictures: true,
      stallTimeout: 12_000,
    });
    expect(problems.lost).toBeGreaterThan(0);
    expect(problems.appliedTwice).toBeGreaterThan(0);
    expect(problems.stalled).toBeGreaterThan(0);
  },
  TIMEOUT,
);
