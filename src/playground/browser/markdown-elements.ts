import type { Screen } from '../protocol.js';
import { hrefOf, linkAttributes } from './address.js';
import { t } from './client.js';
import { type Child, el } from './dom.js';
import { type Block, type Inline, parseMarkdown } from './markdown-parser.js';
import { timeElement } from './time.js';

type Names = Pick<Screen, 'seats' | 'channels'>;

function inlineElement(part: Inline, names: Names): Child {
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
      if (name === undefined) return el('span', { class: 'mention' }, `#${t('playground-unknown-channel')}`);
      return el('a', { class: 'mention', href: hrefOf({ channel: part.id }) }, '#', el('bdi', {}, name));
    }
    case 'link':
      return el('a', linkAttributes(part.url), ...inlineElements(part.parts, names));
    default:
      return el(part.kind, {}, ...inlineElements(part.parts, names));
  }
}

function inlineElements(parts: readonly Inline[], names: Names): Child[] {
  return parts.map((part) => inlineElement(part, names));
}

function blockElement(item: Block, names: Names): HTMLElement {
  if (item.kind === 'pre') return el('pre', {}, item.text);
  const parts = inlineElements(item.parts, names);
  if (item.kind === 'heading') return el('h3', {}, ...parts);
  if (item.kind !== 'item') return el('p', { class: item.kind }, ...parts);
  return el('p', { class: 'item' }, el('span', {}, item.marker), el('span', {}, ...parts));
}

export function markdownElement(text: string, names: Names): HTMLElement {
  return el('div', { class: 'markdown' }, ...parseMarkdown(text).map((item) => blockElement(item, names)));
}
