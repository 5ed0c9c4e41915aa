import { shuffled } from '../../games/chance.js';
import { completePicks } from '../../games/picks.js';
import { at } from '../../lists.js';
import { andThen, done, ok, type Result, refuse } from '../../result.js';
import { choiceOpen } from '../choices.js';
import type { PersonActor, Seating } from '../intents.js';
import { checkInvited, type Seated } from '../permissions.js';
import { hasHints, isFull, type LobbyTable, peopleAt, type StartedTable, seatOf } from '../table.js';
import type { Change } from './change.js';
import { newPlayer, seatingOf } from './opening.js';
import { settle } from './turns.js';

export function showLobby(change: Change): Result<void> {
  change.emit({ type: 'lobby-changed' });
  return done;
}

export function addPlayer(
  table: LobbyTable,
  seating: Seating,
  addedBy: string,
  change: Change,
): Result<void> {
  if (isFull(table)) return refuse('table-full', { seats: table.players.length });
  const player = newPlayer(seating);
  table.players.push(player);
  showLobby(change);
  const allGuestsSeated = player.person && table.invited?.every((id) => seatOf(table, id) !== null);
  if ((isFull(table) || allGuestsSeated) && table.makerId && table.makerId !== addedBy) {
    change.remark({ code: 'remark-full' }, { pings: [table.makerId], offers: 'start' });
  }
  return done;
}

export function join(table: LobbyTable, actor: PersonActor, change: Change): Result<void> {
  const { id } = actor.person;
  if (seatOf(table, id) !== null) return refuse('table-already-seated');
  return andThen(checkInvited(table, id), () => addPlayer(table, seatingOf(actor), id, change));
}

export function removeComputer(table: LobbyTable, change: Change): Result<void> {
  const last = table.players.findLastIndex(({ person }) => !person);
  if (last < 0) return refuse('table-no-computer');
  table.players.splice(last, 1);
  return showLobby(change);
}

export function choose(
  { table, seat }: Seated<LobbyTable>,
  { kind, value }: { readonly kind: string; readonly value: string },
  change: Change,
): Result<void> {
  const open = choiceOpen(table, seat);
  if (open?.choice.kind !== kind) return refuse('table-out-of-date');
  if (open.choice.taken.includes(value)) return refuse('table-choice-taken');
  if (!open.choice.open.includes(value)) return refuse('table-out-of-date');
  at(table.players, seat).picks = [...open.own, value];
  return showLobby(change);
}

export function start(lobby: LobbyTable, change: Change): Result<StartedTable> {
  const { game, options } = lobby;
  const { chance } = change;
  const { min } = game.seats(options);
  if (lobby.players.length < min) return refuse('table-too-few', { min });

  const players = shuffled(lobby.players, chance);
  const chosen = players.map((player) => player.picks);
  const position = game.setUp(options, completePicks(game, options, chosen, chance), chance);
  const table: StartedTable = {
    ...lobby,
    status: 'playing',
    players,
    play: {
      position,
      step: 0,
      turns: 0,
      actions: 0,
      moves: [],
      hint: null,
      announced: 0,
      opened: false,
      orderWaits: false,
      remarks: [],
      clock: null,
      rated: peopleAt(lobby).length === players.length && !hasHints(lobby),
      departed: [],
    },
  };
  change.startPosition = game.writePosition(position);
  // The first player is called before the lobby's message is edited.
  settle(table, change);
  showLobby(change);
  return ok(table);
}
