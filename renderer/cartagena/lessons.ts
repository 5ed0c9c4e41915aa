import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import type { CartagenaEvent } from '../../src/games/cartagena/actions.js';
import { ACTIONS_PER_TURN, BOAT, type Card, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import { piratesOn } from '../../src/games/cartagena/tunnel.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import { at, range } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { drawArrow } from '../arrows.js';
import { boxAround, ORIGIN, type Point } from '../geometry.js';
import { blankCanvas } from '../layers.js';
import type { Drawing, Scene } from '../painter.js';
import { roundedBox, stroke, translated } from '../shapes.js';
import { CREAM, GOLD, INK, WIDTH } from '../style.js';
import { drawText } from '../text.js';
import { cardName, listMoves } from './alt.js';
import { drawPlanks } from './background.js';
import { drawCloseUp, planCloseUp } from './close-up.js';
import { drawNumberTag } from './number-tag.js';
import { drawCard } from './pieces.js';
import { type Move, movesOf } from './pirates.js';

const CAPTION_HEIGHT = 84;
const TITLE_HEIGHT = 52;
const ACTION_WIDTH = 244;

/** A close-up of some spaces, with the actions listed below. */
export function drawLesson(scene: Scene<Cartagena>, from: number, to: number, t: Translate): Drawing {
  const { view, events } = scene;
  const closeUp = planCloseUp(from, to, 600);
  const context = blankCanvas(WIDTH, closeUp.height + (events.length > 0 ? CAPTION_HEIGHT : 0));
  const layout = drawCloseUp(context, scene, closeUp);
  const [move, ...others] = movesOf(events);
  for (const space of move && others.length === 0 ? passedOver(move, view.tunnel) : []) {
    const { x, y } = layout.centre(space);
    drawCross(context, { x: x + 44 * layout.scale, y: y - 39 * layout.scale }, layout.scale);
  }
  if (events.length > 0) {
    drawPlanks(context, closeUp.height);
    drawActions(context, events.slice(-ACTIONS_PER_TURN), closeUp.height + CAPTION_HEIGHT / 2 + 2, t);
  }
  const symbolOn = (space: number) => cardName(at(view.tunnel, space - 1), t).toLowerCase();
  const taken = layout.spaces
    .filter((space) => space <= to && piratesOn(view, space) > 0)
    .map((space) => `${space} (${symbolOn(space)}): ${piratesOn(view, space)}`);
  const sentences = [
    t('cartagena-alt-close-up', { from, to }),
    events.length > 0 && t('cartagena-alt-arrows', { moves: listMoves(events, t) }),
    taken.length > 0 && t('cartagena-alt-taken', { spaces: taken.join('; ') }),
  ];
  return { canvas: context.canvas, alt: sentences.filter(Boolean).join(' ') };
}

/** The spaces that a learner might expect a move to stop on. */
function passedOver(move: Move, tunnel: readonly Card[]): number[] {
  const between = range(Math.max(move.from, move.to)).slice(Math.min(move.from, move.to) + 1);
  return move.type === 'back' ? between : between.filter((space) => tunnel[space - 1] === move.card);
}

function drawCross(context: SKRSContext2D, centre: Point, scale: number): void {
  translated(context, centre, () => {
    context.scale(scale, scale);
    roundedBox(context, boxAround(ORIGIN, 32, 32), 16, CREAM, INK);
    stroke(context, new Path2D('M-7-7L7 7M7-7L-7 7'), '#b3261e', 5.5);
  });
}

/** Two ways to play a turn over the same spaces. They are stacked, as side by side is too small for a phone. */
export function drawComparison(played: Scene<Cartagena>, better: Scene<Cartagena>, t: Translate): Drawing {
  const touched = movesOf([...played.events, ...better.events]).flatMap(({ from, to }) => [from, to]);
  const ends = touched.length > 0 ? touched : [ENTRANCE, BOAT];
  const [from, to] = [Math.max(ENTRANCE, Math.min(...ends) - 1), Math.min(BOAT, Math.max(...ends) + 1)];
  const closeUp = planCloseUp(from, to, WIDTH / 2 - TITLE_HEIGHT);
  const half = TITLE_HEIGHT + closeUp.height;
  const context = blankCanvas(WIDTH, half * 2);
  const halves = [
    { scene: played, title: t('cartagena-picture-played'), colour: CREAM },
    { scene: better, title: t('cartagena-picture-better'), colour: GOLD },
  ];
  for (const [index, { scene, title, colour }] of halves.entries()) {
    drawPlanks(context, index * half);
    drawText(context, title, 20, index * half + TITLE_HEIGHT / 2 + 2, { size: 38, face: 'title', colour });
    translated(context, { x: 0, y: index * half + TITLE_HEIGHT }, () => drawCloseUp(context, scene, closeUp));
  }
  const alt = t('cartagena-alt-comparison', {
    played: listMoves(played.events, t),
    better: listMoves(better.events, t),
  });
  return { canvas: context.canvas, alt };
}

function drawActions(context: SKRSContext2D, events: readonly CartagenaEvent[], y: number, t: Translate) {
  const left = (WIDTH - events.length * ACTION_WIDTH) / 2;
  for (const [index, event] of events.entries()) {
    const x = left + (index + 0.5) * ACTION_WIDTH;
    const style = { size: 38, colour: CREAM, align: 'center' } as const;
    roundedBox(context, boxAround({ x, y }, ACTION_WIDTH - 10, 68), 12, '#170e08', '#6b4d30');
    if (event.type === 'forward') drawCard(context, event.card, { x: x - 82, y }, 52, 56);
    else drawNumberTag(context, `+${event.drew}`, { x: x - 82, y }, 1.25, true);
    if (event.type === 'pass') {
      drawText(context, t('cartagena-alt-pass'), x + 30, y, { ...style, maxWidth: 156 });
      continue;
    }
    drawText(context, String(event.from), x - 24, y, style);
    const arrow = [6, 52].map((offset) => ({ x: x + offset, y }));
    drawArrow(context, arrow, { colour: GOLD, width: 7, dashed: event.type === 'back' });
    drawText(context, String(event.to), x + 82, y, style);
  }
}
