/** Something to say, not yet in any language. `code` is the id of a message in `locales/`. */
export interface Phrase {
  readonly code: string;
  readonly args?: PhraseArgs;
}

export type PhraseArgs = Readonly<Record<string, string | number | Phrase>>;

export interface Refused {
  readonly ok: false;
  readonly refusal: Phrase;
}

/** An expected failure is a value with a code; only faults are thrown. */
export type Result<T> = { readonly ok: true; readonly value: T } | Refused;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: string, args?: PhraseArgs): Refused {
  return { ok: false, refusal: args ? { code, args } : { code } };
}

/** For a result that only a bug could make a refusal. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`Unexpected refusal: ${result.refusal.code}`);
  return result.value;
}
