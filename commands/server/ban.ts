import { z } from 'zod';
import { channelMention, mention } from '../../src/chat/markup.js';
import { button, type Message, message } from '../../src/chat/message.js';
import type { Place, ServerPlace } from '../../src/chat/request.js';
import { hushed } from '../../src/players/hushed.js';
import type { MessageId } from '../../src/result.js';
import type { BanEffects } from '../../src/servers/server-service.js';
import { translator } from '../../src/text/translate.js';
import { cleanName, escapeMarkdown } from '../../src/text/user-text.js';
import { personOption, type Subcommand, textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { control } from '../shared/controls.js';
import { yesOrNo } from '../shared/dismiss.js';

/** More in each line would not fit in a message. */
const CHANNELS_NAMED = 10;

function channelsLine({ t }: Context, id: MessageId, things: readonly { readonly place: Place }[]) {
  const named = things.slice(0, CHANNELS_NAMED).map(({ place }) => channelMention(place.channelId));
  const more = things.length > CHANNELS_NAMED ? ` +${things.length - CHANNELS_NAMED}` : '';
  return things.length > 0 && t(id, { channels: named.join(', ') + more });
}

async function effectLines(context: Context, userId: string, { ended, freed, kept }: BanEffects) {
  const tournaments = await context.tournaments.previewBan(context.actor, userId);
  return [
    channelsLine(context, 'server-ban-ends', ended),
    channelsLine(context, 'server-ban-frees', freed),
    channelsLine(context, 'server-ban-withdraws', tournaments.withdrawn),
    channelsLine(context, 'server-ban-kept', kept),
    tournaments.kept.length > 0 && context.t('server-ban-kept-tournament'),
  ].filter(Boolean);
}

/** Gives whether the DM arrived. */
async function tellOfBan(
  context: Context,
  userId: string,
  { serverId, serverName }: ServerPlace,
): Promise<boolean> {
  const { messenger, reads, request, now } = context;
  const { dms, language } = await reads.profile(userId);
  const direct = dms ? await messenger.openDirect(userId) : null;
  if (!direct?.ok) return false;
  const t = translator(language ?? (await reads.server(serverId)).language ?? context.t.language);
  const news = message(t('server-ban-news', { server: escapeMarkdown(cleanName(serverName)) }));
  const content = await hushed({ ...news, pings: [userId] }, reads, now());
  return (await messenger.postDirect(direct.id, content, request.id)).ok;
}

async function confirmBan(context: Context, userId: string): Promise<Message> {
  const { t, servers, tournaments, actor, request, progress } = context;
  const banned = await servers.ban(actor, userId);
  if (!banned.ok) return textReply(context, banned.refusal);
  progress.committed = true;
  const effects = await effectLines(context, userId, banned.value);
  await tournaments.expel(actor, userId);
  const { place } = request;
  const isTold =
    !banned.value.isNews ||
    (place.serverId !== null && (await tellOfBan(context, userId, place).catch(() => false)));
  return message(
    t('server-banned', { player: mention(userId) }),
    ...effects,
    !isTold && t('server-ban-untold'),
  );
}

const banControl = control('ban', [z.string().regex(/^\d+$/)], confirmBan);

export const ban: Subcommand = {
  controls: [banControl],
  name: 'ban',
  description: 'command-server-ban',
  options: [{ name: 'player', description: 'option-banned', type: 'user', required: true }],
  async run(context, options) {
    const { t, servers, actor } = context;
    const person = personOption(options, 'player');
    if (!person) return textReply(context, 'request-name-player');
    const preview = await servers.previewBan(actor, person.id);
    if (!preview.ok) return textReply(context, preview.refusal);
    const effects = await effectLines(context, person.id, preview.value);
    return message(
      t('server-ban-question', { player: mention(person.id) }),
      ...(effects.length > 0 ? effects : [t('server-ban-no-games')]),
      yesOrNo(t, button(t('button-ban'), banControl.id(person.id), 'danger')),
    );
  },
};
