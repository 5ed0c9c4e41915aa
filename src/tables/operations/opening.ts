import type { Place } from '../../chat/request.js';
import { andThen, ok, type Result, refuse } from '../../result.js';
import { cleanName } from '../../text/user-text.js';
import type { Actor, OpenIntent, PersonActor, Seating } from '../intents.js';
import { cleanPerson, naming } from '../names.js';
import { checkMayRematch } from '../permissions.js';
import { newTableId } from '../storage/keys.js';
import { type LobbyTable, type Player, peopleAt, type Table, type TableSettings } from '../table.js';
import type { Change } from './change.js';

export function newPlayer({ holder, language }: Seating): Player {
  const seat = { language, picks: [], vacated: false, missed: 0, order: null, caughtUp: 0 };
  if (typeof holder === 'string') return { ...seat, person: null, level: holder };
  return { ...seat, person: cleanPerson(holder), level: null };
}

export function seatingOf({ person, language }: PersonActor): Seating {
  return { holder: person, language };
}

function newLobby(
  { game, options, language, turnTime, hints, invited }: TableSettings,
  place: Place,
  makerId: string | null,
  seatings: readonly Seating[],
): LobbyTable {
  return {
    id: newTableId(place.channelId),
    revision: 0,
    requests: [],
    changedAt: 0,
    game,
    options,
    place: { ...place, serverName: cleanName(place.serverName), channelName: cleanName(place.channelName) },
    makerId,
    language,
    turnTime,
    hints,
    invited: invited && [...new Set([...(makerId ? [makerId] : []), ...invited])],
    status: 'lobby',
    players: seatings.map(newPlayer),
    play: null,
  };
}

function openMatch({ settings, place, players }: Extract<OpenIntent, { type: 'match' }>): Result<LobbyTable> {
  const { max } = settings.game.seats(settings.options);
  if (players.length > max) return refuse('table-full', { seats: max });
  const table = newLobby(settings, place, null, players);
  const ids = peopleAt(table).map(({ id }) => id);
  return new Set(ids).size < ids.length ? refuse('table-guest-seated') : ok(table);
}

function openRematch(last: Table, { person }: PersonActor, change: Change): LobbyTable {
  const seatings = last.players.flatMap((player) => {
    const holder = player.person ?? (player.vacated ? null : player.level);
    return holder ? [{ holder, language: player.language }] : [];
  });
  const pings = peopleAt(last).flatMap(({ id }) => (id === person.id ? [] : [id]));
  if (pings.length > 0) change.remark({ code: 'remark-rematch', args: naming(last, person) }, { pings });
  return newLobby(last, last.place, person.id, seatings);
}

export function placeOf(intent: OpenIntent): Place {
  return intent.type === 'rematch' ? intent.of.place : intent.place;
}

export function openTable(actor: Actor, intent: OpenIntent, change: Change): Result<LobbyTable> {
  change.emit({ type: 'lobby-changed' });
  if (actor.role === 'system')
    return intent.type === 'match' ? openMatch(intent) : refuse('table-not-allowed');
  switch (intent.type) {
    case 'new':
      return ok(newLobby(intent.settings, intent.place, actor.person.id, [seatingOf(actor)]));
    case 'rematch':
      return andThen(checkMayRematch(intent.of, actor.person.id), () =>
        ok(openRematch(intent.of, actor, change)),
      );
    case 'match':
      return refuse('table-not-allowed');
  }
}
