// Marks the controls that the live check posts, so that a press on one changes no table and no settings.
import { randomBytes } from 'node:crypto';
import type { Block, Message } from '../chat/message.js';

const LONGEST_ID = 100;
/** No id of the bot's own has a dot before its first colon, so a running bot treats these ids as unknown. */
const PREFIX = `doctor.${randomBytes(4).toString('hex')}.`;

export const isSampleControl = (id: string) => id.startsWith(PREFIX);

function markBlock(block: Block): Block {
  const marked = (id: string) => `${PREFIX}${id}`.slice(0, LONGEST_ID);
  if (block.kind === 'menu') return { ...block, id: marked(block.id) };
  if (block.kind !== 'buttons') return block;
  const buttons = block.buttons.map((each) =>
    each.kind === 'link' ? each : { ...each, id: marked(each.id) },
  );
  return { ...block, buttons };
}

/** Returns the same message, with marked controls and no pings. */
export function markControls({ blocks, inOrder }: Message): Message {
  return { inOrder, blocks: blocks.map(markBlock) };
}
