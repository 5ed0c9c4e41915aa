import { button, type Message, message } from '../../../src/chat/message.js';
import { type Subcommand, textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { control } from '../../shared/controls.js';
import { yesOrNo } from '../../shared/dismiss.js';

async function eraseUser(context: Context): Promise<Message> {
  // Tournaments go first, so that none seats the user at a new table afterwards.
  await context.tournaments.erase(context.actor.person.id);
  await context.players.erase(context.actor, context.now());
  return textReply(context, 'confirmed-forget');
}

const forgetControl = control('forget', [], eraseUser);

export const forget: Subcommand = {
  name: 'forget',
  description: 'command-game-forget',
  run: async ({ t }) =>
    message(
      t('confirm-forget'),
      yesOrNo(t, button(t('button-confirm-forget'), forgetControl.id(), 'danger')),
    ),
  controls: [forgetControl],
};
