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

/** A user's text for a message, where it must not format, mention, link or change the line's direction. */
export function escapeMarkdown(text: string, limit = MAX_NAME_LENGTH): string {
  const escaped = cleanName(text, limit)
    .replace(/[\\*_~`|<>[\]#]|^[-+]/g, '\\$&')
    .replace(/^(\d+)\.(?= )/, '$1\\.')
    .replace(/@|:(?=\S)|\.(?=\w+\/)/g, '$&\u200b');
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}
