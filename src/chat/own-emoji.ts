import { fitsTextLimit } from './limits.js';
import type { Block, Button, LinkButton, Message } from './message.js';

/** One game's own emoji, each as `<:name:id>`, by the standard emoji that it replaces. */
export type EmojiTags = ReadonlyMap<string, string>;

/** Code shows no emoji, and `escapeMarkdown` puts a zero-width space before each one that a user typed. */
const CODE_OR_EMOJI = /(?<!\\)`[^`]+`|(?<![\u200b\u200d])\p{Extended_Pictographic}\ufe0f?/gu;

export function emojiTag(name: string, id: string): string {
  return `<:${name}:${id}>`;
}

/** A label cannot hold an own emoji, so the symbol moves out of it. */
function swapButton(control: Button | LinkButton, tags: EmojiTags): Button | LinkButton {
  if (control.kind === 'link' || !control.symbol) return control;
  const emoji = tags.get(control.symbol);
  return emoji ? { ...control, emoji, label: control.label.replace(control.symbol, '').trim() } : control;
}

function swapBlock(block: Block, tags: EmojiTags): Block {
  switch (block.kind) {
    case 'text':
      return { ...block, text: block.text.replace(CODE_OR_EMOJI, (found) => tags.get(found) ?? found) };
    case 'buttons':
      return { ...block, buttons: block.buttons.map((control) => swapButton(control, tags)) };
    case 'menu': {
      const options = block.options.map((each) => ({
        ...each,
        emoji: tags.get(each.emoji ?? '') ?? each.emoji,
      }));
      return { ...block, options };
    }
    case 'files':
      return block;
  }
}

/** Swaps all of a message's standard emoji for its game's own. It swaps none if the text would then be too long. */
export function withOwnEmoji(message: Message, tags: EmojiTags | undefined): Message {
  if (!tags) return message;
  const swapped = { ...message, blocks: message.blocks.map((block) => swapBlock(block, tags)) };
  return fitsTextLimit(swapped) ? swapped : message;
}

/** A push notice spells an own emoji out as its name, so a new message that notifies keeps the standard ones. */
export function asPosted(message: Message, isDirect: boolean): Message {
  const notifies = !message.silent && (isDirect || Boolean(message.pings?.length));
  return notifies ? { ...message, game: undefined } : message;
}
