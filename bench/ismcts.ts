// `expert` against information-set MCTS that has ten times its thinking time.
// To tune the search on other seeds: `npm run bench -- ismcts --against sharp --first-seed 1000 --turns 1`.
import { parseArgs } from 'node:util';
import { cartagena } from '../src/games/cartagena/index.js';
import { LEVELS } from '../src/games/game.js';
import { strategyOf } from '../src/games/simulate.js';
import { verdict } from './figures.js';
import { modesOf, TimedPlayer, winsOf } from './matches.js';
import { searchTree } from './tree-search.js';

const TIMES_AS_LONG = 10;
const TARGET = 0.6;
/** For the search's first turn, if it comes before any of its rival's. */
const FIRST_SEARCH_TIME = 100;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '100' },
    mode: { type: 'string' },
    against: { type: 'string', default: 'expert' },
    'first-seed': { type: 'string', default: '7000000' },
    exploration: { type: 'string', default: '0.1' },
    width: { type: 'string', default: '4' },
    turns: { type: 'string', default: '0' },
  },
});
const games = Number(values.games);
const settings = {
  exploration: Number(values.exploration),
  width: Number(values.width),
  turns: Number(values.turns),
};
const level = LEVELS.find((known) => known === values.against);
if (!level || !(games > 0) || modesOf(values.mode).length === 0) {
  console.error(
    'Usage: npm run bench -- ismcts [--games N] [--mode M] [--against LEVEL] [--first-seed S] [--exploration C] [--width N] [--turns N]',
  );
  process.exit(1);
}

for (const mode of modesOf(values.mode)) {
  const player = new TimedPlayer(strategyOf(cartagena, level));
  let [searches, iterations] = [0, 0];
  const tree: TimedPlayer = new TimedPlayer((view, chance) => {
    const searchesPerTurn = (searches + 1) / (tree.turns + 1);
    const time = player.turns > 0 ? (TIMES_AS_LONG * player.meanTime) / searchesPerTurn : FIRST_SEARCH_TIME;
    const found = searchTree(view, settings, time, chance);
    searches++;
    iterations += found.iterations;
    return found.actions;
  });
  const wins = winsOf({ mode }, player.play, [tree.play], games, Number(values['first-seed']));
  console.log(`${mode}, ${level} v ISMCTS: ${verdict(wins, games, TARGET)}`);
  console.log(`  ${level} thinks ${player}`);
  console.log(`  ISMCTS thinks ${tree}, with ${(iterations / searches).toFixed(0)} iterations a search`);
}
