import { at, sameItems } from '../../lists.js';
import { ok, type Result, refuse } from '../../result.js';
import { type Chance, pick, shuffled } from '../chance.js';
import type { Step } from '../game.js';
import type { SailEvent, VoyageAction, VoyageEvent } from './actions.js';
import { type Heading, loadMap } from './map/index.js';
import { checkMove, endOf } from './moves.js';
import { arriveAtPort } from './ports.js';
import { type VoyagePosition, viewOf } from './position.js';
import { hasWon, routeAhead, winnerOf } from './standing.js';
import { mustDraw, whyNotDraw, whyNotSail } from './turn.js';
import type { Voyage } from './types.js';
import { isRace, type Ship, shipToMove } from './view.js';
import { DIE_FACES, type Roll, WINDS, windShift } from './wind.js';

type Applied = Result<Step<Voyage>>;

export function apply(position: VoyagePosition, action: VoyageAction, chance: Chance): Applied {
  if (winnerOf(position) !== null) return refuse('game-already-won');
  switch (action.do) {
    case 'draw':
      return draw(position, action.shuffle, chance);
    case 'accept':
    case 'refuse':
      return answer(position, action.do);
    case 'roll':
      return roll(position, action, chance);
    case 'sail':
      return sail(position, action.path);
  }
}

function draw(position: VoyagePosition, written: number[] | undefined, chance: Chance): Applied {
  const refusal = whyNotDraw(viewOf(position, null));
  if (refusal) return { ok: false, refusal };
  const reshuffles = position.deck.length === 0;
  if (written && !reshuffles) return refuse('record-needless-shuffle');
  if (written && !sameItems(written, position.discards)) return refuse('record-bad-shuffle');

  const shuffle = reshuffles ? (written ?? shuffled(position.discards, chance)) : undefined;
  const deck = shuffle ?? position.deck;
  const card = at(deck, 0);
  const drawn = { ...position, deck: deck.slice(1), discards: shuffle ? [] : position.discards, drew: true };
  const ship = shipToMove(position);
  const event: VoyageEvent = { type: 'draw', seat: position.turn, card, mandatory: !ship.mandatory };
  return ok({
    ...(ship.mandatory
      ? { position: { ...drawn, offer: card }, events: [event] }
      : placeShip(drawn, { ...ship, mandatory: { card, loaded: false } }, event)),
    action: shuffle ? { do: 'draw', shuffle } : { do: 'draw' },
    endsTurn: false,
    reveals: true,
  });
}

function answer(position: VoyagePosition, type: 'accept' | 'refuse'): Applied {
  const { offer: card, turn: seat, discards } = position;
  if (card === null) return refuse(position.variant === 'cargo' ? 'voyage-no-offer' : 'voyage-no-cargo-here');
  const answered = { ...position, offer: null };
  const event = { type, seat, card };
  return ok({
    ...(type === 'accept'
      ? placeShip(answered, { ...shipToMove(position), optional: { card, loaded: false } }, event)
      : { position: { ...answered, discards: [...discards, card] }, events: [event] }),
    action: { do: type },
    endsTurn: false,
    reveals: false,
  });
}

function roll(position: VoyagePosition, written: Partial<Roll>, chance: Chance): Applied {
  if (position.roll) return refuse('voyage-rolled-already', { die: position.roll.die });
  if (position.offer !== null) return refuse('voyage-answer-first');
  if (mustDraw(viewOf(position, null))) return refuse('voyage-draw-first');
  if (written.wind && !position.windy) return refuse('voyage-needless-wind');
  const die = written.die ?? 1 + chance.below(DIE_FACES);
  const rolled: Roll = position.windy ? { die, wind: written.wind ?? pick(WINDS, chance) } : { die };
  const action = { do: 'roll', ...rolled } as const;
  if (isRace(position))
    return ok({ ...endTurn(position, raceMove(position, rolled)), action, reveals: true });
  return ok({
    position: { ...position, roll: rolled },
    action,
    events: [{ type: 'roll', seat: position.turn, ...rolled }],
    endsTurn: false,
    reveals: true,
  });
}

function raceMove(position: VoyagePosition, rolled: Roll): SailEvent {
  const ahead = routeAhead(position, shipToMove(position));
  const heading = loadMap(position.map).heading(at(ahead, 0), at(ahead, 1));
  const shift = heading ? windShift(heading, rolled.wind) : 0;
  const track = ahead.slice(0, 1 + Math.max(0, rolled.die + shift));
  return { type: 'sail', seat: position.turn, ...rolled, shift, track, left: ahead.length - track.length };
}

function sail(position: VoyagePosition, path: Heading[]): Applied {
  if (!position.roll) return whyNotSail(position);
  const move = checkMove(position, position.roll, path);
  return move.ok
    ? ok({ ...endTurn(position, move.value), action: { do: 'sail', path }, reveals: false })
    : move;
}

/** Puts the mover's ship in the position, and applies what happens if it is in a port. */
function placeShip(position: VoyagePosition, arrived: Ship, cause: VoyageEvent) {
  const { ship, events } = arriveAtPort(position, arrived, position.turn);
  const unloaded = events.flatMap((event) => (event.type === 'unload' ? [event.card] : []));
  return {
    position: {
      ...position,
      ships: position.ships.with(position.turn, ship),
      discards: [...position.discards, ...unloaded],
    },
    events: [cause, ...events],
  };
}

/** A winner keeps the turn. */
function endTurn(before: VoyagePosition, move: SailEvent) {
  const { position, events } = placeShip(before, { ...shipToMove(before), at: endOf(move) }, move);
  const turn = hasWon(position, shipToMove(position))
    ? position.turn
    : (position.turn + 1) % position.ships.length;
  return { position: { ...position, turn, drew: false, roll: null }, events, endsTurn: true };
}
