import { setTimeout as sleep } from 'node:timers/promises';
import { MessageFlags, type REST } from 'discord.js';
import { button, type Message, message, withFirstLine } from '../chat/message.js';
import type { Request, ServerPlace } from '../chat/request.js';
import { print } from '../cli/output.js';
import { readReply } from '../discord/reading.js';
import { Responder } from '../discord/responder.js';
import { Failure } from '../failure.js';
import { type Translate, translator } from '../text/translate.js';
import { CHECK_THE_NETWORK, REPORT_IT, requestAdvice } from './advice.js';
import type { Bot } from './application.js';
import type { Check, Finding } from './check.js';
import { differenceOf, summaryOf, textOf } from './contents.js';
import type { Listener, Press } from './listener.js';
import type { SampleControls } from './sample-controls.js';
import type { Sender } from './sender.js';

const PRESS_TIMEOUT = 60_000;
/** A running bot answers the same press, and the last reply wins. So the check replies after it. */
const RUNNING_BOT_HEAD_START = 2000;

interface ButtonCheckOptions {
  readonly rest: REST;
  readonly bot: Bot;
  readonly sender: Sender;
  readonly listener: Listener;
  readonly controls: SampleControls;
  readonly place: ServerPlace;
  readonly panel: Message;
  readonly wait: boolean;
  readonly stop: AbortSignal;
  readonly t: Translate;
}

/** Replies through the bot's responder. Gives the reply and its first line, or null if that failed. */
async function respond({ rest, bot, listener, controls, panel }: ButtonCheckOptions, press: Press) {
  const sent = { reply: message(), firstLine: '', isAnswered: false, hasOtherReply: false };
  async function answer({ locale }: Request): Promise<Message> {
    await sleep(RUNNING_BOT_HEAD_START);
    const earlier = await readReply(rest, press.interaction).catch(() => null);
    sent.hasOtherReply = Boolean(earlier && textOf(earlier));
    sent.firstLine = translator(locale)('doctor-reply');
    sent.reply = controls.mark(withFirstLine(sent.firstLine, panel));
    return sent.reply;
  }
  const responder = new Responder({
    access: bot.access,
    applicationId: bot.id,
    requestHandler: { commands: [], answer, suggest: async () => [] },
    log: listener.log,
    count: (outcome) => {
      sent.isAnswered = outcome === 'answered';
    },
  });
  responder.receive(press.interaction, press.names);
  await responder.finish();
  return sent.isAnswered ? sent : null;
}

async function checkReply(options: ButtonCheckOptions, press: Press): Promise<Finding> {
  const { rest, listener } = options;
  const sent = await respond(options, press);
  if (!sent) {
    throw new Failure(
      `The press arrived, but could not be answered (${listener.lastFailure}). Discord allows three seconds. ${CHECK_THE_NETWORK}`,
    );
  }
  const held = await readReply(rest, press.interaction).catch((error) => {
    throw new Failure(`The reply could not be read back. ${requestAdvice(error)}`);
  });
  if (!textOf(held).includes(sent.firstLine)) {
    throw new Failure(
      'Another process with this token replaced the reply before it could be checked. Try again, or stop the bot first.',
    );
  }
  const isPrivate = ((held.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  if (!isPrivate)
    throw new Failure(
      `The reply is public: delete it. See whether another program uses this token. ${REPORT_IT}`,
    );
  const difference = differenceOf(sent.reply, held);
  if (difference) throw new Failure(`The private reply is not whole. ${difference}. ${REPORT_IT}`);
  const also = sent.hasOtherReply ? ' A running bot answered the press too.' : '';
  return { pass: `pressed, and answered privately with ${summaryOf(sent.reply)}.${also}` };
}

export function buttonCheck(options: ButtonCheckOptions): Check {
  const { bot, sender, listener, place, wait, stop, t } = options;
  return {
    name: 'Button',
    async run() {
      if (!wait) return { skip: 'not waited for, because of --no-wait.' };
      if (bot.hasEndpointUrl)
        return { skip: 'no press can arrive while an interactions endpoint URL is set.' };
      if (!listener.isLive) return { skip: 'no press can arrive without the gateway.' };
      const label = t('doctor-button');
      const press = await listener.nextPress(PRESS_TIMEOUT, async () => {
        await sender.post(place, message(t('doctor-prompt'), [button(label, 'finish', 'primary')]));
        print(`      Press "${label}" in #${place.channelName} within a minute.`);
      });
      if (press) return checkReply(options, press);
      if (stop.aborted) return { skip: 'interrupted.' };
      throw new Failure(
        'No press arrived in a minute. If you did press, stop every other program that uses this token, and try again. To leave this step out, add --no-wait.',
      );
    },
  };
}
