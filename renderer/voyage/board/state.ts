import type { SailEvent } from '../../../src/games/voyage/actions.js';
import type { Voyage } from '../../../src/games/voyage/types.js';
import { isRace, type VoyageView } from '../../../src/games/voyage/view.js';
import { at } from '../../../src/lists.js';
import { type Scene, winnerIn } from '../../painter.js';
import type { ShownRoll } from '../words.js';

/** What the parts of the board picture need to know about a scene. */
export interface BoardState {
  /** With a draft, the ship is where the draft starts. The winner is the one that the places give. */
  readonly view: VoyageView;
  /** The seat that the picture is about: the mover, the racer whose move is reported, or at the end the leader. */
  readonly focus: number;
  /** A move that is not yet confirmed. */
  readonly draft: SailEvent | null;
  /** The move of a hint. */
  readonly suggested: SailEvent | null;
  readonly sailed: readonly SailEvent[];
  /** The roll of that seat: one that waits for its move, or that of the move reported. */
  readonly roll: ShownRoll | null;
  readonly places: readonly number[] | undefined;
  readonly isOver: boolean;
}

export function boardStateOf(scene: Scene<Voyage>): BoardState {
  const { view, events, places, showsChoices } = scene;
  const last = events.at(-1);
  const draft = view.roll && last?.type === 'sail' && last.seat === view.turn ? last : null;
  const suggested = scene.suggested?.find((event) => event.type === 'sail') ?? null;
  const sailed = events.filter((event) => event.type === 'sail').filter((event) => event !== draft);
  const ships = view.ships.map((ship, seat) =>
    seat === draft?.seat ? { ...ship, at: at(draft.track, 0) } : ship,
  );
  const isOver = view.winner !== null || places !== undefined;
  const reported = isOver || (isRace(view) && !showsChoices) ? sailed.at(-1) : undefined;
  const winner = winnerIn(scene);
  const focus = winner ?? reported?.seat ?? view.turn;
  const inHand = view.roll && { ...view.roll, seat: view.turn };
  const latest = (draft && draft.track.length > 1 ? draft : inHand) ?? reported;
  const roll = latest?.seat === focus ? latest : null;
  return { view: { ...view, ships, winner }, focus, draft, suggested, sailed, roll, places, isOver };
}
