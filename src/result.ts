/**
 * `npm run message-ids` fills this in from `locales/en`, in a file that is not published.
 * @public
 */
// biome-ignore lint/suspicious/noEmptyInterface: Only an interface can be filled in from another file.
export interface KnownMessages {}

/** Inside the package a mistyped id does not compile. For the library's callers an id is any string. */
export type MessageId = keyof KnownMessages extends never ? string : keyof KnownMessages;

/** A text that is not yet in any language. `code` is the id of a message in `locales/`. */
export interface Phrase {
  readonly code: MessageId;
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

export function refuse(code: MessageId, args?: PhraseArgs): Refused {
  return { ok: false, refusal: args ? { code, args } : { code } };
}

/** For a result that only a bug could make a refusal. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`Unexpected refusal: ${result.refusal.code}`);
  return result.value;
}

/** Goes on with the value of a result, or passes its refusal along. */
export function andThen<T, Next>(result: Result<T>, next: (value: T) => Result<Next>): Result<Next> {
  return result.ok ? next(result.value) : result;
}

/** The result of an operation that has no value to give. */
export const done: Result<void> = ok(undefined);
