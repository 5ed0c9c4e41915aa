import type { Command } from '../shared/command.js';
import { ban, unban } from './ban.js';
import { settings } from './settings.js';

/** `/server`: for those with Manage Server. */
export const serverCommand: Command = {
  name: 'server',
  description: 'command-server',
  isForManagers: true,
  subcommands: [settings, ban, unban],
};
