import { setup } from './client.js';
import { type Child, el } from './dom.js';

/** Shows a standard emoji, or the tag of an own one. That keeps its symbol as hidden text, for screen readers. */
export function emojiElement(text: string): Child {
  const name = /^<:(\w+):\d+>$/.exec(text)?.[1];
  if (!name) return text;
  const own = setup.emoji[name];
  if (!own) return `:${name}:`;
  return el(
    'span',
    { class: 'own-emoji' },
    el('img', { src: own.url, alt: '' }),
    el('span', { class: 'symbol' }, own.symbol),
  );
}
