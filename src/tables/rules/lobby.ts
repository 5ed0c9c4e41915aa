import type { Level } from '../../games/game.js';
import { at } from '../../lists.js';
import { andThen, ok, type Result, refuse } from '../../result.js';
import type { PersonActor } from '../actors.js';
import { choiceOpen } from '../choices.js';
import { type Intent, personIntent, systemIntent } from '../intents.js';
import type { Change } from '../operations/change.js';
import { newPlayer, seatingOf, startGame, startIfAllAccepted } from '../operations/opening.js';
import { takeOver } from '../operations/seats.js';
import { checkInLobby, checkLobby, checkMayJoin } from '../permissions.js';
import { hasEnoughPlayers, isFull, type LobbyTable, seatOf, type Table } from '../table.js';

/** The maker is pinged only once, however often people come and go. */
function callMaker(table: LobbyTable, change: Change): void {
  const { makerId, invited } = table;
  const guests = invited.filter((id) => id !== makerId);
  const allGuestsSeated = guests.length > 0 && guests.every((id) => seatOf(table, id) !== null);
  if (!makerId || table.makerCalled || !hasEnoughPlayers(table) || !(isFull(table) || allGuestsSeated))
    return;
  table.makerCalled = true;
  change.remark(
    { code: isFull(table) ? 'remark-full' : 'remark-guests-seated' },
    { pings: [makerId], offers: ['start'] },
  );
}

function sitDown(lobby: LobbyTable, actor: PersonActor, change: Change): Result<Table> {
  lobby.players.push(newPlayer(seatingOf(actor)));
  const after = startIfAllAccepted(lobby, change);
  if (after.ok && !after.value.play) callMaker(lobby, change);
  return after;
}

/** Takes a seat in a lobby, or takes over a free one in a running game. */
export const takeSeat: Intent = {
  ...personIntent((table, change, actor) => {
    if (change.banned.has(actor.person.id)) return refuse('table-banned');
    const seat = checkMayJoin(table, actor.person.id);
    if (!seat.ok) return seat;
    return table.play ? takeOver({ table, seat: seat.value }, actor, change) : sitDown(table, actor, change);
  }),
  newcomers: (actor) => (actor.role === 'system' ? [] : [actor.person.id]),
};

function checkMayStart(table: Table, userId: string): Result<LobbyTable> {
  return andThen(checkInLobby(table, userId), (seated) =>
    table.match ? refuse('table-match-choosing') : ok(seated.table),
  );
}

export const startPlay: Intent = {
  apply: (table, change, actor) =>
    andThen(actor.role === 'system' ? checkLobby(table) : checkMayStart(table, actor.person.id), (lobby) =>
      startGame(lobby, change),
    ),
};

export function checkMaySeatComputers(table: Table, userId: string): Result<LobbyTable> {
  return andThen(checkLobby(table), (lobby) =>
    userId === table.makerId ? ok(lobby) : refuse('table-not-maker'),
  );
}

export const seatComputer = (level: Level) =>
  personIntent((table, change, { person }) =>
    andThen(checkMaySeatComputers(table, person.id), () => {
      if (isFull(table)) return refuse('table-no-room-for-computer');
      table.players.push(newPlayer({ holder: level, language: table.language }));
      return change.showLobby();
    }),
  );

export const unseatComputer = personIntent((table, change, { person }) =>
  andThen(checkMaySeatComputers(table, person.id), () => {
    const last = table.players.findLastIndex((player) => !player.person);
    if (last < 0) return refuse('table-no-computer');
    table.players.splice(last, 1);
    return change.showLobby();
  }),
);

export const makeChoice = (kind: string, value: string) =>
  personIntent((table, change, { person }) =>
    andThen(checkInLobby(table, person.id), ({ seat }) => {
      const open = choiceOpen(table, seat);
      if (open?.choice.kind !== kind) return refuse('table-out-of-date');
      if (open.choice.taken.includes(value)) return refuse('table-choice-taken');
      if (!open.choice.open.includes(value)) return refuse('table-out-of-date');
      at(table.players, seat).picks = [...open.own, value];
      return change.showLobby();
    }),
  );

export const showLobbyAgain: Intent = {
  ...systemIntent((table, change) => andThen(checkLobby(table), () => change.showLobby())),
  isUpkeep: true,
};
