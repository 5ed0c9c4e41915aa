// Marks the controls that the live check posts, so that a press on one changes no table and no settings.
import { randomBytes } from 'node:crypto';
import type { Block, Message } from '../chat/message.js';
import { DOCTOR_PREFIX } from '../discord/doctor-ids.js';

const LONGEST_ID = 100;
/** A running bot leaves these ids alone, and so does another check. */
export const SAMPLE_PREFIX = `${DOCTOR_PREFIX}${randomBytes(4).toString('hex')}.`;

function markBlock(block: Block): Block {
  const marked = (id: string) => `${SAMPLE_PREFIX}${id}`.slice(0, LONGEST_ID);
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
