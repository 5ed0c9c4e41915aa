import type { Logger } from 'pino';
import type { Sent } from '../chat/messenger.js';
import { HOUR } from '../time-units.js';

const PAUSE = HOUR;

const ADVICE =
  'Discord has flagged the bot as spam and lets it send no DMs (error 20026). Games go on in their channels. ' +
  'To appeal, write to Discord at https://dis.gd/contact.';

/** Stops all DMs for an hour when Discord forbids the bot to send any, since each try counts against it. */
export class DmSuspension {
  #endsAt: number | undefined;

  constructor(private readonly log: Logger) {}

  async unlessSuspended(send: () => Promise<Sent>): Promise<Sent> {
    if (this.#endsAt !== undefined && performance.now() < this.#endsAt)
      return { ok: false, obstacle: { kind: 'dms-suspended' } };
    const sent = await send();
    if (!sent.ok && sent.obstacle.kind === 'dms-suspended') {
      if (this.#endsAt === undefined) this.log.error(ADVICE);
      this.#endsAt = performance.now() + PAUSE;
    }
    return sent;
  }
}
