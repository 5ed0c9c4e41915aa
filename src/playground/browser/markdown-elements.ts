import type { Screen, ShownMember } from '../protocol.js';
import { hrefOf, linkAttributes } from './address.js';
import { t } from './client.js';
import { button, type Child, el } from './dom.js';
import { emojiElement } from './emoji.js';
import { type Block, type Inline, parseMarkdown } from './markdown-parser.js';
import { timeElement } from './time.js';

/** What a text's mentions are called, and what a tap on one does. */
export interface Mentions {
  readonly names: Pick<Screen, 'members' | 'channels'>;
  fillInput(line: string): void;
  /** Null in a DM, which has no members. */
  readonly openMember: ((member: ShownMember) => void) | null;
}

function userElement(userId: string, { names, openMember }: Mentions): HTMLElement {
  const member = names.members.find(({ id }) => id === userId);
  const name = el('bdi', {}, member?.name ?? userId);
  return member && openMember
    ? button({ class: 'mention' }, () => openMember(member), '@', name)
    : el('span', { class: 'mention' }, '@', name);
}

function inlineElement(part: Inline, mentions: Mentions): Child {
  if (typeof part === 'string') return part;
  switch (part.kind) {
    case 'code':
      return el('code', {}, part.text);
    case 'emoji':
      return emojiElement(part.text);
    case 'time':
      return timeElement(part.time, part.style);
    case 'command':
      return button({ class: 'mention' }, () => mentions.fillInput(`${part.name} `), part.name);
    case 'user':
      return userElement(part.id, mentions);
    case 'channel': {
      const name = mentions.names.channels.find(({ id }) => id === part.id)?.name;
      if (name === undefined) return el('span', { class: 'mention' }, `#${t('playground-unknown-channel')}`);
      return el('a', { class: 'mention', href: hrefOf({ channel: part.id }) }, '#', el('bdi', {}, name));
    }
    case 'link':
      return el('a', linkAttributes(part.url), ...inlineElements(part.parts, mentions));
    default:
      return el(part.kind, {}, ...inlineElements(part.parts, mentions));
  }
}

function inlineElements(parts: readonly Inline[], mentions: Mentions): Child[] {
  return parts.map((part) => inlineElement(part, mentions));
}

function blockElement(item: Block, mentions: Mentions): HTMLElement {
  if (item.kind === 'pre') return el('pre', {}, item.text);
  const parts = inlineElements(item.parts, mentions);
  if (item.kind === 'heading') return el('h3', {}, ...parts);
  if (item.kind !== 'item') return el('p', { class: item.kind }, ...parts);
  return el('p', { class: 'item' }, el('span', {}, item.marker), el('span', {}, ...parts));
}

export function markdownElement(text: string, mentions: Mentions): HTMLElement {
  return el('div', { class: 'markdown' }, ...parseMarkdown(text).map((item) => blockElement(item, mentions)));
}
