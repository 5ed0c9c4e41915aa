import type { Feature } from '../shared/command.js';
import type { Control, IdParts } from '../shared/controls.js';
/** Finds the control of a pressed button or menu among those that the features declare. */
export class ControlRouter {
  readonly #byVerb = new Map<string, Control>();

  constructor(features: readonly Feature[]) {
    for (const control of features.flatMap(({ controls = [] }) => controls)) {
      if (this.#byVerb.has(control.verb)) throw new Error(`Two controls have the verb ${control.verb}`);
      this.#byVerb.set(control.verb, control);
    }
  }

  /** Null for an id that no release has posted. */
  find(id: string): { readonly control: Control; readonly parts: IdParts } | null {
    const [, verb = '', tableId = '', digits, rest = ''] =
      /^([a-z-]+):(\w*):(\d{0,9}):(.{0,100})$/.exec(id) ?? [];
    const words = rest.split(',');
    const control = this.#byVerb.get(verb) ?? this.#byVerb.get(`${verb} ${words.shift()}`);
    return control
      ? { control, parts: { tableId, number: digits ? Number(digits) : undefined, words } }
      : null;
  }
}
