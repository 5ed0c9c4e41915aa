import type { Place } from '../../chat/request.js';
import { andThen, ok, type Result, refuse } from '../../result.js';
import { cleanName } from '../../text/user-text.js';
import type { OpenIntent, PersonActor, Seating } from '../intents.js';
import { cleanPerson, naming } from '../names.js';
import { checkMayRematch } from '../permissions.js';
import { newTableId } from '../storage/keys.js';
import { type LobbyTable, type Player, peopleAt, type Table, type TableSettings } from '../table.js';
import type { Change } from './change.js';

export function newPlayer({ holder, language }: Seating): Player {
  const seat = { language, picks: [], vacated: false, missed: 0, order: null, caughtUp: 0, proposedAt: null };
  if (typeof holder === 'string') return { ...seat, person: null, level: holder };
  return { ...seat, person: cleanPerson(holder), level: null };
}

export function seatingOf({ person, language }: PersonActor): Seating {
  return { holder: person, language };
}

/** A thread's title is not kept, because it often has a person's name in it. */
export function storedPlace(place: Place): Place {
  const channelName = place.thread ? '' : cleanName(place.channelName);
  return { ...place, serverName: cleanName(place.serverName), channelName };
}

export function newLobby(
  { game, options, language, turnTime, hints, inviteOnly }: TableSettings,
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
    place: storedPlace(place),
    number: null,
    rematchOf: null,
    match: null,
    makerId,
    makerCalled: false,
    language,
    turnTime,
    hints,
    inviteOnly,
    // A maker who leaves may come back.
    invited: inviteOnly && makerId ? [makerId] : [],
    barred: [],
    status: 'lobby',
    players: seatings.map(newPlayer),
    play: null,
  };
}

/** Seats the actor and the computer players, and invites the other people. */
function openRematch(
  { of: last, place, level: newLevel }: Extract<OpenIntent, { type: 'rematch' }>,
  actor: PersonActor,
  isFirstOffer: boolean,
  change: Change,
): LobbyTable {
  const computers = last.players.flatMap(({ level, vacated, language }) =>
    level && !vacated ? [{ holder: newLevel ?? level, language }] : [],
  );
  const guests = peopleAt(last).flatMap(({ id }) =>
    id === actor.person.id || change.banned.has(id) ? [] : [id],
  );
  const lobby = newLobby(last, place, actor.person.id, [seatingOf(actor), ...computers]);
  if (guests.length > 0 && isFirstOffer)
    change.remark(
      { code: 'remark-rematch-offered', args: naming(last, actor.person) },
      { pings: guests, offers: ['join'] },
    );
  return { ...lobby, rematchOf: last.id, invited: [...lobby.invited, ...guests], barred: last.barred };
}

/** `latest` is the table that the channel had before. A rematch pings only if it follows its game directly. */
export function openTable(
  actor: PersonActor,
  intent: OpenIntent,
  latest: Table | null,
  change: Change,
): Result<LobbyTable> {
  change.emit({ type: 'lobby-changed' });
  switch (intent.type) {
    case 'new': {
      const { settings, place, against } = intent;
      const computers = against ? [{ holder: against, language: settings.language }] : [];
      return ok(newLobby(settings, place, actor.person.id, [seatingOf(actor), ...computers]));
    }
    case 'rematch':
      return andThen(checkMayRematch(intent.of, actor.person.id), () =>
        ok(openRematch(intent, actor, latest?.id === intent.of.id, change)),
      );
    case 'match':
      return refuse('table-not-allowed');
  }
}
