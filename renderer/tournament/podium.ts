import type { SKRSContext2D } from '@napi-rs/canvas';
import { at } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { boxAround } from '../geometry.js';
import { drawIcon } from '../icons.js';
import { drawableNames } from '../names.js';
import { glow, roundedBox, verticalGradient } from '../shapes.js';
import { CREAM, GOLD, SMALL_TEXT, WIDTH } from '../style.js';
import { drawText } from '../text.js';
import { backdrop, INK, MEDALS, NAVY } from './backdrop.js';
import { type Podium, pointsText } from './figures.js';

/** With this the picture fills Discord's 550×350 box. */
const HEIGHT = 572;
const FLOOR = HEIGHT - 18;
const PEDESTAL_WIDTH = 276;
/** By place, from the first. */
const PEDESTALS = [
  { x: WIDTH / 2, height: 230, icon: 'game-icons:crown' },
  { x: WIDTH / 2 - PEDESTAL_WIDTH - 8, height: 176, icon: 'game-icons:sailboat' },
  { x: WIDTH / 2 + PEDESTAL_WIDTH + 8, height: 140, icon: 'game-icons:anchor' },
] as const;
const LINES_ON_A_STEP = 3;
const LINE_HEIGHT = 42;

function drawPedestal(context: SKRSContext2D, index: number, names: string[], points?: string): void {
  const { x, height, icon } = at(PEDESTALS, index);
  const [top, metal] = [FLOOR - height, at(MEDALS, index)];
  const wood = verticalGradient(context, top, FLOOR, ['#8a5a2b', '#54341a']);
  roundedBox(context, { x: x - PEDESTAL_WIDTH / 2, y: top, width: PEDESTAL_WIDTH, height }, 8, wood, INK);
  roundedBox(context, boxAround({ x, y: top + 5 }, PEDESTAL_WIDTH + 6, 14), 6, metal, INK);
  roundedBox(context, boxAround({ x, y: top + 54 }, 62, 62), 31, metal, INK);
  drawText(context, String(index + 1), x, top + 54, { size: 42, colour: INK, align: 'center' });
  if (points === undefined) return;
  drawText(context, points, x, top + 112, { size: 30, colour: CREAM, align: 'center' });

  const left = names.length - (LINES_ON_A_STEP - 1);
  const lines = names.length > LINES_ON_A_STEP ? [...names.slice(0, LINES_ON_A_STEP - 1), `+${left}`] : names;
  const size = lines.length > 1 ? 34 : index === 0 ? 48 : 40;
  const colour = index === 0 ? GOLD : CREAM;
  const style = { size, minSize: SMALL_TEXT, colour, halo: NAVY, maxWidth: PEDESTAL_WIDTH };
  const firstY = top - 36 - (lines.length - 1) * LINE_HEIGHT;
  for (const [line, name] of lines.entries())
    drawText(context, name, x, firstY + line * LINE_HEIGHT, { ...style, align: 'center' });
  const iconSize = index === 0 && lines.length === 1 ? 150 : 92;
  const outline = { colour: NAVY, width: 3 };
  drawIcon(context, icon, { x, y: firstY - 30 - iconSize / 2 }, { size: iconSize, colour: metal, outline });
}

/** A whole number is passed as a number, so that the word after it agrees with it. */
function scoreText(points: number, t: Translate): string {
  return t('tournament-picture-score', {
    points: Number.isInteger(points) ? points : pointsText(points, t.language),
  });
}

export function drawPodium(podium: Podium, t: Translate): SKRSContext2D {
  const { medallists } = podium;
  const centre = { x: WIDTH / 2, y: 190 };
  const context = backdrop(podium, HEIGHT, centre.y);
  glow(context, centre, 230, '242, 193, 91', 0.3);
  const names = drawableNames({ language: t.language, players: medallists });
  for (const index of PEDESTALS.keys()) {
    const first = medallists.find(({ place }) => place === index + 1);
    const points = first && scoreText(first.points, t);
    const standing = names.filter((_, each) => at(medallists, each).place === index + 1);
    drawPedestal(context, index, standing, points);
  }
  return context;
}
