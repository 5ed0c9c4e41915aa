import { type Phrase, type Refused, refuse } from '../../result.js';
import type { VoyageAction } from './actions.js';
import { cargoAboard } from './cargo.js';
import { loadMap, portName } from './map/index.js';
import { legalMoves } from './moves.js';
import { isRace, type PublicState, shipToMove, type VoyageView } from './view.js';

/** Why the mover may not draw a card now, or null if they may. */
export function whyNotDraw(view: VoyageView): Phrase | null {
  if (view.variant !== 'cargo') return { code: 'voyage-no-cargo-here' };
  const ship = shipToMove(view);
  const aboard = cargoAboard(ship);
  if (view.offer !== null) return { code: 'voyage-answer-first' };
  if (aboard)
    return { code: 'voyage-hold-full', args: { port: portName(loadMap(view.map).cargo(aboard.card).to) } };
  if (view.drew) return { code: 'voyage-drew-already' };
  if (view.roll) return { code: 'voyage-draw-too-late' };
  if (ship.mandatory && ship.optional) return { code: 'voyage-one-optional' };
  // This happens only in a hand-written position with too few cards.
  if (view.deckSize + view.discards.length === 0) return { code: 'voyage-no-cards' };
  return null;
}

/** Why a mover who has not rolled may not sail. */
export function whyNotSail(state: PublicState): Refused {
  if (isRace(state)) return refuse('voyage-no-steering');
  return refuse(state.offer === null ? 'voyage-roll-first' : 'voyage-answer-first');
}

export function mayDraw(view: VoyageView): boolean {
  return view.winner === null && whyNotDraw(view) === null;
}

export function mustDraw(view: VoyageView): boolean {
  return mayDraw(view) && shipToMove(view).mandatory === null;
}

export function legalActions(view: VoyageView): VoyageAction[] {
  if (view.winner !== null) return [];
  if (view.roll) return [...legalMoves(view, view.roll).values()].map((path) => ({ do: 'sail', path }));
  if (view.offer !== null) return [{ do: 'accept' }, { do: 'refuse' }];
  if (mustDraw(view)) return [{ do: 'draw' }];
  return mayDraw(view) ? [{ do: 'draw' }, { do: 'roll' }] : [{ do: 'roll' }];
}
