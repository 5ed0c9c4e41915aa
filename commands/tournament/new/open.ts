import { channelMention } from '../../../src/chat/markup.js';
import { type Message, message } from '../../../src/chat/message.js';
import type { OptionValues, ServerPlace } from '../../../src/chat/request.js';
import { ok, type Result, refuse } from '../../../src/result.js';
import { allowsTablesIn } from '../../../src/servers/settings.js';
import { holdsChannel } from '../../../src/tournaments/tournament.js';
import { missingToPost, textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { permissionNames } from '../../shared/words.js';
import { manageLink, tournamentButton } from '../messages/words.js';
import { join } from '../taking-part.js';
import { readRules, readStart } from './rules.js';

function checkChannel({ request, t }: Context): Result<ServerPlace> {
  const { place, channelKind, lacking } = request;
  if (place.serverId === null || channelKind !== 'text') return refuse('tournament-needs-channel');
  if (missingToPost(request).length > 0)
    return refuse('blocked-no-permission', { permissions: permissionNames(lacking, t) });
  return lacking.length > 0 ? refuse('tournament-needs-threads') : ok(place);
}

/** Whether the user could open a tournament here. It asks nothing of Discord, so it is quick enough for a form. */
export async function checkFreeChannel(context: Context): Promise<Result<ServerPlace>> {
  const { servers, tournaments, reads, request } = context;
  const place = checkChannel(context);
  if (!place.ok) return place;
  const [isBanned, settings, latest] = await Promise.all([
    servers.isBanned(place.value, request.user.id),
    reads.server(place.value.serverId),
    tournaments.readableAt(place.value),
  ]);
  if (isBanned) return refuse('table-banned');
  if (!allowsTablesIn(settings, place.value))
    return refuse('table-wrong-channel', { channels: settings.channels.map(channelMention).join(', ') });
  return latest && holdsChannel(latest) ? refuse('tournament-channel-busy') : place;
}

export async function openTournament(context: Context, values: OptionValues): Promise<Message> {
  const { request, actor, reads, tournaments, t } = context;
  const place = checkChannel(context);
  if (!place.ok) return textReply(context, place.refusal);
  const rules = readRules(context, values, (await reads.server(place.value.serverId)).language);
  if (!rules.ok) return textReply(context, rules.refusal);
  const start = readStart(context, values);
  if (!start.ok) return textReply(context, start.refusal);
  const created = await tournaments.create(actor, {
    place: place.value,
    requestId: request.id,
    rules: rules.value,
    startsAt: start.value,
  });
  if (!created.ok) return textReply(context, created.refusal);
  context.progress.committed = true;
  return message(t('tournament-opened'), [
    tournamentButton(t, 'button-join', created.value, join),
    tournamentButton(t, 'tournament-button-manage', created.value, manageLink),
  ]);
}
