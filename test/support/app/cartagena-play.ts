import { cartagena } from '../../../src/games/cartagena/index.js';
import { SYMBOLS } from '../../../src/games/cartagena/pieces.js';
import { seededChance } from '../../../src/games/chance.js';
import { CHANNEL, openTestApp } from './test-app.js';

/** Space n shows symbol (n - 1) mod 6: skulls on 1, 7, 13 and so on. */
const PLAIN_TUNNEL = Array.from({ length: 36 }, (_, index) => SYMBOLS[index % 6]);

/** A running two-player game. `first` is to move. */
export async function duel(options = {}, appOptions = {}) {
  const app = openTestApp(appOptions);
  const maker = app.person('Host');
  const guest = app.person('Guest');
  const [first, second] = await app.begin('cartagena', options, [maker, guest]);
  return { app, maker, guest, first, second };
}

/** Sets hands and pirates; the deck takes whatever cards are left. */
export async function arrange(app, { hands, row = [], ...rest }, channelId = CHANNEL) {
  const deck = SYMBOLS.flatMap((card) => Array(17).fill(card));
  for (const card of [...hands.flat(), ...row]) deck.splice(deck.indexOf(card), 1);
  await app.arrange({ tunnel: PLAIN_TUNNEL, hands, row, deck, discards: [], ...rest }, channelId);
}

/** Plays the mover's whole turn by slash commands, and gives the last reply. */
export async function playTurn(app, channelId = CHANNEL) {
  const { turns } = (await app.table(channelId)).play;
  for (;;) {
    const mover = await app.mover(channelId);
    const [{ do: verb, ...options }] = cartagena.plan(mover.view, 'easy', seededChance(turns));
    const reply = await mover.run(`cartagena ${verb}`, options);
    if ((await app.table(channelId)).play.turns > turns) return reply;
  }
}

/** Puts the mover one card from the win, and plays it. */
export async function winNow(app, channelId = CHANNEL) {
  const mover = await app.mover(channelId);
  const { pirates, hands, turn } = mover.view;
  const crews = pirates.map((_, seat) => (seat === turn ? [36, 37, 37, 37, 37, 37] : [0, 0, 0, 0, 0, 0]));
  await arrange(app, { pirates: crews, hands: hands.map(() => ['skull']) }, channelId);
  await mover.run('cartagena forward', { card: 'skull', from: 36 });
  return mover;
}

/** After this, leaving a game has a result, and a rated game is managed by all its players. */
export async function playFirstRound(app, channelId = CHANNEL) {
  for (const _ of (await app.table(channelId)).players) await playTurn(app, channelId);
}

export async function playRatedGames(app, winner, loser, count) {
  for (let game = 0; game < count; game++) {
    const [first] = await app.begin('cartagena', {}, [winner, loser]);
    if (first !== winner) await playTurn(app, winner.channelId);
    await winNow(app, winner.channelId);
  }
}
