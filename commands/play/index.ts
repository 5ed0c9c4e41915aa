import { manage } from '../../src/tables/rules/managing.js';
import { computerControl } from '../any-game/direct/game.js';
import type { Command } from '../shared/command.js';
import { textReply } from '../shared/command.js';
import { submit } from '../shared/context.js';
import { control, tableControl } from '../shared/controls.js';
import { homePanel } from './home.js';
import { newGameControl } from './new-game.js';
export const homeControl = control('home', [], (context) => homePanel(context));

/** Ends the game in a person's DM, so that they can start another. */
export const endingControl = tableControl('end-direct', [], async (context, table) => {
  if (table.place.serverId !== null) return textReply(context, 'request-unknown-control');
  const outcome = await submit(context, table, manage({ type: 'cancel' }));
  return homePanel(context, context.t(outcome.ok ? 'confirmed-cancel' : outcome.refusal));
});

/** `/play`: the home panel, from which everything can be reached with no other command. */
export const playCommand: Command = {
  name: 'play',
  description: 'command-play',
  run: (context) => homePanel(context),
  features: [{ controls: [homeControl, computerControl, endingControl, newGameControl] }],
};
