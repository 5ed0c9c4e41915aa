import type { Message } from '../../src/chat/message.js';
import type { GameModule } from '../any-game/game-module.js';
import { type Command, personOption, textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import type { TournamentControl } from '../shared/controls.js';
import { exportResults } from './export.js';
import { atTournament, withResults } from './find.js';
import { newTournamentSubcommand } from './new.js';
import { result, setResult } from './result.js';
import { listGames, showStandings } from './standings.js';
import { ask, carryOut, join, leave, start } from './taking-part.js';

export function tournamentCommand(gameModules: readonly GameModule[]): Command {
  return {
    name: 'tournament',
    description: 'tournament-command',
    subcommands: [
      newTournamentSubcommand(gameModules),
      atTournament({ name: 'join', description: 'tournament-command-join', run: join }),
      atTournament({ name: 'leave', description: 'tournament-command-leave', run: leave }),
      atTournament({ name: 'start', description: 'tournament-command-start', run: start }),
      atTournament({
        name: 'standings',
        description: 'tournament-command-standings',
        run: async (context, tournament) => showStandings(context, await withResults(context, tournament)),
      }),
      atTournament({
        name: 'export',
        description: 'tournament-command-export',
        run: async (context, tournament) => exportResults(context, await withResults(context, tournament)),
      }),
      atTournament({
        name: 'remove',
        description: 'tournament-command-remove',
        options: [{ name: 'player', description: 'tournament-option-player', type: 'user', required: true }],
        async run(context, tournament, options) {
          const userId = personOption(options, 'player')?.id;
          if (userId === undefined) return textReply(context, 'request-name-player');
          return userId === context.request.user.id
            ? leave(context, tournament)
            : ask(context, tournament, { type: 'remove', userId });
        },
      }),
      atTournament({
        name: 'cancel',
        description: 'tournament-command-cancel',
        run: (context, tournament) => ask(context, tournament, { type: 'cancel' }),
      }),
      result,
    ],
  };
}

export async function pressTournamentButton(
  context: Context,
  { action, id, page, subject = '' }: TournamentControl,
): Promise<Message> {
  const { place } = context.request;
  const tournament = place && (await context.tournaments.load(place.serverId, id));
  if (!tournament) return textReply(context, 'tournament-gone');
  const answers: Record<typeof action, () => Promise<Message>> = {
    join: () => join(context, tournament),
    leave: () => leave(context, tournament),
    start: () => start(context, tournament),
    standings: () => showStandings(context, tournament, page),
    games: () => listGames(context, tournament, page),
    export: () => exportResults(context, tournament),
    cancel: () => ask(context, tournament, { type: 'cancel' }),
    'do-cancel': () => carryOut(context, tournament, { type: 'cancel' }),
    'do-leave': () => carryOut(context, tournament, { type: 'leave' }),
    'do-remove': () => carryOut(context, tournament, { type: 'remove', userId: subject }),
    'do-result': () => setResult(context, tournament, subject),
  };
  return answers[action]();
}
