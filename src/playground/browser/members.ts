import type { ShownMember } from '../protocol.js';
import { setup, t } from './client.js';
import { pickInDialog } from './dialogs.js';
import { botAvatar, type Child, el } from './dom.js';

function memberRow({ name, isBot }: ShownMember, index: number): Child[] {
  const avatar = el('span', { class: 'number', 'aria-hidden': 'true' }, String(index + 1));
  return [isBot ? botAvatar() : avatar, el('bdi', {}, name), isBot && el('small', {}, t('playground-app'))];
}

/** Shows the server's members. Resolves with the one who was picked. */
export function pickMember(members: readonly ShownMember[]): Promise<ShownMember | undefined> {
  return pickInDialog({ title: t('playground-members'), items: members, draw: memberRow });
}

/** Shows a member's Apps menu. Resolves with the name of the command that was picked. */
export async function pickMemberCommand({ name }: ShownMember): Promise<string | undefined> {
  const picked = await pickInDialog({
    title: name,
    heading: t('playground-apps'),
    items: setup.memberCommands,
    draw: ({ label }) => [botAvatar(), label],
  });
  return picked?.name;
}
