import { randomBytes } from 'node:crypto';
import type { Block, Message } from '../chat/message.js';

const LONGEST_ID = 100;

/**
 * Marks the controls of one check. No id of the bot's own has a dot before its first colon, so a running bot
 * treats these as unknown, and they can reach no table and no player's settings.
 */
export class SampleControls {
  readonly #prefix = `doctor.${randomBytes(4).toString('hex')}.`;

  owns(controlId: string): boolean {
    return controlId.startsWith(this.#prefix);
  }

  /** The same message, with marked controls and no pings. */
  mark({ blocks, inOrder }: Message): Message {
    return { inOrder, blocks: blocks.map((block) => this.#markBlock(block)) };
  }

  #markBlock(block: Block): Block {
    const marked = (id: string) => `${this.#prefix}${id}`.slice(0, LONGEST_ID);
    if (block.kind === 'menu') return { ...block, id: marked(block.id) };
    if (block.kind !== 'buttons') return block;
    const buttons = block.buttons.map((each) =>
      each.kind === 'link' ? each : { ...each, id: marked(each.id) },
    );
    return { ...block, buttons };
  }
}
