import { randomBytes } from 'node:crypto';
import { createLogger } from '../app/logger.js';
import type { Message } from '../chat/message.js';
import type { Sent } from '../chat/messenger.js';
import type { ServerPlace } from '../chat/request.js';
import { ApplicationEmoji } from '../discord/emoji.js';
import { Mentions } from '../discord/mentions.js';
import { DiscordMessenger } from '../discord/messenger.js';
import { Recorder } from '../discord/recorder.js';
import { GLOBAL_REQUESTS_PER_SECOND, RequestBudget } from '../discord/rest/request-budget.js';
import { Failure } from '../failure.js';
import { networkFailure, obstacleAdvice, REPORT_IT } from './advice.js';
import type { Bot } from './application.js';
import { differenceOf } from './contents.js';
import { markControls } from './sample-controls.js';

export const newNonce = () => randomBytes(12).toString('hex');

/** Sends samples through the bot's messenger. Each method returns an id, or throws advice for the host. */
export class Sender {
  readonly recorder: Recorder;
  readonly threadIds: string[] = [];
  /** Discord may have acted on a request whose answer never came. */
  hasLostAnswer = false;
  readonly mentions: Mentions;
  /** It has none of the bot's own, so that a sample can be compared with what Discord holds. */
  readonly emoji: ApplicationEmoji;
  readonly messenger: DiscordMessenger;

  constructor({ access, id, botId }: Bot) {
    this.recorder = new Recorder(access);
    this.mentions = new Mentions(this.recorder, id);
    const log = createLogger({ logLevel: 'silent' });
    this.emoji = new ApplicationEmoji(this.recorder, id, [], log);
    const budget = new RequestBudget(GLOBAL_REQUESTS_PER_SECOND, () => false);
    this.messenger = new DiscordMessenger(this.recorder, botId, this.mentions, this.emoji, log, budget);
  }

  post(place: ServerPlace, sample: Message, nonce = newNonce()): Promise<string> {
    return this.write(sample, (marked) => this.messenger.post(place, marked, nonce));
  }

  edit(place: ServerPlace, messageId: string, sample: Message): Promise<string> {
    return this.write(sample, (marked) => this.messenger.edit(place, messageId, marked));
  }

  async openThread(place: ServerPlace, name: string): Promise<string> {
    const id = await this.request(() => this.messenger.openThread(place, name));
    this.threadIds.push(id);
    return id;
  }

  /** The messenger may send less than it was given and still succeed, so Discord's answer is checked. */
  async write(sample: Message, send: (marked: Message) => Promise<Sent>): Promise<string> {
    const { messages, refusals } = this.recorder;
    const marked = markControls(sample);
    const earlier = refusals.length;
    const id = await this.request(() => send(marked));
    const held = messages.get(id);
    const difference = held ? differenceOf(marked, held) : 'Discord gave no message back';
    if (!difference) return id;
    const refusal = refusals[earlier];
    throw new Failure(
      `${difference}${refusal ? ` (${refusal})` : ''}. Check that the bot has Attach Files, and that the server's ` +
        `content filter and upload limits let its pictures through. ${REPORT_IT}`,
    );
  }

  async request(send: () => Promise<Sent>): Promise<string> {
    const { refusals } = this.recorder;
    const earlier = refusals.length;
    const sent = await send().catch((error) => {
      this.hasLostAnswer ||= refusals.length === earlier;
      throw networkFailure(error);
    });
    if (!sent.ok) throw new Failure(obstacleAdvice(sent.obstacle, refusals[earlier]));
    return sent.id;
  }
}
