import type { Screen } from '../protocol.js';
import { hrefOf, linkAttributes } from './address.js';
import { say } from './client.js';
import { type Child, el } from './dom.js';
import { type Block, type Inline, parseMarkdown } from './markdown-parser.js';
import { timeElement } from './time.js';

type Names = Pick<Screen, 'seats' | 'channels'>;

function inline(part: Inline, names: Names): Child {
  if (typeof part === 'string') return part;
  switch (part.kind) {
    case 'code':
      return el('code', {}, part.text);
    case 'time':
      return timeElement(part.time, part.style);
    case 'user': {
      const name = names.seats.find(({ userId }) => userId === part.id)?.name ?? part.id;
      return el('span', { class: 'mention' }, '@', el('bdi', {}, name));
    }
    case 'channel': {
      const name = names.channels.find(({ id }) => id === part.id)?.name;
      if (name === undefined)
        return el('span', { class: 'mention' }, `#${say('playground-unknown-channel')}`);
      return el('a', { class: 'mention', href: hrefOf({ channel: part.id }) }, '#', el('bdi', {}, name));
    }
    case 'link':
      return el('a', linkAttributes(part.url), ...inlines(part.parts, names));
    default:
      return el(part.kind, {}, ...inlines(part.parts, names));
  }
}

function inlines(parts: readonly Inline[], names: Names): Child[] {
  return parts.map((part) => inline(part, names));
}

function block(item: Block, names: Names): HTMLElement {
  if (item.kind === 'pre') return el('pre', {}, item.text);
  const parts = inlines(item.parts, names);
  if (item.kind === 'heading') return el('h3', {}, ...parts);
  if (item.kind !== 'item') return el('p', { class: item.kind }, ...parts);
  return el('p', { class: 'item' }, el('span', {}, item.marker), el('span', {}, ...parts));
}

export function prose(text: string, names: Names): HTMLElement {
  return el('div', { class: 'prose' }, ...parseMarkdown(text).map((item) => block(item, names)));
}
