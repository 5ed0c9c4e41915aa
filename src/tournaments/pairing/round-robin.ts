import { range } from '../../lists.js';

/**
 * For each round, its pairs, with the player who moves first named first. This is the circle method: the last player
 * stays put and the others turn. With an odd number nobody stays put, and each sits out one round.
 */
export function roundRobin(players: number): [number, number][][] {
  const turning = players % 2 === 0 ? players - 1 : players;
  return range(turning).map((round) => {
    const pairs = range((turning - 1) / 2).map((index): [number, number] => {
      const ahead = (round + index + 1) % turning;
      const behind = (round + turning - index - 1) % turning;
      return index % 2 === 0 ? [ahead, behind] : [behind, ahead];
    });
    if (turning === players) return pairs;
    return [round % 2 === 0 ? [round, turning] : [turning, round], ...pairs];
  });
}
