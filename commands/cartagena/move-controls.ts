// The buttons and menus that offer Cartagena's moves.

import { CARD_EMOJI } from '../../renderer/cartagena/emoji.js';
import { FOOTER_HEIGHT } from '../../renderer/cartagena/footer.js';
import { BOARD_HEIGHT } from '../../renderer/cartagena/layout.js';
import { WIDTH } from '../../renderer/style.js';
import { LIMITS } from '../../src/chat/limits.js';
import type { Menu } from '../../src/chat/message.js';
import { type Button, button } from '../../src/chat/message.js';
import { fittedHeight, heightOnPhone, packButtons } from '../../src/chat/phone.js';
import type { CartagenaAction } from '../../src/games/cartagena/actions.js';
import { foresee, legalActions, outcomeOf, reveals } from '../../src/games/cartagena/moves.js';
import { BOAT, countCards } from '../../src/games/cartagena/pieces.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { chunks } from '../../src/lists.js';
import type { MessageId } from '../../src/result.js';
import type { Translate } from '../../src/text/translate.js';
import type { PanelRow } from '../any-game/game-module.js';
import { HINT_MARK } from '../shared/words.js';
import { actionLabel, BACK_MARK, type MoveEvent, wayOf } from './words.js';

/** A phone shows the board as wide as the message. */
const BOARD_ON_PHONE = fittedHeight(WIDTH, BOARD_HEIGHT + FOOTER_HEIGHT);
/** One row of moves forward stays out of the menu, however little room there is. */
const FEWEST_BUTTONS = 3;

interface Move {
  readonly action: CartagenaAction;
  readonly event: MoveEvent;
}

const inBoardOrder = (one: Move, other: Move) =>
  one.event.from - other.event.from || one.event.to - other.event.to;

/** The longest leaps are played most, so they are the last to go in a menu. */
const longestFirst = ({ event: one }: Move, { event: other }: Move) =>
  other.to - other.from - (one.to - one.from);

/** The code names a card by its index among the symbols in the hand, so it reveals nothing to other players. */
export function codeOf(view: CartagenaView, action: CartagenaAction): string {
  if (action.do !== 'forward') return action.do === 'back' ? `b${action.from}` : 'end';
  const kinds = countCards(view.hands[view.turn] ?? []);
  return `f${action.from}.${kinds.findIndex(({ card }) => card === action.card)}`;
}

/** In the order of the board. Of the pirates that a card takes to the same place, the rearmost is `usual`. */
export function movesOf(view: CartagenaView): { usual: Move[]; back: Move[]; other: Move[] } {
  const moves = legalActions(view)
    .flatMap((action): Move[] => {
      const event = outcomeOf(view, action);
      return event && event.type !== 'pass' ? [{ action, event }] : [];
    })
    .sort(inBoardOrder);
  const forward = moves.filter(({ event }) => event.type === 'forward');
  const landings = forward.map(({ event }) => `${'card' in event && event.card} ${event.to}`);
  const usual = forward.filter((_, index) => landings.indexOf(landings[index] ?? '') === index);
  return {
    usual,
    back: moves.filter(({ event }) => event.type === 'back'),
    other: forward.filter((move) => !usual.includes(move)),
  };
}

interface MoveLayout {
  /** The pixels that a phone has for the board and the moves. Moves forward that do not fit go in a menu. */
  readonly room: number;
  readonly suggested?: CartagenaAction | null;
  /** Whether to say which moves back cannot be undone. */
  readonly warns?: boolean;
  codeFor(action: CartagenaAction): string;
}

/** A card's emoji comes first, where Discord can show the bot's own in its place. */
function buttonOf(view: CartagenaView, { action, event }: Move, code: string, isSuggested: boolean): Button {
  const wins = foresee(view, [action]).view.winner !== null;
  const card = event.type === 'forward' && CARD_EMOJI[event.card];
  const label = [card, wayOf(event), wins && '🏆', isSuggested && HINT_MARK].filter(Boolean).join(' ');
  const style = isSuggested ? 'success' : card ? 'primary' : undefined;
  return { ...button(label, code, style), symbol: card || undefined };
}

function menusOf(moves: readonly Move[], { codeFor }: MoveLayout, t: Translate): Menu[] {
  const options = moves.map(({ action, event }) => ({
    value: codeFor(action),
    label: actionLabel(event, t),
    emoji: event.type === 'forward' ? CARD_EMOJI[event.card] : undefined,
    description: t(event.to === BOAT ? 'cartagena-note-boards' : 'cartagena-note-ahead', {
      spaces: event.to - event.from,
    }),
  }));
  const placeholder = t('cartagena-menu-other');
  return chunks(options, LIMITS.options).map((group, index) => ({
    kind: 'menu',
    id: `other${index}`,
    placeholder,
    options: group,
  }));
}

function backMenu(back: readonly Move[], { codeFor }: MoveLayout, t: Translate): Menu {
  const options = back.map(({ action, event }) => ({ value: codeFor(action), label: actionLabel(event, t) }));
  return { kind: 'menu', id: 'back', placeholder: `${BACK_MARK} ${t('cartagena-menu-back')}`, options };
}

/** Null if every move back can be undone. */
function backWarning(view: CartagenaView, back: readonly Move[], { warns }: MoveLayout): MessageId | null {
  const final = back.filter(({ action }) => warns && reveals(view, action));
  if (final.length === 0) return null;
  return final.length === back.length ? 'cartagena-caption-back-final' : 'cartagena-caption-back-two-final';
}

/** Every legal move: those forward as buttons and in any menus, and then those back under a caption. */
export function moveRows(view: CartagenaView, layout: MoveLayout, t: Translate): PanelRow[] {
  const { usual, back, other } = movesOf(view);
  const isSuggested = ({ action }: Move) =>
    Boolean(layout.suggested && codeOf(view, action) === codeOf(view, layout.suggested));
  const buttonRows = (moves: readonly Move[]) =>
    packButtons(moves.map((move) => buttonOf(view, move, layout.codeFor(move.action), isSuggested(move))));
  const warning = backWarning(view, back, layout);
  const caption = `-# ${BACK_MARK} ${t(warning ?? 'cartagena-caption-back')}`;
  const backRows = back.length > 0 ? [caption, ...buttonRows(back)] : [];
  const fits = (...rows: PanelRow[]) => BOARD_ON_PHONE + heightOnPhone(...rows) <= layout.room;

  // The step of a hint is always a button, where its mark can be seen.
  const forward = [...usual.toSorted(longestFirst), ...other].toSorted(
    (one, next) => Number(isSuggested(next)) - Number(isSuggested(one)),
  );
  for (let shown = usual.length + other.filter(isSuggested).length; ; shown--) {
    const rows = [
      ...buttonRows(forward.slice(0, shown).sort(inBoardOrder)),
      ...menusOf(forward.slice(shown).sort(inBoardOrder), layout, t),
    ];
    if (fits(...rows, ...backRows)) return [...rows, ...backRows];
    if (shown > FEWEST_BUTTONS) continue;
    // As a last resort, two rows of moves back become a menu.
    const staysButtons = buttonRows(back).length < 2 || back.some(isSuggested);
    return [
      ...rows,
      ...(staysButtons ? backRows : [...(warning ? [caption] : []), backMenu(back, layout, t)]),
    ];
  }
}
