import type { Person } from '../chat/request.js';
import { shuffled } from '../games/chance.js';
import type { Choice, Level, Seat } from '../games/game.js';
import { completePicks, dueChoice } from '../games/picks.js';
import { at } from '../lists.js';
import { type Result, refuse } from '../result.js';
import type { Language } from '../text/translate.js';
import { cleanName, escapeMarkdown } from '../text/user-text.js';
import { type Change, done } from './change.js';
import { checkInLobby, checkInvited, checkKeeper, checkLobby, type Keeper } from './checks.js';
import { newTableId } from './keys.js';
import { MAX_INVITED } from './limits.js';
import { type Player, peopleAt, seatOf, type Table } from './table.js';

export type Terms = Pick<Table, 'game' | 'options' | 'language' | 'turnTime' | 'hints' | 'invited'>;

export function newTable(terms: Terms, place: Table['place'], makerId: string, players: Player[]): Table {
  const { game, options, language, turnTime, hints, invited } = terms;
  return {
    id: newTableId(place.channelId),
    revision: 0,
    requests: [],
    notices: 0,
    changedAt: 0,
    game,
    options,
    place: { ...place, serverName: cleanName(place.serverName), channelName: cleanName(place.channelName) },
    makerId,
    language,
    turnTime,
    hints,
    invited: invited && [...new Set([makerId, ...invited])],
    status: 'lobby',
    rated: false,
    players,
    departed: [],
    play: null,
  };
}

export function newPlayer(holder: Person | Level, language: Language): Player {
  const seat = { language, picks: [], vacated: false, missed: 0, order: null, caughtUp: 0 };
  if (typeof holder === 'string') return { ...seat, person: null, level: holder };
  const handle = cleanName(holder.handle);
  return { ...seat, person: { id: holder.id, name: cleanName(holder.name) || handle, handle }, level: null };
}

export function showLobby(change: Change): Result<void> {
  change.owe({ kind: 'lobby' });
  return done;
}

export function isFull({ game, options, players }: Table): boolean {
  return players.length >= game.seats(options).max;
}

export function join(change: Change, person: Person, language: Language): Result<void> {
  const { table } = change;
  const lobby = checkLobby(table);
  if (!lobby.ok) return lobby;
  if (seatOf(table, person.id) !== null) return refuse('table-already-seated');
  const invited = checkInvited(table, person.id);
  return invited.ok ? addPlayer(change, newPlayer(person, language), person.id) : invited;
}

export function addComputer(change: Change, userId: string, level: Level): Result<void> {
  const seat = checkInLobby(change.table, userId);
  return seat.ok ? addPlayer(change, newPlayer(level, change.table.language), userId) : seat;
}

function addPlayer(change: Change, player: Player, addedBy: string): Result<void> {
  const { table } = change;
  if (isFull(table)) return refuse('table-full', { seats: table.players.length });
  table.players.push(player);
  showLobby(change);
  const guestsAllIn = player.person && table.invited?.every((id) => seatOf(table, id) !== null);
  if ((isFull(table) || guestsAllIn) && table.makerId && table.makerId !== addedBy) {
    change.say({ code: 'remark-full' }, { pings: [table.makerId], offers: 'start' });
  }
  return done;
}

export function removeComputer(change: Change, userId: string): Result<void> {
  const { table } = change;
  const seat = checkInLobby(table, userId);
  if (!seat.ok) return seat;
  const last = table.players.findLastIndex(({ person }) => !person);
  if (last < 0) return refuse('table-no-computer');
  table.players.splice(last, 1);
  return showLobby(change);
}

export function invite(change: Change, keeper: Keeper, guestId: string): Result<void> {
  const { table } = change;
  const allowed = checkKeeper(table, keeper);
  if (!allowed.ok) return allowed;
  if (seatOf(table, guestId) !== null) return refuse('table-guest-seated');
  if (table.invited && !table.invited.includes(guestId)) {
    if (table.invited.length > MAX_INVITED) return refuse('table-too-many-guests', { limit: MAX_INVITED });
    table.invited.push(guestId);
  }
  if (!table.play) showLobby(change);
  change.say(
    { code: 'remark-invited', args: { name: escapeMarkdown(keeper.name) } },
    { pings: [guestId], offers: 'join' },
  );
  return done;
}

export function choiceDue({ game, options, players }: Table, seat: Seat): Choice | null {
  const picks = players.map((player) => player.picks);
  return dueChoice(game, options, picks, seat);
}

/** The choice that is due or, for a player who has made them all, the first once more. */
export function choiceOpen(table: Table, seat: Seat): { choice: Choice; own: string[] } | null {
  const player = at(table.players, seat);
  const due = choiceDue(table, seat);
  if (due) return { choice: due, own: player.picks };
  const first = choiceDue({ ...table, players: table.players.with(seat, { ...player, picks: [] }) }, seat);
  return first && { choice: first, own: [] };
}

export function choose(change: Change, userId: string, kind: string, value: string): Result<void> {
  const seat = checkInLobby(change.table, userId);
  if (!seat.ok) return seat;
  const open = choiceOpen(change.table, seat.value);
  if (open?.choice.kind !== kind) return refuse('table-out-of-date');
  if (open.choice.taken.includes(value)) return refuse('table-choice-taken');
  if (!open.choice.open.includes(value)) return refuse('table-out-of-date');
  at(change.table.players, seat.value).picks = [...open.own, value];
  return showLobby(change);
}

export function hasHints(table: Table): boolean {
  return table.hints ?? table.players.filter(({ person, vacated }) => person || vacated).length === 1;
}

export function start(change: Change, userId: string): Result<void> {
  const { table, chance } = change;
  const { game, options } = table;
  const seat = checkInLobby(table, userId);
  if (!seat.ok) return seat;
  const { min } = game.seats(options);
  if (table.players.length < min) return refuse('table-too-few', { min });

  table.players = shuffled(table.players, chance);
  const chosen = table.players.map((player) => player.picks);
  const position = game.setUp(options, completePicks(game, options, chosen, chance), chance);
  table.status = 'playing';
  table.rated = peopleAt(table).length === table.players.length && !hasHints(table);
  table.play = {
    position,
    step: 0,
    turns: 0,
    actions: 0,
    moves: [],
    announced: 0,
    opened: false,
    remarks: [],
    clock: null,
  };
  change.keepStart(game.writePosition(position));
  return showLobby(change);
}
