import type { Command } from '../shared/command.js';
import { ban } from './ban.js';
import { bans, unban } from './bans.js';
import { settings } from './settings.js';

/** `/server`: for those with Manage Server. */
export const serverCommand: Command = {
  name: 'server',
  description: 'command-server',
  isForManagers: true,
  features: [settings, ban, unban, bans],
};
