import type { Person } from '../../chat/request.js';
import { fingerprintAt } from '../../players/fingerprint.js';
import type { Phrase, Result } from '../../result.js';
import { andThen, done, refuse } from '../../result.js';
import { type Intent, personIntent } from '../intents.js';
import { MAX_INVITED } from '../limits.js';
import { naming } from '../names.js';
import type { Change } from '../operations/change.js';
import { cancel } from '../operations/turns.js';
import { checkFreeSeat, checkLobby, checkManager } from '../permissions.js';
import type { LobbyTable } from '../shape.js';
import { awaitedGuests, peopleAt, seatOf } from '../table.js';
export const inviteGuest = (guestId: string): Intent => ({
  ...personIntent((table, change, actor) => {
    const allowed = checkManager(table, actor);
    if (!allowed.ok) return allowed;
    if (table.place.serverId === null) return refuse('new-challenge-in-dm');
    if (seatOf(table, guestId) !== null) return refuse('table-guest-seated');
    if (change.banned.has(guestId)) return refuse('table-guest-banned');
    if (!checkFreeSeat(table, guestId).ok) return refuse('table-no-seat-for-guest');
    if (table.invited.includes(guestId)) return refuse('table-already-invited');
    if (table.invited.filter((id) => id !== table.makerId).length >= MAX_INVITED)
      return refuse('table-too-many-guests', { limit: MAX_INVITED });
    table.invited.push(guestId);
    table.barred = table.barred.filter((barred) => barred !== fingerprintAt(table.place, guestId));
    if (!table.play) change.showLobby();
    change.remark(
      { code: 'remark-invited', args: naming(table, actor.person) },
      { pings: [guestId], offers: ['join'] },
    );
    return done;
  }),
  newcomers: () => [guestId],
});

/** The others agreed to a game with this guest in it, so the lobby no longer starts by itself. */
function decline(lobby: LobbyTable, guest: Person, change: Change): Result<void> {
  if (!lobby.invited.includes(guest.id)) return refuse('table-not-your-invitation');
  const news: Phrase = { code: 'remark-declines-invitation', args: naming(lobby, guest) };
  lobby.invited = lobby.invited.filter((id) => id !== guest.id);
  lobby.players = lobby.players.filter(({ person }) => person?.id !== guest.id);
  lobby.isInvitation = false;
  const hasOthers = peopleAt(lobby).length + awaitedGuests(lobby).length > 1;
  change.remark(news, {
    pings: lobby.makerId ? [lobby.makerId] : [],
    more: hasOthers ? [{ code: 'remark-start-by-hand' }] : [],
  });
  if (!hasOthers) lobby.status = 'cancelled';
  return change.showLobby();
}

/** For its maker, declining an invitation withdraws it. */
export const declineInvitation = personIntent((table, change, { person }) =>
  andThen(checkLobby(table), (lobby) =>
    person.id === lobby.makerId
      ? cancel(lobby, { code: 'remark-withdraws-invitation', args: naming(lobby, person) }, change)
      : decline(lobby, person, change),
  ),
);
