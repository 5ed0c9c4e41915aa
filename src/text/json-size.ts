export const MAX_NESTING = 32;

/**
 * Which limit JSON text passes, if any. It is checked before it is parsed: a walk of a deep value would overflow the
 * stack, and millions of list items and fields would use all the memory.
 */
export function limitPassedBy(text: string, maxItems = Infinity): 'nesting' | 'items' | null {
  let [depth, items, quoted] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += Number(character === '\\');
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{' || character === ',') {
      if (character !== ',' && ++depth > MAX_NESTING) return 'nesting';
      if (++items > maxItems) return 'items';
    }
  }
  return null;
}
