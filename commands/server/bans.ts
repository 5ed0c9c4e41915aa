import { mention } from '../../src/chat/markup.js';
import { type Message, message } from '../../src/chat/message.js';
import { fingerprintOf } from '../../src/players/fingerprint.js';
import { personOption, type Subcommand, textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { control, PAGE, pageOf, pickedOption } from '../shared/controls.js';

const BANS_PER_PAGE = 10;

/** Gives what to say. `named` is the person's id, for a ban that no longer holds it. */
async function lift(context: Context, fingerprint: string, named?: string): Promise<string> {
  const { t, servers, tournaments, actor, progress } = context;
  const lifted = await servers.unban(actor, fingerprint);
  if (!lifted.ok) return t(lifted.refusal);
  progress.committed = true;
  const userId = named ?? lifted.value?.userId;
  if (userId && actor.serverId) await tournaments.noteBanChanged(actor.serverId, userId);
  const player = userId ? mention(userId) : t('server-ban-nameless');
  return t(lifted.value ? 'server-unbanned' : 'server-not-banned', { player });
}

/** The list's menu gives the fingerprint of a ban to lift. */
async function listBans(context: Context, page = 0): Promise<Message> {
  const lifted = pickedOption(context);
  const { t, servers, actor } = context;
  const lead = lifted !== undefined && (await lift(context, lifted));
  const found = await servers.bans(actor);
  if (!found.ok) return textReply(context, found.refusal);
  if (found.value.length === 0) return message(lead, t('server-no-bans'));
  const { shown, buttons } = pageOf(t, [...found.value.entries()], BANS_PER_PAGE, page, bansControl.id);
  return message(
    lead,
    t('server-bans', { count: found.value.length }),
    ...shown.map(
      ([index, { userId }]) => `\`${index + 1}.\` ${userId ? mention(userId) : t('server-ban-nameless')}`,
    ),
    {
      kind: 'menu',
      id: bansControl.id(page),
      placeholder: t('server-lift-a-ban'),
      options: shown.map(([index, { fingerprint }]) => ({
        value: fingerprint,
        label: t('server-lift-ban', { number: index + 1 }),
      })),
    },
    buttons,
  );
}

const bansControl = control('bans', [PAGE], listBans);

export const bans: Subcommand = {
  controls: [bansControl],
  name: 'bans',
  description: 'command-server-bans',
  run: (context) => listBans(context, 0),
};

export const unban: Subcommand = {
  name: 'unban',
  description: 'command-server-unban',
  options: [{ name: 'player', description: 'option-unbanned', type: 'user', required: true }],
  async run(context, options) {
    const person = personOption(options, 'player');
    if (!person) return textReply(context, 'request-name-player');
    return message(await lift(context, fingerprintOf(context.actor.serverId ?? '', person.id), person.id));
  },
};
