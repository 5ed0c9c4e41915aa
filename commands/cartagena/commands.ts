import type { OptionValues, Suggestion } from '../../src/chat/request.js';
import type { CartagenaEvent } from '../../src/games/cartagena/actions.js';
import { legalActions, outcomeOf } from '../../src/games/cartagena/moves.js';
import { BOAT, type Card, ENTRANCE, SYMBOLS } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { ok, refuse } from '../../src/result.js';
import type { Translate } from '../../src/text/translate.js';
import type { OptionSpec, PlayCommand } from '../any-game/game-module.js';
import { textOption } from '../shared/command.js';
import { playCommand } from './play-command.js';
import { parseSpace, spaceFits } from './typed-space.js';
import { actionLabel, cardName, spellingsOf, wayOf } from './words.js';

const fromOption: OptionSpec = {
  name: 'from',
  description: 'cartagena-option-from',
  type: 'integer',
  required: true,
  autocomplete: true,
  min: ENTRANCE,
  max: BOAT,
};

function typed(options: OptionValues, name: string): string {
  return textOption(options, name)?.trim().toLowerCase() ?? '';
}

/** A card's name in any language. A phone may also send back the whole text of a suggestion. */
function cardOf(options: OptionValues): Card | undefined {
  const word = /\p{L}+/u.exec(typed(options, 'card'))?.[0] ?? '';
  return SYMBOLS.find((card) => spellingsOf(card).includes(word));
}

function outcomes<Type extends CartagenaEvent['type']>(view: CartagenaView, type: Type) {
  return legalActions(view)
    .map((action) => outcomeOf(view, action))
    .filter((event): event is Extract<CartagenaEvent, { type: Type }> => event?.type === type);
}

const spaceOf = (options: OptionValues) => parseSpace(typed(options, 'from'));
const startsAsTyped = (options: OptionValues, from: number) => spaceFits(from, typed(options, 'from'));

function suggestForward(
  focused: string,
  options: OptionValues,
  view: CartagenaView,
  t: Translate,
): Suggestion[] {
  const moves = outcomes(view, 'forward');
  if (focused === 'card') {
    const from = spaceOf(options);
    const fitting = SYMBOLS.filter(
      (card) =>
        card === cardOf(options) || spellingsOf(card).some((name) => name.startsWith(typed(options, 'card'))),
    );
    return fitting.flatMap((card) => {
      const own = moves.filter((move) => move.card === card && (from === undefined || move.from === from));
      const landings = own.map(wayOf);
      return own.length > 0 ? [{ name: `${cardName(card, t)}: ${landings.join(', ')}`, value: card }] : [];
    });
  }
  const card = cardOf(options);
  const fitting = moves.filter((move) => (!card || move.card === card) && startsAsTyped(options, move.from));
  return [...new Set(fitting.map(({ from }) => from))].map((from) => {
    const labels = fitting.filter((move) => move.from === from).map((move) => actionLabel(move, t));
    return { name: labels.join(', '), value: from };
  });
}

export const commands: readonly PlayCommand<Cartagena>[] = [
  {
    name: 'forward',
    description: 'cartagena-command-forward',
    options: [
      {
        name: 'card',
        description: 'cartagena-option-card',
        type: 'string',
        required: true,
        autocomplete: true,
      },
      fromOption,
    ],
    intent(options) {
      const card = cardOf(options);
      const from = spaceOf(options);
      if (!card) return refuse('cartagena-unknown-card');
      return from === undefined
        ? refuse('cartagena-unknown-space')
        : ok({ play: [{ do: 'forward', card, from }] });
    },
    suggest: (focused, options, view, { t }) => suggestForward(focused, options, view, t),
  },
  {
    name: 'back',
    description: 'cartagena-command-back',
    options: [fromOption],
    intent(options) {
      const from = spaceOf(options);
      return from === undefined ? refuse('cartagena-unknown-space') : ok({ play: [{ do: 'back', from }] });
    },
    suggest: (_, options, view, { t }) =>
      outcomes(view, 'back')
        .filter(({ from }) => startsAsTyped(options, from))
        .map((move) => ({ name: actionLabel(move, t), value: move.from })),
  },
  {
    name: 'end',
    description: 'cartagena-command-end',
    options: [],
    intent: () => ok({ play: [{ do: 'end' }] }),
  },
  playCommand,
];
