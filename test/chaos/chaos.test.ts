import { expect, it } from 'vitest';
import { describeWith } from '../support/programs.js';
import { type Plan, runChaos } from './run.js';

const SHORT = { tables: 7, botKills: 4, redisKills: 0, failingPercent: 5, seed: 1 };
const LONGEST = 900_000;

async function expectSound(plan: Plan) {
  const report = await runChaos(plan);
  expect(report.evidence).toEqual([]);
  expect(report).toMatchObject({ botKills: plan.botKills, redisKills: plan.redisKills, crashes: 0 });
  expect(report.confirmed).toBeGreaterThan(2 * plan.tables);
  expect(report.failedRequests).toBeGreaterThan(0);
}

describeWith('redis-server', 'a short chaos run on Redis', () => {
  it(
    'loses, repeats, leaks and stalls nothing',
    () => expectSound({ ...SHORT, store: 'redis', redisKills: 1 }),
    LONGEST,
  );
});

it(
  'so does one on the embedded store',
  () => expectSound({ ...SHORT, store: 'embedded', botKills: 3 }),
  LONGEST,
);

it(
  'the run fails when the commit is broken',
  async () => {
    const { faults } = await runChaos({
      ...SHORT,
      store: 'embedded',
      tables: 6,
      botKills: 1,
      broken: true,
      blankPictures: true,
      patience: 12_000,
    });
    expect(faults.lost).toBeGreaterThan(0);
    expect(faults.appliedTwice).toBeGreaterThan(0);
    expect(faults.stalled).toBeGreaterThan(0);
  },
  LONGEST,
);
