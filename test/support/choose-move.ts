import { type Chance, pick } from '../../src/games/chance.js';
import { at } from '../../src/lists.js';
import type { Choice, Message, Values } from '../stand-in/index.js';

// How scripted players choose. They know only what is on their screen, in English.

export type InputStyle = 'commands' | 'buttons';

/** One thing to do: a slash command, a button or a menu's option. */
export type Input = { line: string; values?: Values } | { button: string | RegExp } | { option: string };

export interface Move {
  readonly input: Input;
  /** What it should add to the record, as `actionName` writes it. */
  readonly actions: string[];
}

export interface Screen {
  readonly panel: Message;
  readonly style: InputStyle;
  readonly chance: Chance;
  suggestions(line: string, option: string): Promise<Choice[]>;
}

export const withPlainSpaces = (text: string) => text.replace(/[\u00a0\u202f]/g, ' ');
export const spaceNumber = (word: string) => ({ cell: 0, boat: 37 })[word] ?? Number(word);

interface ActionParts {
  do: string;
  card?: string;
  from?: number;
  die?: number;
}

export function actionName({ do: verb, card, from, die }: ActionParts): string {
  return [verb, card, from, die].filter((part) => part !== undefined).join(' ');
}

const hasButton = (panel: Message, label: RegExp) =>
  panel.buttons.some((button) => label.test(button.label ?? ''));

const EMOJI = { skull: '💀', dagger: '🗡', key: '🗝', bottle: '🍾', hat: '🎩', pistol: '🔫' };
export const CARDS = Object.keys(EMOJI);

/** Lower-cases the text, and replaces each card's emoji with its name. */
export function withCardNames(text: string): string {
  return Object.entries(EMOJI).reduce(
    (rest, [card, emoji]) => rest.replace(new RegExp(`${emoji}\ufe0f?(?: ?${card})?`, 'gu'), card),
    withPlainSpaces(text).toLowerCase(),
  );
}

const CARTAGENA_MOVE = /(?:([a-z]*):? |^)(\d+)→(\d+)(?: \+(\d))?(?=,| |$)/g;

export async function chooseCartagenaMove({ panel, style, chance, suggestions }: Screen): Promise<Move> {
  const labels =
    style === 'buttons'
      ? [...panel.buttons, ...panel.menus.flatMap(({ options }) => options)].map(({ label = '' }) => label)
      : [
          ...(await suggestions('cartagena forward', 'from')),
          ...(await suggestions('cartagena back', 'from')),
        ].map(({ name }) => name);
  const hand = /Action \d of 3\*\* · (.*)/.exec(withPlainSpaces(panel.text))?.[1] ?? '';
  const cards = (hand.match(/\d+/g) ?? []).reduce((sum, count) => sum + Number(count), 0);
  const cardScore = Math.max(1, 7 - cards);

  const moves = labels.flatMap((label) =>
    [...withCardNames(label).matchAll(CARTAGENA_MOVE)].map(([, word = '', start = '', end = '', drew]) => {
      const [card, from, to] = [word, Number(start), Number(end)];
      const values: Values = drew ? { from } : { card, from };
      const verb = drew ? 'back' : 'forward';
      // Prefer the rearmost pirates, because the last one has nobody to move back to and draw cards.
      const score =
        to - from + cardScore * (drew ? Number(drew) : -1) - (drew ? 0 : from / 8) + chance.below(100) / 50;
      const control = panel.buttons.some((button) => button.label === label)
        ? { button: label }
        : { option: label };
      const input = style === 'buttons' ? control : { line: `cartagena ${verb}`, values };
      return { input, actions: [actionName({ do: verb, ...values })], score };
    }),
  );
  const [best] = moves.toSorted((one, other) => other.score - one.score);
  const ending = /^(End turn|Pass)$/;
  if (best && !(best.score < 0 && hasButton(panel, ending))) return best;
  return { input: style === 'buttons' ? { button: ending } : { line: 'cartagena end' }, actions: ['end'] };
}

export async function chooseVoyageMove({ panel, style, chance, suggestions }: Screen): Promise<Move> {
  const inputFor = (button: RegExp, line: string, values?: Values) =>
    style === 'buttons' ? { button } : { line, values };
  if (hasButton(panel, /^Accept/)) {
    const [action, button] = pick(
      [
        ['accept', /^Accept and/],
        ['refuse', /^Refuse and/],
        ['refuse', /^Refuse and/],
      ] as const,
      chance,
    );
    return {
      input: inputFor(button, 'voyage cargo', { action }),
      actions: style === 'buttons' ? [action, 'roll'] : [action],
    };
  }
  // Draws are left out of `actions`, because the bot also draws cards by itself.
  if (hasButton(panel, /Draw/) && chance.below(6) === 0) {
    return { input: inputFor(/Draw/, 'voyage cargo', { action: 'draw' }), actions: [] };
  }
  if (style === 'buttons' && hasButton(panel, /Roll and sail/))
    return { input: { button: /Roll and sail/ }, actions: ['roll', 'sail'] };
  if (hasButton(panel, /Roll$/)) return { input: inputFor(/Roll$/, 'voyage roll'), actions: ['roll'] };
  if (style === 'commands') {
    const [nearest] = await suggestions('voyage sail', 'to');
    // There are no suggestions while the store is down. With no port, the command only shows the panel.
    if (!nearest) return { input: { line: 'voyage sail' }, actions: [] };
    return { input: { line: 'voyage sail', values: { to: nearest.value } }, actions: ['sail'] };
  }
  const [menu] = panel.menus;
  return { input: menu ? { option: at(menu.options, 0).label } : { button: /^(⛵|⚓)/ }, actions: ['sail'] };
}
