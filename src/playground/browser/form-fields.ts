import type { FieldAnswer, ShownField } from '../protocol.js';
import { t } from './client.js';
import { el, iconButton } from './dom.js';
import { dropdown } from './dropdown.js';

type ListField = Exclude<ShownField, { kind: 'text' }>;

interface Input {
  readonly element: HTMLElement;
  /** The element that has the field's name for a screen reader. */
  readonly named: HTMLElement;
  values(): string[];
}

function textInput({ values, maxLength, placeholder }: ShownField & { kind: 'text' }): Input {
  const attributes = { value: values[0], maxlength: maxLength, placeholder, autocomplete: 'off' };
  const input = el('input', { type: 'text', ...attributes });
  return { element: input, named: input, values: () => [input.value.trim()].filter(Boolean) };
}

function checksInput({ options, values }: ListField): Input {
  const rows = options.map(({ value, label, description }) =>
    el(
      'label',
      { class: 'check' },
      el('input', { type: 'checkbox', value, checked: values.includes(value) }),
      el('span', {}, label, description && el('small', {}, description)),
    ),
  );
  const group = el('div', { role: 'group' }, ...rows);
  const ticked = () => [...group.querySelectorAll<HTMLInputElement>(':checked')];
  return { element: group, named: group, values: () => ticked().map(({ value }) => value) };
}

/** Picking an option again removes it. Picking one too many removes the oldest. */
function menuInput({ label, options, values, max, required }: ListField): Input {
  const content = el('span', { class: 'picked', 'data-placeholder': t('playground-pick') });
  const clear = iconButton('close', `${t('playground-clear')}: ${label}`, () => {
    setPicked([]);
    opener.focus();
  });
  let picked: string[] = [];

  function setPicked(wanted: readonly string[]): void {
    const shown = wanted.flatMap((value) => options.find((option) => option.value === value) ?? []);
    picked = shown.map(({ value }) => value);
    content.replaceChildren(
      ...shown.map((option) =>
        el('bdi', { class: max > 1 && 'chip' }, option.emoji && `${option.emoji} `, option.label),
      ),
    );
    clear.hidden = Boolean(required) || picked.length === 0;
  }

  const { element, opener } = dropdown({
    label,
    content,
    items: () =>
      options.map((option) => ({
        ...option,
        detail: option.description,
        isPicked: picked.includes(option.value),
      })),
    pick({ value, isPicked }) {
      const others = picked.filter((each) => each !== value);
      setPicked(isPicked && max > 1 ? others : [...others, value].slice(-max));
      opener.dispatchEvent(new Event('input', { bubbles: true }));
    },
  });
  element.append(clear);
  setPicked(values);
  return { element, named: opener, values: () => picked };
}

function inputOf(field: ShownField): Input {
  if (field.kind === 'text') return textInput(field);
  return field.kind === 'checks' ? checksInput(field) : menuInput(field);
}

/** One field of a form: its label, its small print and its input. */
export class FormField {
  readonly element: HTMLElement;
  readonly #input: Input;
  readonly #problem = el('p', { class: 'problem', id: crypto.randomUUID() });

  constructor(private readonly field: ShownField) {
    const { label, description, required, kind } = field;
    this.#input = inputOf(field);
    const { named, element } = this.#input;
    const smallPrint = el('small', { id: crypto.randomUUID() }, description);
    named.ariaLabel = label;
    named.setAttribute('aria-describedby', `${smallPrint.id} ${this.#problem.id}`);
    if (required && kind !== 'checks') named.ariaRequired = 'true';
    const heading = el('p', { class: required ? 'label required' : 'label', 'aria-hidden': 'true' }, label);
    this.element = el('div', { class: 'field' }, heading, smallPrint, element, this.#problem);
    this.element.addEventListener('input', () => this.#problem.replaceChildren());
  }

  get answer(): FieldAnswer {
    return { name: this.field.name, kind: this.field.kind, values: this.#input.values() };
  }

  /** Returns false, and says so, if the field is required and empty. */
  check(): boolean {
    const isMissing = this.field.required && this.#input.values().length === 0;
    this.#problem.textContent = isMissing ? t('playground-required') : '';
    return !isMissing;
  }

  focus(): void {
    this.element.querySelector<HTMLElement>('input, button')?.focus();
  }
}
