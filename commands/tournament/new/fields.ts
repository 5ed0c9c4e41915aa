// How each option of a new tournament is asked for, and shown.

import type { Field } from '../../../src/chat/form.js';
import type { MenuOption } from '../../../src/chat/message.js';
import type { OptionValue } from '../../../src/chat/request.js';
import { unwrap } from '../../../src/result.js';
import { isMessageId, type Translate } from '../../../src/text/translate.js';
import { FORMATS } from '../../../src/tournaments/limits.js';
import type { OptionSpec } from '../../any-game/game-module.js';
import type { Context } from '../../shared/context.js';
import { textField } from '../../shared/fields.js';
import { textOf } from '../../shared/forms.js';
import { USUAL, valuesOf } from './draft.js';
import { readGame } from './rules.js';

/** With more numbers than this, typing one is quicker than finding it. */
const NUMBERS_IN_A_MENU = 8;
/** The menu's value for an option that is left to its default. */
export const UNSET = 'unset';

/** A game's own option goes by its name in the command, unless it has been given a label. */
export function labelOf({ name }: Pick<OptionSpec, 'name'>, t: Translate): string {
  const id = `tournament-field-${name}`;
  return isMessageId(id) ? t(id) : name;
}

/** What it means to leave an option empty. */
export function unsetText({ name, max = 0 }: OptionSpec, t: Translate): string {
  const id = `tournament-unset-${name}`;
  return t(isMessageId(id) ? id : 'tournament-as-usual', { max });
}

/** A command's choice of game or format is too long for a phone's menu, so it goes under a short name. */
export function menuOptionOf(
  { t, gameModules }: Context,
  { name, choices }: OptionSpec,
  value: OptionValue,
): MenuOption {
  const text = textOf(value);
  if (typeof value === 'boolean')
    return { value: text, label: t(value ? 'tournament-yes' : 'tournament-no') };
  const choice = choices?.find((each) => each.value === value);
  const whole = choice ? t(choice.name) : text;
  const format = name === 'format' && FORMATS.find((each) => each === value);
  if (format) return { value: text, label: t(`tournament-name-${format}`), description: whole };
  if (name !== 'game') return { value: text, label: whole };
  const { gameModule, options } = unwrap(readGame(gameModules, { game: value }));
  return { value: text, label: gameModule.title(options, t), description: whole };
}

export function fieldOf(context: Context, option: OptionSpec, text: string | undefined): Field {
  const { t } = context;
  const { name, type, required } = option;
  const hint = `tournament-hint-${name}`;
  const labelled = { name, label: labelOf(option, t), description: isMessageId(hint) ? t(hint) : undefined };
  const values = valuesOf(option);
  if (!values || (type === 'integer' && values.length > NUMBERS_IN_A_MENU)) {
    const description = labelled.description ?? (required ? undefined : t(option.description));
    return textField(
      { ...labelled, description, required },
      text,
      type === 'string' ? option.max : undefined,
    );
  }
  const isAlwaysSet = required || name === 'language' || name in USUAL;
  const options = [
    ...(isAlwaysSet ? [] : [{ value: UNSET, label: unsetText(option, t) }]),
    ...values.map((value) => menuOptionOf(context, option, value)),
  ];
  return { ...labelled, kind: 'choice', required: true, options, values: [text ?? UNSET] };
}
