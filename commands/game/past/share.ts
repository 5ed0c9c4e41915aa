import { withinLimits } from '../../../src/chat/limits.js';
import { channelMention, mention } from '../../../src/chat/markup.js';
import { type Message, message } from '../../../src/chat/message.js';
import { nonceFrom } from '../../../src/chat/nonce.js';
import type { ServerPlace } from '../../../src/chat/request.js';
import { at } from '../../../src/lists.js';
import { isPastGameOf } from '../../../src/players/past-games.js';
import type { Phrase } from '../../../src/result.js';
import { done, ok, type Result, refuse } from '../../../src/result.js';
import { allowsTablesIn, parentChannelOf } from '../../../src/servers/settings.js';
import { forfeiterAt, placesOf } from '../../../src/tables/results.js';
import { playerIdsOf, type StartedTable, viewOf } from '../../../src/tables/table.js';
import { translator } from '../../../src/text/translate.js';
import { finalBoard, outcomeText } from '../../announcements/result.js';
import { type Feature, textReply } from '../../shared/command.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { lines, placeMark } from '../../shared/words.js';
import { namesOf } from '../../table/player-names.js';
import { pastGameControl } from './access.js';

export function checkMayShare(table: StartedTable, userId: string): Result<void> {
  return table.status === 'finished' && isPastGameOf(table, userId) ? done : refuse('past-share-stranger');
}

/** A game with other people is posted only where every reader could see its table. In doubt they could not. */
async function isFitFor(
  { request, messenger }: Context,
  table: StartedTable,
  here: ServerPlace,
): Promise<boolean> {
  if (playerIdsOf(table).every((id) => id === request.user.id)) return true;
  if (table.place.serverId !== here.serverId || table.place.thread?.isPrivate) return false;
  const seen = await messenger
    .channelsSeenBy(here.serverId, { readersOf: parentChannelOf(here) })
    .catch(() => null);
  return seen?.has(parentChannelOf(table.place)) ?? false;
}

/** Gives the user's channel, if the result may be posted there. */
async function checkChannel(context: Context, table: StartedTable): Promise<Result<ServerPlace>> {
  const { request, servers, reads } = context;
  const { place, user } = request;
  if (place.serverId === null || place.channelId === table.place.channelId) return refuse('past-share-how');
  if (await servers.isBanned(place, user.id)) return refuse('puzzle-share-banned');
  const settings = await reads.server(place.serverId);
  if (!allowsTablesIn(settings, place))
    return refuse('past-share-elsewhere', { channels: settings.channels.map(channelMention).join(', ') });
  return (await isFitFor(context, table, place)) ? ok(place) : refuse('past-share-private');
}

/** The result as plain text and a picture, for the player to pass on themselves. */
async function toCopy(context: Context, table: StartedTable, why: Phrase): Promise<Message> {
  const { t } = context;
  const gameModule = moduleOf(context, table);
  const places = placesOf(table);
  const names = namesOf(table, t);
  const view = viewOf(table, null);
  const rowOf = (seat: number) => {
    const forfeiter = forfeiterAt(table, seat);
    const score = forfeiter ? t(`result-${forfeiter.reason}`) : gameModule.standing(view, seat, t);
    return `${placeMark(at(places, seat))} ${at(names, seat)} · ${score}`;
  };
  const rows = [...places.keys()].sort((one, other) => at(places, one) - at(places, other)).map(rowOf);
  // A backtick in a name would end the block.
  const text = lines(gameModule.title(table.options, t), ...rows).replaceAll('`', '');
  return message(t(why), t('past-share-copy'), `\`\`\`\n${text}\n\`\`\``, await finalBoard(context, table));
}

async function shareResult(context: Context, table: StartedTable): Promise<Message> {
  const { request, reads, messenger } = context;
  const allowed = checkMayShare(table, request.user.id);
  if (!allowed.ok) return textReply(context, allowed.refusal);
  const place = await checkChannel(context, table);
  if (!place.ok) return toCopy(context, table, place.refusal);
  const t = translator((await reads.server(place.value.serverId)).language ?? context.t.language);
  const writing = { ...context, t };
  const post = message(
    t('past-shared', {
      player: mention(request.user.id),
      game: moduleOf(context, table).title(table.options, t),
    }),
    await outcomeText(writing, table),
    await finalBoard(writing, table),
  );
  const nonce = nonceFrom(['result', table.id, place.value.channelId].join(' '));
  const sent = await messenger.post(
    place.value,
    withinLimits({ ...post, silent: true, language: t.language }),
    nonce,
  );
  if (!sent.ok) return toCopy(context, table, { code: 'past-share-failed' });
  context.progress.committed = true;
  return textReply(context, 'past-share-done');
}

export const shareResultControl = pastGameControl('share-result', shareResult);

export const sharingResults: Feature = { controls: [shareResultControl] };
