import { fingerprintAt } from '../../players/fingerprint.js';
import { done, refuse } from '../../result.js';
import { type Intent, personIntent } from '../intents.js';
import { MAX_INVITED } from '../limits.js';
import { naming } from '../names.js';
import { checkFreeSeat, checkManager } from '../permissions.js';
import { seatOf } from '../table.js';
export const inviteGuest = (guestId: string): Intent => ({
  ...personIntent((table, change, actor) => {
    const allowed = checkManager(table, actor);
    if (!allowed.ok) return allowed;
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
