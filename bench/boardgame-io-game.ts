// Cartagena as a boardgame.io game, in that library's style: each move changes a draft of the state.
import { createRequire } from 'node:module';
import type { Ctx, FnContext, Game } from 'boardgame.io';
import { ACTIONS_PER_TURN, BOAT, type Card, ROW_LENGTH } from '../src/games/cartagena/pieces.js';
import type { CartagenaPosition } from '../src/games/cartagena/position.js';
import {
  type Board,
  landingAhead,
  landingBehind,
  piratesOn,
  winnerOf,
} from '../src/games/cartagena/tunnel.js';
import { at } from '../src/lists.js';

// Its development checks would slow the baseline. Its entry points load only as CommonJS.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { Client } = require('boardgame.io/client');

interface State extends Pick<CartagenaPosition, 'mode' | 'tunnel'> {
  pirates: number[][];
  hands: Card[][];
  row: Card[];
  deck: Card[];
  discards: Card[];
}

type Context = FnContext<State>;

export function positionOf(G: State, ctx: Ctx): CartagenaPosition {
  return { ...G, is: 'position', turn: ctx.playOrderPos, actionsTaken: ctx.numMoves ?? 0 };
}

function draw({ G, ctx, random }: Context, count: number, shuffle?: Card[]): void {
  const fromDeck = (wanted: number) => {
    if (G.deck.length < wanted && G.discards.length > 0) {
      const discards = G.discards.splice(0);
      G.deck.push(...(shuffle ?? random.Shuffle(discards)));
    }
    return G.deck.splice(0, wanted);
  };
  const hand = at(G.hands, ctx.playOrderPos);
  for (let drawn = 0; drawn < count; drawn++) {
    if (G.mode === 'jamaica') {
      hand.push(...fromDeck(1));
      continue;
    }
    if (G.row.length === 0) G.row = fromDeck(ROW_LENGTH);
    hand.push(...G.row.splice(0, 1));
    if (G.row.length === 0) G.row = fromDeck(ROW_LENGTH);
  }
}

/** A plain copy, as scanning the draft through its proxies would slow the baseline. */
function boardOf({ tunnel, pirates }: State): Board {
  return { tunnel, pirates: pirates.map((crew) => crew.slice()) };
}

function movePirate(crew: number[], from: number, to: number): void {
  crew[crew.indexOf(from)] = to;
  crew.sort((left, right) => left - right);
}

function forward({ G, ctx }: Context, { card, from }: { card: Card; from: number }) {
  const [crew, hand] = [at(G.pirates, ctx.playOrderPos), at(G.hands, ctx.playOrderPos)];
  if (from === BOAT || !crew.includes(from) || !hand.includes(card)) return INVALID_MOVE;
  G.discards.push(...hand.splice(hand.indexOf(card), 1));
  return movePirate(crew, from, landingAhead(boardOf(G), from, card));
}

function back(context: Context, { from, shuffle }: { from: number; shuffle?: Card[] }) {
  const { G, ctx } = context;
  const crew = at(G.pirates, ctx.playOrderPos);
  const board = boardOf(G);
  const to = crew.includes(from) ? landingBehind(board, from) : null;
  if (to === null) return INVALID_MOVE;
  draw(context, piratesOn(board, to), shuffle);
  return movePirate(crew, from, to);
}

function end(context: Context, { shuffle }: { shuffle?: Card[] }) {
  const { G, ctx, events } = context;
  if (ctx.numMoves === 0) {
    const canMoveBack = at(G.pirates, ctx.playOrderPos).some((from) => landingBehind(G, from) !== null);
    if (canMoveBack || at(G.hands, ctx.playOrderPos).length > 0) return INVALID_MOVE;
    draw(context, 1, shuffle);
  }
  return events.endTurn();
}

/** A client at the start of a game, with no server and no debug panel. */
export function clientAt(start: CartagenaPosition, seed: number) {
  const { mode, tunnel, pirates, hands, row, deck, discards } = start;
  const game: Game<State> = {
    seed,
    disableUndo: true,
    setup: () => JSON.parse(JSON.stringify({ mode, tunnel, pirates, hands, row, deck, discards })),
    moves: { forward, back, end },
    turn: { maxMoves: ACTIONS_PER_TURN },
    endIf: ({ G }) => (winnerOf(G) === null ? undefined : { winner: String(winnerOf(G)) }),
  };
  const client = Client({ game, numPlayers: hands.length, debug: false });
  client.start();
  return client;
}
