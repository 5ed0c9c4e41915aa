import type { Place, ServerPlace } from '../../chat/request.js';
import { shuffled } from '../../games/chance.js';
import type { GameTypes } from '../../games/game.js';
import { completePicks } from '../../games/picks.js';
import { at } from '../../lists.js';
import { andThen, ok, type Phrase, type Result, refuse } from '../../result.js';
import { cleanName } from '../../text/user-text.js';
import type { PersonActor } from '../actors.js';
import type { OpenIntent, Seating } from '../intents.js';
import { cleanPerson, naming } from '../names.js';
import { checkMayPlayOn, checkMayRematch, type Seated } from '../permissions.js';
import { newTableId } from '../storage/keys.js';
import {
  hasHints,
  type LobbyTable,
  type Player,
  peopleAt,
  type StartedTable,
  type Table,
  type TableSettings,
} from '../table.js';
import type { Change } from './change.js';
import { settle } from './turns.js';

export function newPlayer({ holder, language }: Seating): Player {
  const seat = { language, picks: [], vacated: false, missed: 0, order: null, caughtUp: 0, proposedAt: null };
  if (typeof holder === 'string') return { ...seat, person: null, level: holder };
  return { ...seat, person: cleanPerson(holder), level: null };
}

export function seatingOf({ person, language }: PersonActor): Seating {
  return { holder: person, language };
}

/** A thread's title is not kept, because it often has a person's name in it. */
export function storedPlace(place: ServerPlace): ServerPlace {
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
    place: place.serverId === null ? place : storedPlace(place),
    channelDeleted: false,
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

function startFrom(
  lobby: LobbyTable,
  position: GameTypes['position'],
  change: Change,
  remarks: Phrase[] = [],
): StartedTable {
  const table: StartedTable = {
    ...lobby,
    status: 'playing',
    play: {
      position,
      positionId: 0,
      turns: 0,
      actions: 0,
      moves: [],
      hint: null,
      announced: 0,
      opened: false,
      orderWaits: false,
      remarks,
      clock: null,
      rated: peopleAt(lobby).length === lobby.players.length && !hasHints(lobby),
      departed: [],
      proposal: null,
      turnMarks: [],
      verdict: null,
    },
  };
  change.startPosition = lobby.game.writePosition(position);
  settle(table, change);
  return table;
}

/** The old game's record shows its deck, so the new one counts for nothing. It has hints, and no clock. */
function playOn(
  { table: last, seat }: Seated,
  actor: PersonActor,
  place: Place,
  change: Change,
): StartedTable {
  const seatings = last.players.map(
    (_, each): Seating => (each === seat ? seatingOf(actor) : { holder: 'normal', language: last.language }),
  );
  const lobby = newLobby({ ...last, turnTime: null, hints: true }, place, actor.person.id, seatings);
  at(lobby.players, seat).vacated = true;
  const news: Phrase = { code: 'remark-plays-on', args: naming(last, actor.person) };
  return startFrom(lobby, last.play.position, change, [news]);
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
): Result<Table> {
  if (intent.type !== 'play-on') change.emit({ type: 'lobby-changed' });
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
    case 'play-on':
      return andThen(checkMayPlayOn(intent.of, actor.person.id), (seated) =>
        latest?.id === intent.of.id
          ? ok(playOn(seated, actor, intent.place, change))
          : refuse('table-moved-on'),
      );
    case 'match':
      return refuse('table-not-allowed');
  }
}

export function startGame(lobby: LobbyTable, change: Change): Result<StartedTable> {
  const { game, options } = lobby;
  const { chance } = change;
  const { min } = game.seats(options);
  if (lobby.players.length < min) return refuse('table-too-few', { min });

  const players = lobby.match ? lobby.players : shuffled(lobby.players, chance);
  const chosen = players.map((player) => player.picks);
  const position = game.setUp(options, completePicks(game, options, chosen, chance), chance);
  const table = startFrom({ ...lobby, players }, position, change);
  // The first player is called before the lobby's message is edited.
  change.showLobby();
  return ok(table);
}
