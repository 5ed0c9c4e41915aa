// Leaving a tournament, removing a player from it, and cancelling it.

import type { MenuOption } from '../../src/chat/message.js';
import { button, type Message, message } from '../../src/chat/message.js';
import { at } from '../../src/lists.js';
import type { Result } from '../../src/result.js';
import { andThen, ok, refuse } from '../../src/result.js';
import { entrantNames, nameOfEntrant } from '../../src/tournaments/names.js';
import * as intents from '../../src/tournaments/requests.js';
import { entrantOf, isPlaying, type Tournament } from '../../src/tournaments/tournament.js';
import { personOption, textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { pickedOption } from '../shared/controls.js';
import { yesOrNo } from '../shared/dismiss.js';
import { atTournament, tournamentControl, withTournamentButton } from './find.js';
import { picker } from './picker.js';
import { submitToTournament } from './taking-part.js';

/** An action that is done only after "are you sure?". `userId` is whom it is done to, if to anyone else. */
function drastic(
  name: 'cancel' | 'leave' | 'remove',
  intentFor: (userId: string) => intents.TournamentIntent,
) {
  const yes = tournamentControl(`do-${name}`, (context, tournament, _, userId) =>
    submitToTournament(context, tournament, intentFor(userId), `tournament-done-${name}`),
  );
  async function ask(context: Context, tournament: Tournament, userId?: string): Promise<Message> {
    const { t, tournaments, actor } = context;
    const allowed = tournaments.preview(tournament, actor, intentFor(userId ?? ''));
    if (!allowed.ok) return textReply(context, allowed.refusal);
    const entrant = entrantOf(tournament, userId ?? '');
    const { format } = tournament.rules;
    const sentences = [
      t(`tournament-ask-${name}`, { name: entrant === null ? '' : nameOfEntrant(tournament, entrant) }),
      tournament.status === 'running' &&
        t(name === 'cancel' ? 'tournament-ask-games-go-on' : `tournament-ask-forfeits-${format}`),
    ];
    const id = yes.id(undefined, tournament.id, userId);
    return message(
      sentences.filter(Boolean).join(' '),
      yesOrNo(t, button(t(`tournament-button-${name}`), id, 'danger')),
    );
  }
  return { yes, ask };
}

const cancelling = drastic('cancel', () => intents.callOff);
const leaving = drastic('leave', () => intents.leave({ mayForfeit: true }));
const removing = drastic('remove', intents.remove);

/** Leaving a sign-up costs nothing, so only leaving later has to be confirmed. */
function leaveTournament(context: Context, tournament: Tournament): Promise<Message> {
  return tournament.status === 'sign-up'
    ? submitToTournament(context, tournament, intents.leave({ mayForfeit: false }), 'tournament-done-leave')
    : leaving.ask(context, tournament);
}

export const leave = withTournamentButton({
  name: 'leave',
  description: 'tournament-command-leave',
  run: leaveTournament,
  controls: [leaving.yes],
});

/** The other players who have a game left, if the user may remove them. */
export function removable({ t, tournaments, actor }: Context, tournament: Tournament): Result<MenuOption[]> {
  const names = entrantNames(tournament, t('name-erased'));
  const options = tournament.entrants.flatMap(({ person }, entrant) =>
    person && person.id !== actor.person.id && isPlaying(tournament, person.id)
      ? [{ value: person.id, label: at(names, entrant) }]
      : [],
  );
  if (!options[0]) return refuse('tournament-nobody-to-remove');
  // Whoever may remove one of them may remove any.
  return andThen(tournaments.preview(tournament, actor, intents.remove(options[0].value)), () =>
    ok(options.toSorted((one, other) => one.label.localeCompare(other.label, t.language))),
  );
}

/** A button shows the menu of players, and that menu gives the one to remove. */
async function pickToRemove(context: Context, tournament: Tournament, page = 0): Promise<Message> {
  const { t } = context;
  const userId = pickedOption(context);
  if (userId !== undefined) return removing.ask(context, tournament, userId);
  const players = removable(context, tournament);
  if (!players.ok) return textReply(context, players.refusal);
  return picker(
    t,
    tournament,
    {
      text: t('tournament-pick-removed'),
      placeholder: t('tournament-pick-player'),
      options: players.value,
      idOf: (other) => removeControl.id(other, tournament.id),
    },
    page,
  );
}

export const removeControl = tournamentControl('remove', pickToRemove);

export const remove = atTournament({
  name: 'remove',
  description: 'tournament-command-remove',
  options: [{ name: 'player', description: 'tournament-option-player', type: 'user', required: true }],
  async run(context, tournament, options) {
    const userId = personOption(options, 'player')?.id;
    if (userId === undefined) return textReply(context, 'request-name-player');
    return userId === context.request.user.id
      ? leaveTournament(context, tournament)
      : removing.ask(context, tournament, userId);
  },
  controls: [removeControl, removing.yes],
});

export const cancel = withTournamentButton({
  name: 'cancel',
  description: 'tournament-command-cancel',
  run: (context, tournament) => cancelling.ask(context, tournament),
  controls: [cancelling.yes],
});
