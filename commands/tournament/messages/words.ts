import { LIMITS } from '../../../src/chat/limits.js';
import { type Button, button } from '../../../src/chat/message.js';
import type { MessageId } from '../../../src/result.js';
import type { Translate } from '../../../src/text/translate.js';
import { escapeMarkdown } from '../../../src/text/user-text.js';
import type { Tournament } from '../../../src/tournaments/tournament.js';
import type { GameModule } from '../../any-game/game-module.js';
import type { Services } from '../../shared/context.js';
import { idMaker } from '../../shared/controls.js';
import type { TournamentLink } from '../find.js';
import type { manageControl } from '../manage.js';
import type { standingsControl } from '../standings.js';

export type Writing = Pick<Services, 'gameModules' | 'pools'> & { readonly t: Translate };

export function moduleOfTournament(
  { gameModules }: Pick<Services, 'gameModules'>,
  { rules }: Pick<Tournament, 'rules'>,
): GameModule {
  const gameModule = gameModules.find(({ game }) => game.id === rules.game);
  if (!gameModule) throw new Error(`No module for ${rules.game}`);
  return gameModule;
}

/** With its season, if it is a league. Escape it for a message with `escapedTitle`. */
export function titleOf({ rules, season }: Pick<Tournament, 'rules' | 'season'>, t: Translate): string {
  return rules.isLeague ? t('tournament-season', { name: rules.name, season }) : rules.name;
}

export function escapedTitle(tournament: Tournament, t: Translate): string {
  return escapeMarkdown(titleOf(tournament, t), LIMITS.threadName);
}

/** Where it stands, in a few words. */
export function stageWords({ status, rules, round, rounds, pairings }: Tournament, t: Translate): string {
  if (status !== 'running') return t(`tournament-stage-${status}`);
  if (!rules.allAtOnce) return t('tournament-stage-round', { round: Math.max(1, round), rounds });
  return t('tournament-stage-games', {
    done: pairings.filter(({ result }) => result).length,
    games: pairings.length,
  });
}

export function tournamentButton(
  t: Translate,
  label: MessageId,
  tournament: Tournament,
  { id }: TournamentLink,
  style?: Button['style'],
): Button {
  return button(t(label), id(undefined, tournament.id), style);
}

// These controls are declared in files that import the messages, so the messages take their ids from here.
export const standingsLink = { id: idMaker<typeof standingsControl>('tournament standings') };
export const manageLink = { id: idMaker<typeof manageControl>('tournament manage') };
