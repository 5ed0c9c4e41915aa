import { createRequire } from 'node:module';
import { at } from '../lists.js';

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

const require = createRequire(import.meta.url);

/** It takes a sixth of a start's time, and 10 MB, so it is loaded when a rating is first needed. */
const openskill = (): typeof import('openskill') => require('openskill');

export const firstSkill = (): Skill => openskill().rating();

/** A rating as players see it: 1,000 at first, and always a cautious estimate of their skill. */
export function points(skill: Skill): number {
  return Math.round(1000 + 40 * openskill().ordinal(skill));
}

/** Every order of the players, best first, that fits their places. */
function ordersOf(places: readonly number[], players: readonly number[]): number[][] {
  if (players.length === 0) return [[]];
  const best = Math.min(...players.map((player) => at(places, player)));
  return players
    .filter((player) => places[player] === best)
    .flatMap((first) => {
      const rest = players.filter((player) => player !== first);
      return ordersOf(places, rest).map((order) => [first, ...order]);
    });
}

/**
 * The players' skills after a game. Those who share a place get the mean of the places that they cover. OpenSkill's
 * own rule for ties can give them less than it gives to a worse place.
 */
export function skillsAfter(before: readonly Skill[], places: readonly number[]): Skill[] {
  const teams = before.map(({ mu, sigma }) => [{ mu, sigma }]);
  const outcomes = ordersOf(places, [...places.keys()]).map((order) =>
    openskill()
      .rate(teams, { rank: places.map((_, player) => order.indexOf(player)) })
      .flat(),
  );
  const mean = (player: number, part: keyof Skill) =>
    outcomes.reduce((sum, skills) => sum + at(skills, player)[part], 0) / outcomes.length;
  return before.map((_, player) => ({ mu: mean(player, 'mu'), sigma: mean(player, 'sigma') }));
}
