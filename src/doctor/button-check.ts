import { setTimeout as sleep } from 'node:timers/promises';
import { MessageFlags } from 'discord.js';
import { button, type Message, message, withFirstLine } from '../chat/message.js';
import type { Request } from '../chat/request.js';
import { print } from '../cli/output.js';
import { readReply } from '../discord/reading.js';
import { Responder } from '../discord/responder.js';
import { Failure } from '../failure.js';
import { translator } from '../text/translate.js';
import { CHECK_THE_NETWORK, REPORT_IT, requestAdvice } from './advice.js';
import { differenceOf, summaryOf, textOf } from './contents.js';
import type { Press } from './listener.js';
import type { LiveRun } from './live-check.js';
import type { Finding } from './report.js';
import { markControls } from './sample-controls.js';

const PRESS_TIMEOUT = 60_000;
/** A running bot answers the same press, and the last reply wins. So the check replies after it. */
const RUNNING_BOT_HEAD_START = 2000;

/** Replies through the bot's responder. Returns what was sent, or null if the reply failed. */
async function respond({ rest, bot, listener }: LiveRun, press: Press, panel: Message) {
  const sent = { reply: message(), firstLine: '', isAnswered: false, hasOtherReply: false };
  async function answer({ locale }: Request): Promise<Message> {
    await sleep(RUNNING_BOT_HEAD_START);
    const earlier = await readReply(rest, press.interaction).catch(() => null);
    sent.hasOtherReply = Boolean(earlier && textOf(earlier));
    sent.firstLine = translator(locale)('doctor-reply');
    sent.reply = markControls(withFirstLine(sent.firstLine, panel));
    return sent.reply;
  }
  const responder = new Responder({
    access: bot.access,
    applicationId: bot.id,
    requestHandler: { commands: [], answer, openForm: () => null, suggest: async () => [] },
    log: listener.log,
    count: (outcome) => {
      sent.isAnswered = outcome === 'answered';
    },
  });
  responder.receive(press.interaction, press.names);
  await responder.finish();
  return sent.isAnswered ? sent : null;
}

async function checkReply(run: LiveRun, press: Press, panel: Message): Promise<Finding> {
  const { rest, listener } = run;
  const sent = await respond(run, press, panel);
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

export async function checkButton(run: LiveRun, panel: Message, wait: boolean): Promise<Finding> {
  const { bot, sender, listener, channel, stop, t } = run;
  if (!wait) return { skip: 'not waited for, because of --no-wait.' };
  if (bot.hasEndpointUrl) return { skip: 'no press can arrive while an interactions endpoint URL is set.' };
  if (!listener.isLive) return { skip: 'no press can arrive without the gateway.' };
  const label = t('doctor-button');
  const press = await listener.nextPress(PRESS_TIMEOUT, async () => {
    await sender.post(channel.place, message(t('doctor-prompt'), [button(label, 'finish', 'primary')]));
    print(`      Press "${label}" in #${channel.place.channelName} within a minute.`);
  });
  if (press) return checkReply(run, press, panel);
  if (stop.aborted) return { skip: 'interrupted.' };
  throw new Failure(
    'No press arrived in a minute. If you did press, stop every other program that uses this token, and try again. To leave this step out, add --no-wait.',
  );
}
