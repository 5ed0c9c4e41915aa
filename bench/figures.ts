import { at } from '../src/lists.js';

/** `share` is from 0 to 1, so 0.5 gives the median. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return at(sorted, Math.min(values.length - 1, Math.floor(values.length * share)));
}

/** CPU time in milliseconds, which a busy machine disturbs far less than the clock. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A share of wins with its 95% Wilson interval, and whether it meets a target. A miss fails the run. */
export function verdict(wins: number, games: number, target: number): string {
  const z = 1.96;
  const centre = (wins + z ** 2 / 2) / (games + z ** 2);
  const margin = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
  const interval = `${percent(Math.max(0, centre - margin))} to ${percent(centre + margin)}`;
  const met = wins / games >= target;
  if (!met) process.exitCode = 1;
  return `${wins} of ${games}, ${percent(wins / games)} (${interval}); target ${percent(target)} ${met ? 'met' : 'MISSED'}`;
}

/** Says whether a target is met. A miss fails the run. */
export function holds(isMet: boolean): string {
  if (!isMet) process.exitCode = 1;
  return isMet ? 'holds' : 'MISSED';
}
