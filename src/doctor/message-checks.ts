import { commandsNamedIn } from '../chat/command-mentions.js';
import { type Message, message } from '../chat/message.js';
import { channelKindOf, threadTypeUnder } from '../discord/channel-types.js';
import { setArchived } from '../discord/removal.js';
import { Failure } from '../failure.js';
import { at } from '../lists.js';
import { networkFailure, REPORT_IT, requestAdvice } from './advice.js';
import { summaryOf } from './contents.js';
import type { LiveRun } from './live-check.js';
import type { Finding } from './report.js';
import type { Samples } from './samples.js';
import { newNonce } from './sender.js';

/** A user with these rights sees every channel. */
const ADMINISTRATOR = { userId: '', roleIds: [], managesServer: true, isAdministrator: true };

/** Returns the checks that post and edit, by name and in their order. */
export function messageChecks({ bot, rest, sender, channel, t }: LiveRun, samples: Samples) {
  const { place } = channel;
  const { messenger } = sender;
  const { turn } = at(samples.turns, 0);
  const postedIds = new Map<Message, string>();

  const posting = (sample: Message) => async (): Promise<Finding> => {
    postedIds.set(sample, await sender.post(place, sample));
    return { pass: `posted with ${summaryOf(sample)}.` };
  };

  async function checkNonce(): Promise<Finding> {
    const nonce = newNonce();
    const post = () => sender.post(place, message(t('doctor-notice')), nonce);
    const [first, second] = [await post(), await post()];
    if (first === second) return { pass: 'a repeated post gave the same message.' };
    throw new Failure(
      `A repeated post made a second message, so players may see a turn twice. If DISCORD_API_URL is a proxy, check that it passes the nonce on. ${REPORT_IT}`,
    );
  }

  async function checkMention(): Promise<Finding> {
    const sample = message(t('doctor-mention'));
    const held = sender.recorder.messages.get(await sender.post(place, sample));
    const [name] = commandsNamedIn(sample);
    if (held?.content.includes(`</${name}:`))
      return { pass: `posted. See that a tap on /${name} in it starts that command.` };
    return {
      warn: `/${name} was posted as plain text, because Discord does not list it. Start the bot, and check again.`,
    };
  }

  async function checkEdit(): Promise<Finding> {
    const [lobbyId, turnId] = [postedIds.get(samples.lobby), postedIds.get(turn)];
    if (!lobbyId) return { skip: 'there is no lobby to edit.' };
    await sender.edit(place, lobbyId, samples.startedLobby);
    if (!turnId) return { pass: "the lobby's controls were replaced." };
    await sender.edit(place, turnId, turn);
    await sender.edit(place, turnId, samples.pastTurn);
    return { pass: "the lobby's controls were replaced; a turn's picture was replaced, and then removed." };
  }

  async function checkThread(): Promise<Finding> {
    if (channelKindOf(channel.type).endsWith('thread') && !(await messenger.threads.mayReopen(place)))
      throw new Failure(
        'The bot cannot reopen this thread once Discord archives it. Allow it Send Messages in the channel that the thread is under.',
      );
    if (threadTypeUnder(channel.type) === null) return { skip: `none can be opened in ${channel.kindName}.` };
    const channelName = t('doctor-thread');
    const channelId = await sender.openThread(place, channelName);
    const [listed, foundId] = await Promise.all([
      messenger.channelsSeenBy(place.serverId, ADMINISTRATOR),
      messenger.findThread(place, channelName),
    ]).catch((error) => {
      throw networkFailure(error);
    });
    if (foundId !== channelId || !listed?.has(place.channelId))
      throw new Failure(
        `Discord does not list this channel or the new thread, so /game tables may miss tables, and a tournament may make a thread twice. ${REPORT_IT}`,
      );
    const inThread = { ...place, channelId, channelName };
    // The bot adds itself, because anyone else would be notified.
    await sender.request(() => messenger.threads.addMember(inThread, bot.botId));
    const messageId = await sender.post(inThread, turn);
    // A slow game's thread is archived between turns, and the messenger has to reopen it.
    await setArchived(rest, channelId, true).catch((error) => {
      throw new Failure(requestAdvice(error));
    });
    await sender.edit(inThread, messageId, turn);
    return {
      pass: "opened, found in the server's lists, joined, posted in, and reopened after it was archived.",
    };
  }

  async function checkDm(): Promise<Finding> {
    const { ownerId } = bot;
    if (!ownerId) return { warn: 'Discord names no owner of the application, so none was sent.' };
    const hand = samples.directHand;
    const directId = await sender.request(() => messenger.openDirect(ownerId));
    const id = await sender.write(hand, (marked) => messenger.postDirect(directId, marked, newNonce()));
    await sender.write(hand, (marked) => messenger.editDirect(directId, id, marked));
    return { pass: `sent to the application's owner with ${summaryOf(hand)}, and edited.` };
  }

  return {
    // This check comes first, because its message tells the channel that samples will follow.
    Nonce: checkNonce,
    Lobby: posting(samples.lobby),
    ...Object.fromEntries(samples.turns.map((each) => [`${each.game} turn`, posting(each.turn)])),
    'Turn panel': posting(samples.panel),
    Hand: posting(samples.hand),
    Remark: posting(samples.remark),
    Reminder: posting(samples.reminder),
    Result: posting(samples.result),
    Replay: posting(samples.replay),
    Mention: checkMention,
    Edit: checkEdit,
    Thread: checkThread,
    DM: checkDm,
  };
}
