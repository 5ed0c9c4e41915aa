// `hard` against boardgame.io's own MCTS bot, with equal thinking time. Only the MCTS bot sees hidden cards.
import { parseArgs } from 'node:util';
import { cartagena } from '../src/games/cartagena/index.js';
import { MODES, type Mode } from '../src/games/cartagena/pieces.js';
import { seededChance } from '../src/games/chance.js';
import { range } from '../src/lists.js';
import { clientAt, MCTSBot, positionOf } from './boardgame-io-game.js';
import { cpuTime, verdict } from './figures.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '40' },
  },
});
const FIRST_SEED = 7_000_000;
const TARGET = 0.9;

const hard = { cpu: 0, turns: 0 };
const mcts = { cpu: 0, turns: 0, actions: 0, iterations: 0 };

/** The iterations for one action that make the bot's mean time per turn equal to `hard`'s so far. */
function iterationsForEqualTime(): number {
  if (hard.turns === 0 || mcts.turns === 0) return 10;
  const timePerAction = ((hard.cpu / hard.turns) * mcts.turns) / mcts.actions;
  return Math.ceil(timePerAction / (mcts.cpu / mcts.iterations));
}

async function hardWins(mode: Mode, seed: number, hardSeat: number): Promise<boolean> {
  const chance = seededChance(seed);
  const client = clientAt(cartagena.setUp({ mode }, [[], []], chance), seed);
  const bot = new MCTSBot({ game: client.game, enumerate: client.game.ai.enumerate, seed });
  for (let state = client.store.getState(); !state.ctx.gameover; state = client.store.getState()) {
    const { G, ctx } = state;
    const side = ctx.playOrderPos === hardSeat ? hard : mcts;
    const began = cpuTime();
    if (side === hard) {
      const actions = cartagena.plan(cartagena.view(positionOf(G, ctx), hardSeat), 'hard', chance);
      hard.cpu += cpuTime() - began;
      for (const action of actions) client.moves[action.do](action);
    } else {
      const iterations = iterationsForEqualTime();
      bot.setOpt('iterations', iterations);
      const { action } = await bot.play(state, ctx.currentPlayer);
      mcts.cpu += cpuTime() - began;
      mcts.iterations += iterations;
      mcts.actions++;
      client.store.dispatch(action);
    }
    const after = client.store.getState().ctx;
    if (after.gameover || after.turn !== ctx.turn) side.turns++;
  }
  client.stop();
  return client.getState().ctx.gameover.winner === String(hardSeat);
}

for (const mode of MODES) {
  const games = Number(values.games);
  let wins = 0;
  for (const game of range(games)) wins += Number(await hardWins(mode, FIRST_SEED + (game >> 1), game % 2));
  console.log(`${mode}, hard against MCTS: ${verdict(wins, games, TARGET)}`);
}
const perTurn = (side: typeof hard) => `${(side.cpu / side.turns).toFixed(0)} ms`;
console.log(
  `CPU per turn: hard ${perTurn(hard)}, MCTS ${perTurn(mcts)} (${(mcts.iterations / mcts.actions).toFixed(0)} iterations an action)`,
);
