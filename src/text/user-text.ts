const MAX_NAME_LENGTH = 32;
const graphemes = new Intl.Segmenter();

// Controls, line breaks and direction marks. Joiners stay, as emoji and some scripts need them.
const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\u200b\u2060\ufeff]|\p{Cs}/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Cuts text between whole characters, to `limit` UTF-16 units. Discord never counts more than those. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  let kept = '';
  for (const { segment } of graphemes.segment(text.slice(0, limit + 1))) {
    if (kept.length + segment.length >= limit) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

/** A user's text as one short visible line, for places without Markdown: pictures, labels, storage. */
export function cleanName(text: string, limit = MAX_NAME_LENGTH): string {
  return clip(text.normalize('NFC').replace(/\s+/g, ' ').replace(INVISIBLE, '').trim(), limit);
}

/**
 * A user's text for a message, where it must not format, mention, link, change the line's direction, or have an
 * emoji swapped for a game's own.
 */
export function escapeMarkdown(text: string, limit = MAX_NAME_LENGTH): string {
  const escaped = cleanName(text, limit)
    .replace(/[\\*_~`|<>[\]#]|^[-+]/g, '\\$&')
    .replace(/^(\d+)\.(?= )/, '$1\\.')
    .replace(/@|:(?=\S)|\.(?=\w+\/)/g, '$&\u200b')
    .replace(/(?<!\u200d)\p{Extended_Pictographic}/gu, '\u200b$&');
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}

// Characters that show nothing by themselves: spaces, accents, fillers such as U+3164, and the empty Braille cell.
const BLANK = /[\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/gu;

export function isBlank(text: string): boolean {
  return cleanName(text).replace(BLANK, '') === '';
}

/** A person's name, or their handle if the name shows nothing. */
export function visibleName({ name, handle }: { readonly name: string; readonly handle: string }): string {
  return cleanName(isBlank(name) ? handle : name);
}

const fold = (name: string) => name.normalize('NFKC').replace(BLANK, '').toLowerCase();

/** Whether two names differ only in case, in blank characters or in the style of their letters. */
export function looksAlike(one: string, other: string): boolean {
  return fold(one) === fold(other);
}

/** For each name, whether another in the list looks like it. */
export function duplicatesAmong(names: readonly string[]): boolean[] {
  const folded = names.map(fold);
  return folded.map((name) => folded.indexOf(name) !== folded.lastIndexOf(name));
}

/** Shortens the name, and never the suffix, to stay within `limit`. */
export function withSuffix(name: string, suffix: string, limit = MAX_NAME_LENGTH): string {
  return `${clip(name, limit - suffix.length - 1)} ${suffix}`;
}

/** Adds a number to each name that looks like another, so that no two are alike. */
export function numberDuplicates(names: readonly string[], limit = MAX_NAME_LENGTH): string[] {
  const isDuplicate = duplicatesAmong(names);
  const taken = new Set(names.filter((_, index) => !isDuplicate[index]).map(fold));
  return names.map((name, index) => {
    if (!isDuplicate[index]) return name;
    for (let number = 1; ; number++) {
      const numbered = withSuffix(name, String(number), limit);
      if (taken.has(fold(numbered))) continue;
      taken.add(fold(numbered));
      return numbered;
    }
  });
}
