// The ways in which a person opens a table.
import type { Place } from '../../chat/request.js';
import type { Level } from '../../games/game.js';
import { at } from '../../lists.js';
import { andThen, ok, refuse } from '../../result.js';
import { type OpenIntent, personOpening } from '../intents.js';
import { naming } from '../names.js';
import { newLobby, type Seating, seatingOf, startFrom } from '../operations/opening.js';
import { checkMayPlayOn, checkMayRematch } from '../permissions.js';
import { peopleAt, type Table, type TableSettings } from '../table.js';

/** `against` also seats a computer player. */
export function newTable(settings: TableSettings, place: Place, against?: Level): OpenIntent {
  return personOpening(place, (_, change, actor) => {
    const computers = against ? [{ holder: against, language: settings.language }] : [];
    change.showLobby();
    return ok(newLobby(settings, place, actor.person.id, [seatingOf(actor), ...computers]));
  });
}

/** Seats the actor and the computer players, at `newLevel` if that is given, and invites the other people. */
export function rematchOf(last: Table, place: Place, newLevel?: Level): OpenIntent {
  const people = peopleAt(last).map(({ id }) => id);
  const opening = personOpening(place, (latest, change, actor) =>
    andThen(checkMayRematch(last, actor.person.id), () => {
      const computers = last.players.flatMap(({ level, vacated, language }) =>
        level && !vacated ? [{ holder: newLevel ?? level, language }] : [],
      );
      const guests = people.filter((id) => id !== actor.person.id && !change.banned.has(id));
      const lobby = newLobby(last, place, actor.person.id, [seatingOf(actor), ...computers]);
      change.showLobby();
      // Only a rematch that follows its game directly may ping.
      if (guests.length > 0 && latest?.id === last.id)
        change.remark(
          { code: 'remark-rematch-offered', args: naming(last, actor.person) },
          { pings: guests, offers: ['join'] },
        );
      return ok({
        ...lobby,
        rematchOf: last.id,
        invited: [...lobby.invited, ...guests],
        barred: last.barred,
      });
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
