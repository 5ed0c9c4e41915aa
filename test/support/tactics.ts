import { type Chance, pick } from '../../src/games/chance.js';
import type { Message } from '../stand-in/index.js';

// How scripted players choose. They know only what is on their screen, in English.

export type Style = 'commands' | 'buttons';

/** One thing to do: a slash command, a button or a menu's option. */
export type Gesture = { line: string; values?: object } | { button: string | RegExp } | { option: string };

export interface Move {
  readonly gesture: Gesture;
  /** What it should add to the record, as `actionName` writes it. */
  readonly actions: string[];
}

export interface Screen {
  readonly panel: Message;
  readonly style: Style;
  readonly chance: Chance;
  suggestions(line: string, option: string): Promise<{ name: string; value: string | number }[]>;
}

export const spaced = (text: string) => text.replace(/[\u00a0\u202f]/g, ' ');
export const spaceNumber = (word: string) => ({ cell: 0, boat: 37 })[word] ?? Number(word);

export function actionName({ do: verb, card, from, die }): string {
  return [verb, card, from, die].filter((part) => part !== undefined).join(' ');
}

const hasButton = (panel: Message, label: RegExp) => panel.buttons.some((button) => label.test(button.label));

const CARTAGENA_MOVE = /(\w+):? (cell|boat|\d+) → (boat|\d+)(?:, draw (\d))?(?=,|$)/g;

export async function cartagenaMove({ panel, style, chance, suggestions }: Screen): Promise<Move> {
  const labels =
    style === 'buttons'
      ? panel.menus.flatMap(({ options }) => options.map(({ label }) => label))
      : [
          ...(await suggestions('cartagena forward', 'from')),
          ...(await suggestions('cartagena back', 'from')),
        ].map(({ name }) => name);
  const cards = Number(/Your hand \((\d+)\)/.exec(spaced(panel.text))?.[1] ?? 0);
  const cardWorth = Math.max(1, 7 - cards);

  const moves = labels.flatMap((label) =>
    [...spaced(label).matchAll(CARTAGENA_MOVE)].map(([, word, start, end, drew]) => {
      const [card, from, to] = [word.toLowerCase(), spaceNumber(start), spaceNumber(end)];
      const values = drew ? { from } : { card, from };
      const verb = drew ? 'back' : 'forward';
      // Stragglers first, since a pirate left behind has nobody to move back to.
      const worth =
        to - from + cardWorth * (drew ? Number(drew) : -1) - (drew ? 0 : from / 8) + chance.below(100) / 50;
      const gesture = style === 'buttons' ? { option: label } : { line: `cartagena ${verb}`, values };
      return { gesture, actions: [actionName({ do: verb, ...values })], worth };
    }),
  );
  const [best] = moves.toSorted((one, other) => other.worth - one.worth);
  const ending = /^(End turn|Pass)$/;
  if (best && !(best.worth < 0 && hasButton(panel, ending))) return best;
  return { gesture: style === 'buttons' ? { button: ending } : { line: 'cartagena end' }, actions: ['end'] };
}

export async function voyageMove({ panel, style, chance, suggestions }: Screen): Promise<Move> {
  const by = (button: RegExp, line: string, values?: object) =>
    style === 'buttons' ? { button } : { line, values };
  if (hasButton(panel, /^Accept/)) {
    const [action, button] = pick(
      [
        ['accept', /^Accept and/],
        ['refuse', /^Refuse and/],
        ['refuse', /^Refuse and/],
      ],
      chance,
    );
    return {
      gesture: by(button, 'voyage cargo', { action }),
      actions: style === 'buttons' ? [action, 'roll'] : [action],
    };
  }
  // Draws are left out of `actions`, since the bot makes some of a record's by itself.
  if (hasButton(panel, /Draw/) && chance.below(6) === 0) {
    return { gesture: by(/Draw/, 'voyage cargo', { action: 'draw' }), actions: [] };
  }
  if (hasButton(panel, /Roll$/)) return { gesture: by(/Roll$/, 'voyage roll'), actions: ['roll'] };
  if (style === 'commands') {
    const [nearest] = await suggestions('voyage sail', 'to');
    return { gesture: { line: 'voyage sail', values: { to: nearest?.value } }, actions: ['sail'] };
  }
  const [menu] = panel.menus;
  return { gesture: menu ? { option: menu.options[0].label } : { button: /^(⛵|⚓)/ }, actions: ['sail'] };
}
