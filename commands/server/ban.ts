import { channelMention, mention } from '../../src/chat/markup.js';
import { message } from '../../src/chat/message.js';
import { personOption, type Subcommand, textReply } from '../shared/command.js';

/** More would not fit in a message. */
const TABLES_NAMED = 20;

export const ban: Subcommand = {
  name: 'ban',
  description: 'command-server-ban',
  options: [{ name: 'player', description: 'option-banned', type: 'user', required: true }],
  async run(context, options) {
    const { t, servers, actor, progress } = context;
    const person = personOption(options, 'player');
    if (!person) return textReply(context, 'request-name-player');
    const banned = await servers.ban(actor, person.id);
    if (!banned.ok) return textReply(context, banned.refusal);
    progress.committed = true;
    const inTournaments = await context.tournaments.expel(actor, person.id);
    const { freed, kept } = banned.value;
    const channels = kept.slice(0, TABLES_NAMED).map(({ place }) => channelMention(place.channelId));
    return message(
      t('server-banned', { player: mention(person.id), count: freed.length }),
      kept.length > 0 && t('server-ban-kept', { channels: channels.join(', ') }),
      inTournaments.withdrawn > 0 && t('server-ban-withdrawn', { count: inTournaments.withdrawn }),
      inTournaments.kept > 0 && t('server-ban-kept-tournament'),
    );
  },
};

export const unban: Subcommand = {
  name: 'unban',
  description: 'command-server-unban',
  options: [{ name: 'player', description: 'option-unbanned', type: 'user', required: true }],
  async run(context, options) {
    const person = personOption(options, 'player');
    if (!person) return textReply(context, 'request-name-player');
    const lifted = await context.servers.unban(context.actor, person.id);
    if (!lifted.ok) return textReply(context, lifted.refusal);
    return message(
      context.t(lifted.value ? 'server-unbanned' : 'server-not-banned', { player: mention(person.id) }),
    );
  },
};
