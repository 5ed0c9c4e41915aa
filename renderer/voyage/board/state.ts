import type { SailEvent } from '../../../src/games/voyage/actions.js';
import type { Voyage } from '../../../src/games/voyage/types.js';
import type { VoyageView } from '../../../src/games/voyage/view.js';
import { at } from '../../../src/lists.js';
import type { Scene } from '../../painter.js';
import type { ShownRoll } from '../words.js';

/** What the parts of the board picture need to know about a scene. */
export interface BoardState {
  /** With a draft, the ship is where the draft starts. */
  readonly view: VoyageView;
  /** The seat that the picture is about: the mover, or at the end the leader. */
  readonly focus: number;
  /** A move that is not yet confirmed. */
  readonly draft: SailEvent | null;
  readonly sailed: readonly SailEvent[];
  /** The roll that waits for its move, or else the last one. */
  readonly roll: ShownRoll | null;
  readonly places: readonly number[] | undefined;
  readonly isOver: boolean;
}

export function boardStateOf({ view, events, places }: Scene<Voyage>): BoardState {
  const last = events.at(-1);
  const draft = view.roll && last?.type === 'sail' && last.seat === view.turn ? last : null;
  const sailed = events.filter((event) => event.type === 'sail').filter((event) => event !== draft);
  const ships = view.ships.map((ship, seat) =>
    seat === draft?.seat ? { ...ship, at: at(draft.track, 0) } : ship,
  );
  const inHand = view.roll && { ...view.roll, seat: view.turn };
  const roll = (draft && draft.track.length > 1 ? draft : inHand) ?? sailed.at(-1) ?? null;
  const focus = view.winner ?? places?.indexOf(1) ?? view.turn;
  const isOver = view.winner !== null || places !== undefined;
  return { view: { ...view, ships }, focus, draft, sailed, roll, places, isOver };
}
