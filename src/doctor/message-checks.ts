import type { REST } from 'discord.js';
import { type Message, message } from '../chat/message.js';
import { channelKindOf } from '../discord/channel-types.js';
import { setArchived } from '../discord/removal.js';
import { Failure } from '../failure.js';
import { at } from '../lists.js';
import type { Translate } from '../text/translate.js';
import { REPORT_IT, requestAdvice } from './advice.js';
import type { Channel } from './channel.js';
import type { Check } from './check.js';
import { summaryOf } from './contents.js';
import type { Samples } from './samples.js';
import { newNonce, type Sender } from './sender.js';

interface MessageCheckOptions {
  readonly rest: REST;
  readonly sender: Sender;
  readonly channel: Channel;
  readonly samples: Samples;
  readonly ownerId: string | undefined;
  readonly t: Translate;
}

/** The checks that post and edit, in their order. */
export function messageChecks({ rest, sender, channel, samples, ownerId, t }: MessageCheckOptions): Check[] {
  const { place } = channel;
  const { turn } = at(samples.turns, 0);
  const postedIds = new Map<Message, string>();

  const posting = (name: string, sample: Message): Check => ({
    name,
    async run() {
      postedIds.set(sample, await sender.post(place, sample));
      return { pass: `posted with ${summaryOf(sample)}.` };
    },
  });

  const nonce: Check = {
    name: 'Nonce',
    async run() {
      const repeated = newNonce();
      const post = () => sender.post(place, message(t('doctor-notice')), repeated);
      const [first, second] = [await post(), await post()];
      if (first === second) return { pass: 'a repeated post gave the same message.' };
      throw new Failure(
        `A repeated post made a second message, so players may see a turn twice. If DISCORD_API_URL is a proxy, check that it passes the nonce on. ${REPORT_IT}`,
      );
    },
  };

  const edit: Check = {
    name: 'Edit',
    async run() {
      const [lobbyId, turnId] = [postedIds.get(samples.lobby), postedIds.get(turn)];
      if (!lobbyId) return { skip: 'there is no lobby to edit.' };
      await sender.edit(place, lobbyId, samples.startedLobby);
      if (!turnId) return { pass: "the lobby's controls were replaced." };
      await sender.edit(place, turnId, turn);
      await sender.edit(place, turnId, samples.pastTurn);
      return { pass: "the lobby's controls were replaced; a turn's picture was replaced, and then removed." };
    },
  };

  const thread: Check = {
    name: 'Thread',
    async run() {
      if (channelKindOf(channel.type).endsWith('thread') && !(await sender.mayReopen(place)))
        throw new Failure(
          'The bot cannot reopen this thread once Discord archives it. Allow it Send Messages in the channel that the thread is under.',
        );
      if (!channel.takesThreads) return { skip: `none can be opened in ${channel.kindName}.` };
      const channelName = t('doctor-thread');
      const channelId = await sender.openThread(channel, channelName);
      if (!(await sender.isListed(place, { id: channelId, name: channelName })))
        throw new Failure(
          `Discord does not list this channel or the new thread, so /game tables may miss tables, and a tournament may make a thread twice. ${REPORT_IT}`,
        );
      const inThread = { ...place, channelId, channelName };
      await sender.addThreadMember(inThread);
      const messageId = await sender.post(inThread, turn);
      // A slow game's thread is archived between turns, and the messenger has to reopen it.
      await setArchived(rest, channelId, true).catch((error) => {
        throw new Failure(requestAdvice(error));
      });
      await sender.edit(inThread, messageId, turn);
      return {
        pass: "opened, found in the server's lists, joined, posted in, and reopened after it was archived.",
      };
    },
  };

  const direct: Check = {
    name: 'DM',
    async run() {
      if (!ownerId) return { warn: 'Discord names no owner of the application, so none was sent.' };
      const directId = await sender.openDirect(ownerId);
      const messageId = await sender.postDirect(directId, samples.directHand);
      await sender.editDirect(directId, messageId, samples.directHand);
      return { pass: `sent to the application's owner with ${summaryOf(samples.directHand)}, and edited.` };
    },
  };

  return [
    // First, because its message tells the channel what the others are.
    nonce,
    posting('Lobby', samples.lobby),
    ...samples.turns.map((each) => posting(`${each.game} turn`, each.turn)),
    posting('Turn panel', samples.panel),
    posting('Hand', samples.hand),
    posting('Remark', samples.remark),
    posting('Reminder', samples.reminder),
    posting('Result', samples.result),
    posting('Replay', samples.replay),
    edit,
    thread,
    direct,
  ];
}
