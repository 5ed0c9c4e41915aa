import { clip } from '../text/user-text.js';
import type { Form } from './form.js';
import type { Block, MenuOption, Message } from './message.js';
import { withTextsJoined } from './message.js';

/** Discord's limits, which every front end keeps to. */
export const LIMITS = {
  text: 2000,
  rows: 5,
  /** For a message that is shown in order, in place of `text` and `rows`. Each row and each control counts. */
  textInOrder: 4000,
  components: 40,
  buttonsPerRow: 5,
  label: 80,
  options: 25,
  option: 100,
  /** A form's title, and a field's label. */
  formLabel: 45,
  threadName: 100,
  /** An attachment's description. */
  alt: 1024,
} as const;

/** How much each part of a message may take, so that the whole stays within Discord's limits. */
export const BUDGETS = {
  /** The story of past turns: in a turn message, in the turn panel, and beside a board or a result. */
  turnStory: 1000,
  panelStory: 1200,
  boardStory: 600,
  channelNameInLabel: 30,
  nameInLeaderboard: 24,
  nameInList: 16,
  /** All the names in one game's row or button. */
  rivalsInList: 44,
} as const;

function fitOptions(options: readonly MenuOption[]): MenuOption[] {
  return options.map(({ label, description, ...rest }) => ({
    ...rest,
    label: clip(label, LIMITS.option),
    description: description && clip(description, LIMITS.option),
  }));
}

function fitControls(block: Block): Block {
  if (block.kind === 'buttons')
    return {
      ...block,
      buttons: block.buttons.map((each) => ({ ...each, label: clip(each.label, LIMITS.label) })),
    };
  if (block.kind !== 'menu') return block;
  return {
    ...block,
    placeholder: clip(block.placeholder, LIMITS.option),
    options: fitOptions(block.options),
  };
}

export function formWithinLimits({ id, title, fields }: Form): Form {
  const fitted = fields.map((field) => ({
    ...field,
    label: clip(field.label, LIMITS.formLabel),
    description: field.description && clip(field.description, LIMITS.option),
    ...('options' in field && { options: fitOptions(field.options) }),
  }));
  return { id, title: clip(title, LIMITS.formLabel), fields: fitted };
}

/** How many components a message that is shown in order has. */
export function componentsIn({ blocks }: Message): number {
  const sizeOf = (block: Block) =>
    block.kind === 'buttons' ? block.buttons.length + 1 : block.kind === 'menu' ? 2 : 1;
  return withTextsJoined(blocks).reduce((sum, block) => sum + sizeOf(block), 0);
}

/** For a front end that lengthens a message's text, and must not if that would not fit. */
export function fitsTextLimit({ blocks, inOrder }: Message): boolean {
  const length = blocks.reduce((sum, block) => sum + (block.kind === 'text' ? block.text.length + 1 : 0), 0);
  return length <= (inOrder ? LIMITS.textInOrder : LIMITS.text);
}

/** The last guard before a message leaves. A line that is cut short is better than a turn never announced. */
export function withinLimits(message: Message): Message {
  let left: number = message.inOrder ? LIMITS.textInOrder : LIMITS.text;
  const blocks = message.blocks.flatMap((block): Block[] => {
    if (block.kind !== 'text') return [fitControls(block)];
    if (left < 1) return [];
    const text = clip(block.text, left);
    left -= text.length + 1;
    return [{ ...block, text }];
  });
  return { ...message, blocks };
}
