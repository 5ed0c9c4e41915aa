import { message } from '../../src/chat/message.js';
import { packButtons } from '../../src/chat/phone.js';
import { learnButtons } from '../any-game/solo/learn.js';
import type { Command } from '../shared/command.js';
import { homeButton, newCommands } from '../table/find-table.js';

export const helpCommand: Command = {
  name: 'help',
  description: 'command-help',
  async run({ t, gameModules, request }) {
    const { member } = request;
    return message(
      t('help-intro'),
      t(member ? 'help-new' : 'help-new-in-dm', { commands: newCommands(gameModules) }),
      t('help-playing'),
      member && t('help-tournament'),
      member?.managesServer && t('help-server'),
      ...packButtons([homeButton(t), ...learnButtons(t, gameModules)]),
    );
  },
  features: [],
};
