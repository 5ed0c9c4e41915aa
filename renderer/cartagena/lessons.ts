import type { SKRSContext2D } from '@napi-rs/canvas';
import type { CartagenaEvent } from '../../src/games/cartagena/actions.js';
import { ACTIONS_PER_TURN, BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import { piratesOn } from '../../src/games/cartagena/tunnel.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import { at, range } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { drawArrow } from '../arrows.js';
import { blankSheet } from '../layers.js';
import type { Drawing, Scene } from '../painter.js';
import { drawText } from '../text.js';
import { cardName, listMoves } from './alt.js';
import { around, CREAM, GOLD, placed, plate, WIDTH } from './brushes.js';
import { drawCard } from './pieces.js';
import { drawTag, movesOf } from './position.js';
import { drawTable } from './scenery.js';
import { drawStretch, planStretch } from './stretch.js';
import { isInTunnel } from './track.js';

const CAPTION_HEIGHT = 88;
const ACTION_WIDTH = 244;

/** A close-up of some spaces, with the actions spelt out beneath. */
export function drawLesson(scene: Scene<Cartagena>, from: number, to: number, t: Translate): Drawing {
  const { view, events } = scene;
  const stretch = planStretch(from, to, to - from > 20 ? 5 : 3);
  const context = blankSheet(WIDTH, stretch.height + (events.length > 0 ? CAPTION_HEIGHT : 0));
  drawStretch(context, scene, stretch);
  if (events.length > 0) {
    drawTable(context, stretch.height);
    const left = (WIDTH - Math.min(events.length, ACTIONS_PER_TURN) * ACTION_WIDTH) / 2;
    drawActions(context, events, left, stretch.height + CAPTION_HEIGHT / 2 + 2, t);
  }
  const taken = range(to + 1)
    .filter((space) => space >= from && isInTunnel(space) && piratesOn(view, space) > 0)
    .map(
      (space) =>
        `${space} (${cardName(at(view.tunnel, space - 1), t).toLowerCase()}): ${piratesOn(view, space)}`,
    );
  const sentences = [
    t('cartagena-alt-stretch', { from, to }),
    events.length > 0 && t('cartagena-alt-arrows', { moves: listMoves(events, t) }),
    taken.length > 0 && t('cartagena-alt-taken', { spaces: taken.join('; ') }),
  ];
  return { canvas: context.canvas, alt: sentences.filter(Boolean).join(' ') };
}

/** Two ways to play a turn over the same spaces. They are stacked, as side by side is too small for a phone. */
export function drawComparison(played: Scene<Cartagena>, better: Scene<Cartagena>, t: Translate): Drawing {
  const touched = movesOf([...played.events, ...better.events]).flatMap(({ from, to }) => [from, to]);
  const ends = touched.length > 0 ? touched : [ENTRANCE, BOAT];
  const [from, to] = [Math.max(ENTRANCE, Math.min(...ends) - 1), Math.min(BOAT, Math.max(...ends) + 1)];
  const stretch = planStretch(from, to, to - from > 22 ? 4 : to - from > 12 ? 3 : 2);
  const half = CAPTION_HEIGHT + stretch.height;
  const context = blankSheet(WIDTH, half * 2);
  const halves = [
    { scene: played, title: t('cartagena-picture-played'), colour: '#f0b9a0' },
    { scene: better, title: t('cartagena-picture-better'), colour: '#a9e8a0' },
  ];
  for (const [index, { scene, title, colour }] of halves.entries()) {
    const y = index * half + CAPTION_HEIGHT / 2 + 1;
    const left = WIDTH - ACTIONS_PER_TURN * ACTION_WIDTH - 8;
    drawTable(context, index * half);
    drawText(context, title, 22, y, { size: 44, face: 'title', colour, maxWidth: left - 30 });
    drawActions(context, scene.events, left, y, t);
    placed(context, { x: 0, y: index * half + CAPTION_HEIGHT }, () => drawStretch(context, scene, stretch));
  }
  const alt = t('cartagena-alt-comparison', {
    played: listMoves(played.events, t),
    better: listMoves(better.events, t),
  });
  return { canvas: context.canvas, alt };
}

function drawActions(
  context: SKRSContext2D,
  events: readonly CartagenaEvent[],
  left: number,
  y: number,
  t: Translate,
) {
  for (const [index, event] of events.slice(-ACTIONS_PER_TURN).entries()) {
    const x = left + (index + 0.5) * ACTION_WIDTH;
    const style = { size: 38, colour: CREAM, align: 'center' } as const;
    plate(context, around({ x, y }, ACTION_WIDTH - 10, 68), 12, '#170e08', '#6b4d30');
    if (event.type === 'forward') drawCard(context, event.card, { x: x - 82, y }, 52, 56);
    else drawTag(context, `+${event.drew}`, { x: x - 82, y }, 1.25, true);
    if (event.type === 'pass') {
      drawText(context, t('cartagena-alt-pass'), x + 30, y, { ...style, maxWidth: 156 });
      continue;
    }
    drawText(context, String(event.from), x - 24, y, style);
    drawArrow(
      context,
      [6, 52].map((offset) => ({ x: x + offset, y })),
      { colour: GOLD, width: 7, dashed: event.type === 'back' },
    );
    drawText(context, String(event.to), x + 82, y, style);
  }
}
