import type { Person, Place, ServerPlace } from '../../chat/request.js';
import type { Chance } from '../../games/chance.js';
import { shuffled } from '../../games/chance.js';
import type { GameTypes, Level } from '../../games/game.js';
import { completePicks } from '../../games/picks.js';
import { fingerprintAt } from '../../players/fingerprint.js';
import { andThen, ok, type Phrase, type Result, refuse } from '../../result.js';
import type { Language } from '../../text/translate.js';
import { cleanName } from '../../text/user-text.js';
import type { PersonActor } from '../actors.js';
import { cleanPerson } from '../names.js';
import type { Table } from '../shape.js';
import { newTableId } from '../storage/keys.js';
import {
  awaitedGuests,
  hasEnoughPlayers,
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
    settingsPingedAt: 0,
    language,
    turnTime,
    hints,
    inviteOnly,
    // A maker who leaves may come back.
    invited: inviteOnly && makerId ? [makerId] : [],
    isInvitation: false,
    turnOrder: null,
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
      shownRemarks: [],
      clock: null,
      presence: { at: change.now, isTyping: false },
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

/** How `turnOrder` names a player. */
export function markOf(place: Place, { person }: Player): string | null {
  return person && fingerprintAt(place, person.id);
}

function inTurnOrder({ players, match, turnOrder, place }: LobbyTable, chance: Chance): Player[] {
  if (match) return players;
  const left = [...players];
  const placed = (turnOrder ?? []).flatMap((mark) => {
    const index = left.findIndex((player) => markOf(place, player) === mark);
    return index < 0 ? [] : left.splice(index, 1);
  });
  return [...placed, ...shuffled(left, chance)];
}

export function startGame(lobby: LobbyTable, change: Change): Result<StartedTable> {
  const { game, options } = lobby;
  const { chance } = change;
  const { min } = game.seats(options);
  if (lobby.players.length < min) return refuse('table-too-few', { min });

  const players = inTurnOrder(lobby, chance);
  const chosen = players.map((player) => player.picks);
  const position = game.setUp(options, completePicks(game, options, chosen, chance), chance);
  const table = startFrom({ ...lobby, players }, position, change);
  // The first player is called before the lobby's message is edited.
  change.showLobby();
  return ok(table);
}

/** Otherwise it shows the lobby as it is now. */
export function startIfAllAccepted(lobby: LobbyTable, change: Change): Result<Table> {
  const isReady = lobby.isInvitation && awaitedGuests(lobby).length === 0 && hasEnoughPlayers(lobby);
  return isReady ? startGame(lobby, change) : andThen(change.showLobby(), () => ok(lobby));
}
