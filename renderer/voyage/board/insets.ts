import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Translate } from '../../../src/text/translate.js';
import { type Box, centreOf, grown, nearestIn, ORIGIN, type Point } from '../../geometry.js';
import { clipped, lineThrough, outline, roundedBox, stroke } from '../../shapes.js';
import { drawText } from '../../text.js';
import { drawBackground } from '../chart/background.js';
import { drawCompassRose, drawWind } from '../chart/decorations.js';
import type { LabelPlacer } from '../chart/label-placer.js';
import type { Lettering } from '../chart/labels.js';
import { copiesOf, pixelOf, type Viewport, wholeWorld } from '../chart/viewport.js';
import { BRIGHT, INK, PAPER, WIND } from '../colours.js';
import { strokeBox } from '../paper.js';
import { drawDie, drawMark } from '../pieces.js';
import type { ShownRoll } from '../words.js';
import { shipsOf } from './overlay.js';
import type { BoardState } from './state.js';

const GAP = 8;
const INSET_SCALE = 4;
const ROSE = 48;
const PLATE = { width: 132, die: 72, wind: 132 };
/** The most weight of avoided points that an inset may cover. It allows open sea, but little of a course. */
const MOST_COVERED = 9;
const OFF_CORNER = 4;
const SHARES = [0, 0.2, 0.4, 0.6, 0.8, 1];

/** The free place along the edge that covers least. A corner is preferred. */
function placeAtEdge(placer: LabelPlacer, width: number, height: number, most = MOST_COVERED): Box | null {
  const room = grown(placer.bounds, -GAP);
  const isEnd = (share: number) => share === 0 || share === 1;
  const places = SHARES.flatMap((down) =>
    SHARES.filter((across) => isEnd(across) || isEnd(down)).map((across) => {
      const [x, y] = [room.x + across * (room.width - width), room.y + down * (room.height - height)];
      const box = { x, y, width, height };
      return { box, weight: placer.covered(box) + (isEnd(across) && isEnd(down) ? 0 : OFF_CORNER) };
    }),
  );
  const fit = places.filter(({ weight }) => weight <= most).sort((one, other) => one.weight - other.weight);
  return placer.firstFree(fit.map(({ box }) => box));
}

/** The die with the mark of the seat that rolled it, and under them the wind. */
function drawRoll(context: SKRSContext2D, roll: ShownRoll, box: Box, t: Translate): void {
  const { seat, die, wind, shift } = roll;
  roundedBox(context, box, 10, PAPER, INK);
  const { x } = centreOf(box);
  const y = box.y + PLATE.die / 2;
  const left = shift ? box.x + 26 : x - 34;
  drawMark(context, seat, { x: left, y }, 15);
  drawDie(context, die, { x: left + 52, y });
  if (shift)
    drawText(context, shift > 0 ? `+${shift}` : `−${-shift}`, left + 85, y, { size: 36, colour: WIND });
  if (!wind) return;
  const centre = { x, y: box.y + PLATE.die + PLATE.wind / 2 - 4 };
  drawCompassRose(context, centre, ROSE);
  drawWind(context, centre, 38, wind, t);
}

/** The whole world, very small, with every ship and a frame round what the close-up shows. */
function drawLocator(context: SKRSContext2D, board: BoardState, near: Viewport, corner: Point): void {
  const { chart, box, scale, corner: from } = near;
  const world = wholeWorld(chart, corner, INSET_SCALE);
  const [x, y] = [from.x + box.width / scale, from.y + box.height / scale];
  drawBackground(context, world);
  clipped(context, outline(world.box), () => {
    for (const corners of copiesOf(world, [from, { ...from, x }, { x, y }, { ...from, y }, from]))
      stroke(context, lineThrough(corners), INK, 2);
  });
  strokeBox(context, grown(world.box, 2), INK, 6);
  strokeBox(context, grown(world.box, 2), BRIGHT, 2);
  for (const { seat, at } of shipsOf(board.view, board.focus).toReversed())
    drawMark(context, seat, nearestIn(grown(world.box, -6), pixelOf(world, chart.map.dot(at))), 8);
}

/** The roll, the small world and a compass rose, each at the edge where it hides nothing that matters. */
export function drawInsets({ context, viewport: near, placer, t }: Lettering, board: BoardState): void {
  const { roll } = board;
  const plateWidth = PLATE.width + (roll?.shift ? 30 : 0);
  const plateHeight = PLATE.die + (roll?.wind ? PLATE.wind : 0);
  const plate = roll && placeAtEdge(placer, plateWidth, plateHeight, Number.POSITIVE_INFINITY);
  if (plate) drawRoll(context, roll, plate, t);

  const { width, height } = grown(wholeWorld(near.chart, ORIGIN, INSET_SCALE).box, 5);
  const inset = placeAtEdge(placer, width, height);
  if (inset) drawLocator(context, board, near, grown(inset, -5));

  const rose = !roll?.wind && placeAtEdge(placer, 2 * ROSE, 2 * ROSE, 1.5);
  if (rose) drawCompassRose(context, centreOf(rose), ROSE);
}
