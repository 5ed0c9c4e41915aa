import type { CartagenaFigure } from '../../renderer/cartagena/index.js';
import { LIMITS } from '../../src/chat/limits.js';
import { button, type Menu, type MenuOption } from '../../src/chat/message.js';
import type { CartagenaAction } from '../../src/games/cartagena/actions.js';
import { foresee, legalActions, outcomeOf } from '../../src/games/cartagena/moves.js';
import { ACTIONS_PER_TURN, BOAT, countCards, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at, chunks } from '../../src/lists.js';
import { ok, type Result, refuse } from '../../src/result.js';
import type { GameIntent } from '../../src/tables/intents.js';
import type { Translate } from '../../src/text/translate.js';
import type { Panel, TextContext } from '../shared/game-module.js';
import { lines } from '../shared/words.js';
import { actionLabel, CARD_EMOJI, cardName, drawnCards, handText } from './words.js';

type CartagenaPanel = Panel<Cartagena, CartagenaFigure>;

const CONFIRMED = '!';
const CHANGE = 'change';

/** The code names a card by its index among the symbols in the hand, so it reveals nothing to other players. */
function codeOf(view: CartagenaView, action: CartagenaAction): string {
  if (action.do !== 'forward') return action.do === 'back' ? `b${action.from}` : 'end';
  const kinds = countCards(view.hands[view.turn] ?? []);
  return `f${action.from}.${kinds.findIndex(({ card }) => card === action.card)}`;
}

function actionOf(view: CartagenaView, code: string): CartagenaAction | undefined {
  return legalActions(view).find((action) => codeOf(view, action) === code);
}

export function press(code: string, view: CartagenaView): Result<GameIntent<Cartagena>> {
  if (code === CHANGE) return ok({ draft: null });
  const confirmed = code.startsWith(CONFIRMED);
  const action = actionOf(view, confirmed ? code.slice(CONFIRMED.length) : code);
  if (!action) return refuse('table-out-of-date');
  return ok(confirmed || !foresee(view, [action]).endsTurn ? { play: [action] } : { draft: code });
}

export function panel(view: CartagenaView, draft: string | null, { t }: TextContext): CartagenaPanel {
  const previewed = draft === null ? undefined : actionOf(view, draft);
  if (previewed) return preview(view, previewed, t);
  const actions = legalActions(view);
  const optionsFor = (kind: 'forward' | 'back') =>
    actions.filter((action) => action.do === kind).flatMap((action) => optionOf(view, action, t));
  const back = optionsFor('back');
  const mustPass = view.actionsTaken === 0 && actions[0]?.do === 'end';
  const end = button(t(mustPass ? 'cartagena-button-pass' : 'cartagena-button-end'), 'end', 'success');
  return {
    text: lines(
      at(view.pirates, view.turn).every((space) => space === ENTRANCE) && t('cartagena-prompt-aim'),
      t('cartagena-prompt', { action: view.actionsTaken + 1, actions: ACTIONS_PER_TURN }),
      handText(view.hands[view.turn] ?? [], t),
      mustPass && t('cartagena-prompt-pass'),
    ),
    rows: [
      ...forwardMenus(view, optionsFor('forward'), t),
      { kind: 'menu', id: 'back', placeholder: t('cartagena-menu-back'), options: back },
      actions.at(-1)?.do === 'end' ? [end] : [],
    ],
  };
}

/** Up to 36 moves can be legal, too many for one menu. They are split by card, so each is still one pick. */
function forwardMenus(view: CartagenaView, options: MenuOption[], t: Translate): Menu[] {
  if (options.length <= LIMITS.options) {
    return [{ kind: 'menu', id: 'forward', placeholder: t('cartagena-menu-forward'), options }];
  }
  const kinds = countCards(view.hands[view.turn] ?? []);
  const half = Math.ceil(kinds.length / 2);
  return chunks(options, (half * options.length) / kinds.length).map((group, index) => {
    const cards = at(chunks(kinds, half), index).map(({ card }) => cardName(card, t));
    const placeholder = t('cartagena-menu-forward-with', { cards: cards.join(', ') });
    return { kind: 'menu', id: `forward${index}`, placeholder, options: group };
  });
}

function optionOf(view: CartagenaView, action: CartagenaAction, t: Translate): MenuOption[] {
  const event = outcomeOf(view, action);
  if (!event || event.type === 'pass') return [];
  const option = { value: codeOf(view, action), label: actionLabel(event, t) };
  if (event.type === 'back') {
    const drawn = drawnCards(event, t);
    const description = drawn
      ? t('cartagena-note-takes', { cards: drawn })
      : t('cartagena-note-back', { spaces: event.from - event.to });
    return [{ ...option, emoji: '↩️', description }];
  }
  const boards =
    foresee(view, [action]).view.winner === null ? 'cartagena-note-boards' : 'cartagena-note-wins';
  const description = t(event.to === BOAT ? boards : 'cartagena-note-ahead', {
    spaces: event.to - event.from,
  });
  return [{ ...option, emoji: CARD_EMOJI[event.card], description }];
}

function preview(view: CartagenaView, action: CartagenaAction, t: Translate): CartagenaPanel {
  const after = foresee(view, [action]);
  const [event] = after.events;
  const question = after.view.winner === null ? 'cartagena-confirm-last' : 'cartagena-confirm-win';
  return {
    text: event
      ? t(question, { action: actionLabel(event, t) })
      : t('cartagena-confirm-end', { left: ACTIONS_PER_TURN - view.actionsTaken }),
    rows: [
      [
        button(t('cartagena-button-confirm'), CONFIRMED + codeOf(view, action), 'success'),
        button(t('cartagena-button-change'), CHANGE),
      ],
    ],
    picture: event && { scene: { view: after.view, events: after.events } },
  };
}
