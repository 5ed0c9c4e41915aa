// The checks that need a person, who presses a button and sends the form that it opens.
import { InteractionType, MessageFlags } from 'discord-api-types/v10';
import { isForm, type Reply } from '../chat/form.js';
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
import { sampleForm } from './sample-form.js';

const TIMEOUT = 60_000;

/** Replies through the bot's responder, and gives the request with its reply. */
async function respond<R extends Reply>(
  { bot, sender, listener }: LiveRun,
  press: Press,
  replyTo: (request: Request) => R,
) {
  let exchange: { request: Request; reply: R } | undefined;
  let outcome: string | undefined;
  const responder = new Responder({
    ...{
      access: bot.access,
      applicationId: bot.id,
      mentions: sender.mentions,
      emoji: sender.emoji,
      log: listener.log,
    },
    requestHandler: {
      commands: [],
      async openForm(request) {
        exchange = { request, reply: replyTo(request) };
        return exchange.reply;
      },
      answer: async () => message(),
      suggest: async () => [],
    },
    count: (counted) => {
      outcome = counted;
    },
  });
  responder.receive(press.interaction, press.names);
  await responder.finish();
  if (exchange && outcome === (isForm(exchange.reply) ? 'form_shown' : 'answered')) return exchange;
  throw new Failure(
    `It arrived, but could not be answered (${listener.lastFailure}). Discord allows three seconds. ${CHECK_THE_NETWORK}`,
  );
}

async function checkAnswers(run: LiveRun, press: Press, panel: Message): Promise<Finding> {
  const firstLine = ({ locale }: Request) => translator(locale)('doctor-reply');
  const { request, reply } = await respond(run, press, (asked) =>
    markControls(withFirstLine(firstLine(asked), panel)),
  );
  const answers = request.input.kind === 'form' ? request.input.values : {};
  const lost = sampleForm(request)
    .fields.map(({ name }) => name)
    .filter((name) => !answers[name]?.length);
  if (lost.length > 0) throw new Failure(`It arrived without its ${lost.join(' and ')}. ${REPORT_IT}`);
  const held = await readReply(run.rest, press.interaction).catch((error) => {
    throw new Failure(`The reply could not be read back. ${requestAdvice(error)}`);
  });
  if (!textOf(held).includes(firstLine(request))) {
    throw new Failure(
      'Another process with this token replaced the reply before it could be checked. Try again, or stop the bot first.',
    );
  }
  const isPrivate = ((held.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  if (!isPrivate)
    throw new Failure(
      `The reply is public: delete it. See whether another program uses this token. ${REPORT_IT}`,
    );
  const difference = differenceOf(reply, held);
  if (difference) throw new Failure(`The private reply is not whole. ${difference}. ${REPORT_IT}`);
  return { pass: `sent with every field, and answered privately with ${summaryOf(reply)}.` };
}

/** Returns the checks by name and in their order. */
export function pressChecks(run: LiveRun, panel: Message, wait: boolean) {
  const { bot, sender, listener, channel, stop, t } = run;
  let hasShownForm = false;

  async function checkButton(): Promise<Finding> {
    if (!wait) return { skip: 'not waited for, because of --no-wait.' };
    if (bot.hasEndpointUrl) return { skip: 'no press can arrive while an interactions endpoint URL is set.' };
    if (!listener.isLive) return { skip: 'no press can arrive without the gateway.' };
    const label = t('doctor-button');
    listener.forgetPresses();
    await sender.post(channel.place, message(t('doctor-prompt'), [button(label, 'finish', 'primary')]));
    print(
      `      Press "${label}" in #${channel.place.channelName} within a minute, and send the form that opens.`,
    );
    const press = await listener.nextPress(TIMEOUT);
    if (stop.aborted) return { skip: 'interrupted.' };
    if (!press) {
      throw new Failure(
        'No press arrived in a minute. If you did press, stop every other program that uses this token, and try again. To leave this step out, add --no-wait.',
      );
    }
    await respond(run, press, sampleForm);
    hasShownForm = true;
    return { pass: 'pressed, and answered with a form.' };
  }

  async function checkForm(): Promise<Finding> {
    if (!hasShownForm) return { skip: 'it opens from the button.' };
    for (let press = await listener.nextPress(TIMEOUT); press; press = await listener.nextPress(TIMEOUT)) {
      if (press.interaction.type === InteractionType.ModalSubmit) return checkAnswers(run, press, panel);
      // The person has closed the form, and pressed again.
      await respond(run, press, sampleForm);
    }
    if (stop.aborted) return { skip: 'interrupted.' };
    throw new Failure(
      'It was not sent in a minute. If none opened, stop every other program that uses this token, and try again.',
    );
  }

  return { Button: checkButton, Form: checkForm };
}
