import type { Place } from '../../chat/request.js';
import type { Level } from '../../games/game.js';
import { at } from '../../lists.js';
import { andThen, ok, refuse } from '../../result.js';
import { type OpenIntent, personOpening } from '../intents.js';
import { naming } from '../names.js';
import {
  markOf,
  newLobby,
  type Seating,
  seatingOf,
  startFrom,
  startIfAllAccepted,
} from '../operations/opening.js';
import { checkMayPlayOn, checkMayRematch } from '../permissions.js';
import { peopleAt, type Table, type TableSettings } from '../table.js';

// The ways in which a person opens a table.

/** Whom the maker of a table wants to play. */
export interface Rivals {
  /** User ids. */
  readonly guests: readonly string[];
  readonly computers: readonly Level[];
}

/** With no rivals it is an open lobby. Otherwise it is for them alone, and starts once every guest has accepted. */
export function newTable(settings: TableSettings, place: Place, rivals?: Rivals): OpenIntent {
  const { guests = [], computers = [] } = rivals ?? {};
  const opening = personOpening(place, (_, change, actor) => {
    const { min, max } = settings.game.seats(settings.options);
    const seats = 1 + guests.length + computers.length;
    if (guests.includes(actor.person.id)) return refuse('new-against-self');
    if (guests.some((id) => change.banned.has(id))) return refuse('table-guest-banned');
    if (rivals && (seats < min || seats > max)) return refuse('new-wrong-count', { seats, min, max });

    const seatings = computers.map((holder) => ({ holder, language: settings.language }));
    const inviteOnly = settings.inviteOnly || guests.length > 0;
    const lobby = newLobby({ ...settings, inviteOnly }, place, actor.person.id, [
      seatingOf(actor),
      ...seatings,
    ]);
    const invited = [...lobby.invited, ...guests];
    return startIfAllAccepted({ ...lobby, invited, isInvitation: rivals !== undefined }, change);
  });
  return { ...opening, newcomers: guests };
}

/** Seats the actor and the computer players, at `newLevel` if that is given, and invites the other people. */
export function rematchOf(last: Table, place: Place, newLevel?: Level): OpenIntent {
  const people = peopleAt(last).map(({ id }) => id);
  const opening = personOpening(place, (_, change, actor) =>
    andThen(checkMayRematch(last, actor.person.id), () => {
      // Moving first is an advantage, so whoever had it moves last now.
      const inOrder = [...last.players.slice(1), ...last.players.slice(0, 1)].filter(
        ({ person, level, vacated }) => person || (level && !vacated),
      );
      const computers = inOrder.flatMap(({ level, language }) =>
        level ? [{ holder: newLevel ?? level, language }] : [],
      );
      const guests = people.filter((id) => id !== actor.person.id && !change.banned.has(id));
      const lobby = newLobby(last, place, actor.person.id, [seatingOf(actor), ...computers]);
      const invitation = {
        ...lobby,
        rematchOf: last.id,
        invited: [...lobby.invited, ...guests],
        isInvitation: guests.length + computers.length > 0,
        barred: last.barred,
        turnOrder: last.play ? inOrder.map((player) => markOf(place, player)) : last.turnOrder,
      };
      return startIfAllAccepted(invitation, change);
    }),
  );
  return { ...opening, newcomers: people };
}

/**
 * Finishes a game that its rivals have left, against the computer. The old game's record shows its deck, so the new one
 * counts for nothing. It has hints, and no clock.
 */
export function playingOnFrom(ended: Table): OpenIntent {
  return personOpening(ended.place, (latest, change, actor) =>
    andThen(checkMayPlayOn(ended, actor.person.id), ({ table: last, seat }) => {
      if (latest?.id !== last.id) return refuse('table-moved-on');
      const seatings = last.players.map(
        (_, each): Seating =>
          each === seat ? seatingOf(actor) : { holder: 'normal', language: last.language },
      );
      const lobby = newLobby({ ...last, turnTime: null, hints: true }, last.place, actor.person.id, seatings);
      at(lobby.players, seat).vacated = true;
      const args = naming(last, actor.person);
      return ok(startFrom(lobby, last.play.position, change, [{ code: 'remark-plays-on', args }]));
    }),
  );
}
