import { type Button, button } from '../../../src/chat/message.js';
import { holdsChannel } from '../../../src/tournaments/tournament.js';
import type { GameModule } from '../../any-game/game-module.js';
import type { Subcommand } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { standingsLink, tournamentButton } from '../messages/words.js';
import { checkFreeChannel, openTournament } from './open.js';
import { draftControl, openControl } from './panel.js';
import { newOptions } from './rules.js';

/** The channel's tournament if it has one, and otherwise a new one if the user could open it here. */
async function home(context: Context): Promise<Button[]> {
  const { t, request, tournaments } = context;
  if (request.place.serverId === null) return [];
  const latest = await tournaments.readableAt(request.place);
  if (latest && holdsChannel(latest))
    return [tournamentButton(t, 'tournament-button-show', latest, standingsLink)];
  return (await checkFreeChannel(context)).ok ? [button(t('tournament-button-new'), draftControl.id(0))] : [];
}

export function newTournamentSubcommand(gameModules: readonly GameModule[]): Subcommand {
  return {
    name: 'new',
    description: 'tournament-command-new',
    options: newOptions(gameModules),
    run: openTournament,
    controls: [draftControl, openControl],
    offers: { home },
  };
}
