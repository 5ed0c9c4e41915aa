import type { SailEvent } from '../../src/games/voyage/actions.js';
import { errands } from '../../src/games/voyage/harbour.js';
import type { PortId } from '../../src/games/voyage/map/index.js';
import { legalMoves } from '../../src/games/voyage/moves.js';
import type { Voyage } from '../../src/games/voyage/types.js';
import { isRace, type VoyageView } from '../../src/games/voyage/view.js';
import { at, range } from '../../src/lists.js';
import { seatColour } from '../marks.js';
import type { Scene } from '../painter.js';
import type { Atlas } from './chart.js';
import { courseBetween, courseThrough, dottedPen, RACE_ENDS, routeCourses } from './courses.js';
import { INK } from './inks.js';
import type { Call, Course, Marks, Track } from './marks.js';
import { cargoesOf, type ShownRoll } from './words.js';

/** A scene, sorted into what the parts of its picture need. */
export interface Story {
  /** With a draft, the ship is where the draft starts. */
  readonly view: VoyageView;
  /** The seat that the picture is about: the mover, or at the end the leader. */
  readonly focus: number;
  /** A move that the mover is only thinking of. */
  readonly draft: SailEvent | null;
  readonly sailed: readonly SailEvent[];
  /** The roll in hand, or else the last one. */
  readonly roll: ShownRoll | null;
  readonly places: readonly number[] | undefined;
  readonly isOver: boolean;
}

export function storyOf({ view, events, places }: Scene<Voyage>): Story {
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

function tracksOf({ view, sailed, draft }: Story): Track[] {
  const tracks = view.ships.map((_, seat) => {
    const moves = sailed.filter((move) => move.seat === seat);
    return { seat, dots: moves.flatMap(({ track }, index) => track.slice(index === 0 ? 0 : 1)) };
  });
  const proposed = draft ? [{ seat: draft.seat, dots: draft.track, proposed: true }] : [];
  return [...tracks, ...proposed].filter(({ dots }) => dots.length > 1);
}

/** A cargo's ports that are still ahead, in order. */
function cargoCalls(atlas: Atlas, card: number, loaded: boolean): Pick<Call, 'port' | 'sign'>[] {
  const { from, to } = atlas.map.cargo(card);
  const delivery = { port: to, sign: 'flag' } as const;
  return loaded ? [delivery] : [{ port: from, sign: 'crate' }, delivery];
}

/** The ports and ways of one seat's cargoes, and of the offer if that is its to answer. */
function freightOf(atlas: Atlas, view: VoyageView, seat: number): { calls: Call[]; courses: Course[] } {
  const ship = at(view.ships, seat);
  const offer = view.offer !== null && seat === view.turn ? [{ card: view.offer, loaded: false }] : [];
  const jobs = [...cargoesOf(ship), ...offer].map(({ card, loaded }) => {
    const calls = cargoCalls(atlas, card, loaded);
    const ports = calls.map(({ port }) => port);
    const isOffer = card === view.offer;
    const pen = isOffer ? dottedPen(INK) : dottedPen(seatColour(seat), INK);
    return {
      calls: calls.map((call) => ({ ...call, seats: isOffer ? [] : [seat], named: true })),
      course: loaded ? courseThrough(atlas, ship.at, ports, pen) : courseBetween(atlas, ports, pen),
    };
  });
  return { calls: jobs.flatMap((job) => job.calls), courses: jobs.map((job) => job.course) };
}

/** One call for each port, with every seat that has business there; the first call's look wins. */
function merged(calls: readonly Call[]): Call[] {
  const byPort = new Map<PortId, Call>();
  for (const call of calls) {
    const first = byPort.get(call.port) ?? call;
    byPort.set(call.port, { ...first, seats: [...new Set([...first.seats, ...call.seats])] });
  }
  return [...byPort.values()];
}

/** One seat's ports, named, and the ways that it has to sail; and the next ports of `others`. */
export function businessOf(atlas: Atlas, view: VoyageView, seat: number, others: readonly number[]): Marks {
  if (isRace(view)) {
    const routes = [seat, ...others].flatMap((racer) => at(view.ships, racer).route ?? []);
    return { focus: seat, courses: routeCourses(atlas, routes), calls: RACE_ENDS };
  }
  const errandsOf = (owner: number, named: boolean) =>
    errands(view, at(view.ships, owner)).map((port) => ({ port, seats: [owner], named }));
  const { calls, courses } = freightOf(atlas, view, seat);
  const theirs = others.flatMap((other) => errandsOf(other, view.variant === 'cargo'));
  return { focus: seat, courses, calls: merged([...calls, ...errandsOf(seat, true), ...theirs]) };
}

export function marksOf(atlas: Atlas, story: Story): Marks {
  const { view, focus, draft, isOver } = story;
  const others = range(view.ships.length).filter((seat) => seat !== focus);
  return {
    ...(isOver && !isRace(view) ? {} : businessOf(atlas, view, focus, others)),
    tracks: tracksOf(story),
    ships: [focus, ...others].map((seat) => ({ seat, at: at(view.ships, seat).at })),
    reach: view.roll && (draft?.track.length ?? 1) === 1 ? [...legalMoves(view, view.roll).keys()] : [],
  };
}
