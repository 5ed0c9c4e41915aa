import { shuffled } from '../../games/chance.js';
import type { Level } from '../../games/game.js';
import { completePicks } from '../../games/picks.js';
import { at } from '../../lists.js';
import { done, ok, type Result, refuse } from '../../result.js';
import { choiceOpen } from '../choices.js';
import type { PersonActor } from '../intents.js';
import type { Seated } from '../permissions.js';
import { isFull, type LobbyTable, type StartedTable, seatOf } from '../table.js';
import type { Change } from './change.js';
import { newPlayer, seatingOf, startFrom } from './opening.js';

export function showLobby(change: Change): Result<void> {
  change.emit({ type: 'lobby-changed' });
  return done;
}

/** The maker is pinged only once, however often people come and go. */
function callMaker(table: LobbyTable, change: Change): void {
  const { makerId, invited } = table;
  const guests = invited.filter((id) => id !== makerId);
  const allGuestsSeated = guests.length > 0 && guests.every((id) => seatOf(table, id) !== null);
  const canStart = table.players.length >= table.game.seats(table.options).min;
  if (!makerId || table.makerCalled || !canStart || !(isFull(table) || allGuestsSeated)) return;
  table.makerCalled = true;
  change.remark(
    { code: isFull(table) ? 'remark-full' : 'remark-guests-seated' },
    { pings: [makerId], offers: ['start'] },
  );
}

export function join(table: LobbyTable, actor: PersonActor, change: Change): Result<void> {
  table.players.push(newPlayer(seatingOf(actor)));
  showLobby(change);
  callMaker(table, change);
  return done;
}

export function addComputer(table: LobbyTable, level: Level, change: Change): Result<void> {
  if (isFull(table)) return refuse('table-no-room-for-computer');
  table.players.push(newPlayer({ holder: level, language: table.language }));
  return showLobby(change);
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

  const players = lobby.match ? lobby.players : shuffled(lobby.players, chance);
  const chosen = players.map((player) => player.picks);
  const position = game.setUp(options, completePicks(game, options, chosen, chance), chance);
  const table = startFrom({ ...lobby, players }, position, change);
  // The first player is called before the lobby's message is edited.
  showLobby(change);
  return ok(table);
}
