export const MAX_NESTING = 32;

/** Checks JSON text before it is parsed, so that no later walk of the value can overflow the stack. */
export function nestsTooDeeply(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < text.length && depth <= MAX_NESTING; index++) {
    const character = text[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += Number(character === '\\');
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
  }
  return depth > MAX_NESTING;
}
