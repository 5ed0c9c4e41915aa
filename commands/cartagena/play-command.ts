import { LIMITS } from '../../src/chat/limits.js';
import type { Suggestion } from '../../src/chat/request.js';
import type { CartagenaAction } from '../../src/games/cartagena/actions.js';
import { checkAction, foresee, legalActions, outcomeOf } from '../../src/games/cartagena/moves.js';
import { type Card, sortedCards } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at } from '../../src/lists.js';
import { andThen, ok, type Result, refuse } from '../../src/result.js';
import type { Translate } from '../../src/text/translate.js';
import { LABEL_BREAK } from '../../src/text/typed/fold.js';
import type { PlayCommand } from '../any-game/game-module.js';
import { textOption } from '../shared/command.js';
import { parseMoves, type TypedMove } from './typed-moves.js';
import { actionLabel, cardName } from './words.js';

/** Typed moves, tried out on the player's view. */
interface Reading {
  readonly actions: readonly CartagenaAction[];
  readonly labels: readonly string[];
  readonly view: CartagenaView;
  readonly endsTurn: boolean;
  /** Set if a move needs a card that only a hidden draw can bring. `played` actions reach that draw. */
  readonly stop?: { readonly played: number; readonly card: Card } | undefined;
}

const handOf = (view: CartagenaView) => view.hands[view.turn] ?? [];
const hasUnseenCards = (view: CartagenaView) => at(view.handSizes, view.turn) > handOf(view).length;

function labelOf(view: CartagenaView, action: CartagenaAction, t: Translate): string {
  const event = outcomeOf(view, action);
  return event ? actionLabel(event, t) : t('cartagena-button-end');
}

function landingOf(view: CartagenaView, action: CartagenaAction): number | undefined {
  const event = outcomeOf(view, action);
  return event && event.type !== 'pass' ? event.to : undefined;
}

/** The one legal action that fits what was typed. */
function actionOf(view: CartagenaView, { verb, from, to }: TypedMove, t: Translate): Result<CartagenaAction> {
  if (verb === 'end') return checkAction(view, { do: 'end' });
  const spaces = from === undefined ? [...new Set(at(view.pirates, view.turn))] : [from];
  const checked = spaces.map((space) =>
    checkAction(
      view,
      verb === 'back' ? { do: 'back', from: space } : { do: 'forward', card: verb, from: space },
    ),
  );
  const legal = checked.flatMap((each) => (each.ok ? each.value : []));
  if (legal.length === 0) return at(checked, 0);
  const fitting = legal.filter((action) => to === undefined || landingOf(view, action) === to);
  if (fitting.length === 1) return ok(at(fitting, 0));
  const choices = (fitting.length > 0 ? fitting : legal).map((action) => labelOf(view, action, t));
  const args = { choices: choices.join(LABEL_BREAK), to: to ?? 0 };
  return refuse(fitting.length > 0 ? 'cartagena-play-which' : 'cartagena-play-elsewhere', args);
}

/** Uses only the view, so that no refusal can tell what a hidden draw would have brought. */
function read(start: CartagenaView, moves: readonly TypedMove[], t: Translate): Result<Reading> {
  let reading: Reading = { actions: [], labels: [], view: start, endsTurn: false };
  let hiddenDraw: number | undefined;
  for (const [index, move] of moves.entries()) {
    const { verb } = move;
    if (reading.endsTurn && verb === 'end') continue;
    if (reading.endsTurn) return refuse('cartagena-play-too-many', { count: reading.actions.length });
    let { view, stop } = reading;
    const isCard = verb !== 'back' && verb !== 'end';
    if (hiddenDraw && isCard && !handOf(view).includes(verb) && hasUnseenCards(view)) {
      // The later moves are still checked, as if the draw will bring the card.
      view = { ...view, hands: view.hands.with(view.turn, sortedCards([...handOf(view), verb])) };
      stop ??= { played: hiddenDraw, card: verb };
    }
    const action = actionOf(view, move, t);
    if (!action.ok) return refuse('cartagena-play-refused', { number: index + 1, why: action.refusal });
    const after = foresee(view, [action.value]);
    const labels = [...reading.labels, labelOf(view, action.value, t)];
    const actions = [...reading.actions, action.value];
    reading = { actions, labels, view: after.view, endsTurn: after.endsTurn, stop };
    if (hasUnseenCards(after.view)) hiddenDraw ??= reading.actions.length;
  }
  return ok(reading);
}

/** Suggests the moves typed so far, and then those moves with each action that could follow. */
function suggest(text: string, start: CartagenaView, t: Translate): Suggestion[] {
  const moves = text.trim() === '' ? ok([]) : parseMoves(text);
  if (!moves.ok) return [];
  const whole = read(start, moves.value, t);
  // The last move may be only half typed.
  const half = whole.ok ? undefined : moves.value.at(-1);
  const reading = whole.ok ? whole : read(start, moves.value.slice(0, -1), t);
  if (!reading.ok) return [];
  const { view, labels, endsTurn } = reading.value;
  const next = (endsTurn ? [] : legalActions(view))
    .filter((action) => !half || half.verb === (action.do === 'forward' ? action.card : action.do))
    .map((action) => [...labels, labelOf(view, action, t)]);
  return [...(whole.ok && labels.length > 0 ? [labels] : []), ...next]
    .map((each) => each.join(LABEL_BREAK))
    .filter((label) => label.length <= LIMITS.option)
    .map((label) => ({ name: label, value: label }));
}

export const playCommand: PlayCommand<Cartagena> = {
  name: 'play',
  description: 'cartagena-command-play',
  options: [
    {
      name: 'moves',
      description: 'cartagena-option-moves',
      type: 'string',
      required: true,
      autocomplete: true,
    },
  ],
  intent(options, view, { t }) {
    const reading = andThen(parseMoves(textOption(options, 'moves') ?? ''), (moves) => read(view, moves, t));
    if (!reading.ok) return reading;
    const { actions, stop } = reading.value;
    if (!stop) return ok({ play: actions });
    const note = { code: 'cartagena-play-stopped', args: { card: cardName(stop.card, t) } } as const;
    return ok({ play: actions.slice(0, stop.played), note });
  },
  suggest: (_, options, view, { t }) => suggest(textOption(options, 'moves') ?? '', view, t),
};
