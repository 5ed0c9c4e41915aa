import type { Person, Place, ServerPlace } from '../../chat/request.js';
import { shuffled } from '../../games/chance.js';
import type { GameTypes, Level } from '../../games/game.js';
import { completePicks } from '../../games/picks.js';
import { ok, type Phrase, type Result, refuse } from '../../result.js';
import type { Language } from '../../text/translate.js';
import { cleanName } from '../../text/user-text.js';
import type { PersonActor } from '../actors.js';
import { cleanPerson } from '../names.js';
import { newTableId } from '../storage/keys.js';
import {
  hasHints,
  type LobbyTable,
  type Player,
  peopleAt,
  type StartedTable,
  type TableSettings,
} from '../table.js';
import type { Change } from './change.js';
import { settle } from './turns.js';

export interface Seating {
  readonly holder: Person | Level;
  readonly language: Language;
}

export function newPlayer({ holder, language }: Seating): Player {
  const seat = {
    language,
    picks: [],
    vacated: false,
    missed: 0,
    order: null,
    plan: [],
    caughtUp: 0,
    proposedAt: null,
  };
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

export function startFrom(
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
