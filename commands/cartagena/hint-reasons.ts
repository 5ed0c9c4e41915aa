import { isDeepStrictEqual } from 'node:util';
import type { CartagenaAction, CartagenaEvent } from '../../src/games/cartagena/actions.js';
import { sureWin } from '../../src/games/cartagena/computer/sure-win.js';
import { foresee } from '../../src/games/cartagena/moves.js';
import { BOAT, SYMBOLS } from '../../src/games/cartagena/pieces.js';
import { crewSize, landingAhead, piratesAboard } from '../../src/games/cartagena/tunnel.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import type { Seat } from '../../src/games/game.js';
import { at, range } from '../../src/lists.js';
import type { Phrase } from '../../src/result.js';
import type { TextContext } from '../any-game/game-module.js';
import { cardName } from './words.js';

/** Some actions of one turn, with the board before and after them. */
export interface TurnPreview {
  readonly before: CartagenaView;
  readonly after: CartagenaView;
  readonly events: readonly CartagenaEvent[];
}

/** One reason to play a turn. `worth` is roughly in spaces, and ranks the reasons. */
export interface Reason extends Phrase {
  readonly worth: number;
}

const SPACES_PER_CARD = 5;
/** A card is cheap if it costs at most this many spaces. */
const CHEAP_CARD = 3;
const SPACES_PER_BOARDING = 7;
/** A jump, or a change in its length, is worth telling from this many spaces. */
const SEGMENT = 6;

export function previewOf(before: CartagenaView, actions: readonly CartagenaAction[]): TurnPreview {
  const { view: after, events } = foresee(before, actions);
  return { before, after, events };
}

/** A reason if the planned actions win the game or make the win certain; otherwise null. */
export function winReason(view: CartagenaView, planned: readonly CartagenaAction[]): Phrase | null {
  if (foresee(view, planned).view.winner !== null) return { code: 'cartagena-why-wins' };
  const sure = isDeepStrictEqual(sureWin(foresee(view, planned.slice(0, -1)).view), planned.at(-1));
  return sure ? { code: 'cartagena-why-sure-win' } : null;
}

/** The reasons to play these actions, strongest first. */
export function reasonsFor(preview: TurnPreview, textContext: TextContext): Reason[] {
  return [chain, draws, setUp, boarding, lastPirate, blocking, advance]
    .flatMap((find) => find(preview, textContext) ?? [])
    .sort((left, right) => right.worth - left.worth);
}

function forwardsOf({ events }: TurnPreview) {
  return events.filter((event) => event.type === 'forward');
}

function chain(preview: TurnPreview, { t }: TextContext): Reason | null {
  const chained = forwardsOf(preview).flatMap(({ card, from, to }, index, jumps): Reason[] => {
    const taken = range(to).filter((space) => space > from && preview.before.tunnel[space - 1] === card);
    if (taken.length === 0 || to - from <= SEGMENT) return [];
    const isOwn = jumps.slice(0, index).some((earlier) => taken.includes(earlier.to));
    const args = { card: cardName(card, t), taken: taken.length, spaces: to - from };
    return [{ code: isOwn ? 'cartagena-why-own-chain' : 'cartagena-why-chain', args, worth: to - from }];
  });
  return chained.sort((left, right) => right.worth - left.worth)[0] ?? null;
}

function draws({ before, after, events }: TurnPreview): Reason | null {
  const backs = events.filter((event) => event.type === 'back');
  const cards = backs.reduce((sum, { drew }) => sum + drew, 0);
  const spaces = backs.reduce((sum, { from, to }) => sum + from - to, 0);
  const worth = Math.max(1, cards * SPACES_PER_CARD - spaces / 2);
  const [was, now] = [at(before.handSizes, before.turn), at(after.handSizes, before.turn)];
  if (spaces > cards * CHEAP_CARD && now > was)
    return { code: 'cartagena-why-refills', args: { was, now }, worth };
  return cards > 0 ? { code: 'cartagena-why-draws', args: { cards, spaces }, worth } : null;
}

function setUp({ before, after }: TurnPreview): Reason | null {
  const spaces = longestJump(after, before.turn);
  const gain = spaces - longestJump(before, before.turn);
  return gain > 0 && spaces > 2 * SEGMENT
    ? { code: 'cartagena-why-sets-up', args: { spaces }, worth: spaces / 2 }
    : null;
}

function boarding({ before, after }: TurnPreview): Reason | null {
  const aboard = piratesAboard(at(after.pirates, before.turn));
  const count = aboard - piratesAboard(at(before.pirates, before.turn));
  const args = { count, left: crewSize(after) - aboard };
  return count > 0 ? { code: 'cartagena-why-boards', args, worth: count * SPACES_PER_BOARDING } : null;
}

function lastPirate({ before, after }: TurnPreview): Reason | null {
  const [was, space] = [at(at(before.pirates, before.turn), 0), at(at(after.pirates, before.turn), 0)];
  const worth = (space - was) * 0.75;
  return space - was >= SEGMENT && space < BOAT
    ? { code: 'cartagena-why-last-pirate', args: { space }, worth }
    : null;
}

function blocking({ before, after }: TurnPreview, { names }: TextContext): Reason | null {
  const turn = (before.turn + 1) % before.pirates.length;
  const name = at(names, turn);
  const canWin = (view: CartagenaView) => sureWin({ ...view, turn, actionsTaken: 0 }) !== undefined;
  const allKnown = after.hands.every((hand, seat) => hand?.length === after.handSizes[seat]);
  if (allKnown && canWin(before) && !canWin(after))
    return { code: 'cartagena-why-stops-win', args: { name }, worth: Infinity };
  const [was, now] = [longestJump(before, turn), longestJump(after, turn)];
  return was - now >= SEGMENT
    ? { code: 'cartagena-why-breaks-chain', args: { name, was, now }, worth: was - now }
    : null;
}

function advance(preview: TurnPreview): Reason | null {
  const cards = forwardsOf(preview).length;
  const spaces = forwardsOf(preview).reduce((sum, { from, to }) => sum + to - from, 0);
  return cards > 0 ? { code: 'cartagena-why-advances', args: { cards, spaces }, worth: 0 } : null;
}

/** The longest jump open to a seat: with its cards, or with any if those are hidden. */
function longestJump(view: CartagenaView, seat: Seat): number {
  const cards = view.hands[seat] ?? (at(view.handSizes, seat) > 0 ? SYMBOLS : []);
  const ashore = at(view.pirates, seat).filter((from) => from < BOAT);
  return Math.max(0, ...ashore.flatMap((from) => cards.map((card) => landingAhead(view, from, card) - from)));
}

/** A reason if the played turn leaves the next player a much longer jump than the better turn. */
export function jumpLeftToRival(
  played: TurnPreview,
  better: TurnPreview,
  { names }: TextContext,
): Phrase | null {
  const next = (played.before.turn + 1) % names.length;
  const name = at(names, next);
  const [was, now] = [longestJump(played.after, next), longestJump(better.after, next)];
  return was - now >= SEGMENT ? { code: 'cartagena-why-rival-jump', args: { name, was, now } } : null;
}
