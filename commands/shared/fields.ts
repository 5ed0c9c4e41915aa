// What the panels of settings share: their forms' fields, and saving what can be saved.

import type { Field } from '../../src/chat/form.js';
import type { MenuOption, Message } from '../../src/chat/message.js';
import { message } from '../../src/chat/message.js';
import type { OptionValues } from '../../src/chat/request.js';
import { at } from '../../src/lists.js';
import type { Phrase, Result } from '../../src/result.js';
import type { Translate } from '../../src/text/translate.js';
import type { OptionSpec } from '../any-game/game-module.js';
import { textOf } from './forms.js';

/** A field whose value was refused. */
export interface Problem {
  readonly name: string;
  readonly refusal: Phrase;
}

/** Changes one setting to an option's text, or to a channel's id. */
export type Setters<T> = Readonly<Record<string, (settings: T, text: string) => Result<T>>>;

/** Applies each value that has a setter, in the setters' order. One that is refused holds up no other. */
export function applyEach<T>(settings: T, setters: Setters<T>, values: OptionValues) {
  const problems: Problem[] = [];
  let edited = settings;
  let applied = 0;
  for (const [name, set] of Object.entries(setters)) {
    const value = values[name];
    if (value === undefined) continue;
    const result = set(edited, textOf(value));
    if (result.ok) [edited, applied] = [result.value, applied + 1];
    else problems.push({ name, refusal: result.refusal });
  }
  return { edited, applied, problems };
}

/** The reply to a command, which is saved whole or not at all. */
export function nothingSaved({ refusal }: Problem, t: Translate): Message {
  return message(t('fields-none-saved', { cause: refusal }));
}

export function problemLine(label: string, refusal: Phrase, t: Translate): string {
  return t('field-refused', { label, cause: refusal });
}

/** A command's choices, for a form's menu. */
export function menuOptions(choices: NonNullable<OptionSpec['choices']>, t: Translate): MenuOption[] {
  return choices.map(({ value, name }) => ({ value, label: t(name) }));
}

/** As long as the longest text that a day of return can be read from. */
const TYPED_LENGTH = 60;

export function textField(
  labelled: Pick<Field, 'name' | 'label' | 'description' | 'required'>,
  text: string | null | undefined,
  maxLength = TYPED_LENGTH,
): Field {
  return { ...labelled, kind: 'text', maxLength, values: text ? [text] : [] };
}

/** A menu that opens on `value`, or on its first option if it has no such value. */
export function choiceField(
  name: string,
  label: string,
  options: readonly MenuOption[],
  value?: string,
): Field {
  const shown = options.find((option) => option.value === value) ?? at(options, 0);
  return { kind: 'choice', name, label, options, values: [shown.value], required: true };
}
