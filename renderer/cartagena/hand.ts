import { type Card, countCards } from '../../src/games/cartagena/pieces.js';
import { range } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { boxAround } from '../geometry.js';
import { blankCanvas } from '../layers.js';
import type { Drawing } from '../painter.js';
import { roundedBox } from '../shapes.js';
import { CREAM, FADED, GOLD, INK, SMALL_TEXT, WIDTH } from '../style.js';
import { drawText } from '../text.js';
import { cardName, listCards } from './alt.js';
import { drawPlanks } from './background.js';
import { drawCard } from './pieces.js';

const HEIGHT = 280;
const CARD = { width: 124, height: 164 };
const MAX_PILE = 4;
const LETTERING = { size: 34, minSize: SMALL_TEXT, colour: CREAM, align: 'center' } as const;

/** A pile for each symbol held, with its count and name. */
export function drawHand(cards: readonly Card[], t: Translate): Drawing {
  const context = blankCanvas(WIDTH, HEIGHT);
  drawPlanks(context, 0);
  const piles = countCards(cards);
  const pitch = Math.min(170, (WIDTH - 16) / piles.length);
  for (const [index, { card, count }] of piles.entries()) {
    const x = Math.round(WIDTH / 2 + (index - (piles.length - 1) / 2) * pitch);
    for (const depth of range(Math.min(count, MAX_PILE)).reverse()) {
      drawCard(context, card, { x: x + depth * 3, y: 126 - depth * 10 }, CARD.width, CARD.height);
    }
    roundedBox(context, boxAround({ x, y: 204 }, 76, 46), 23, INK, GOLD);
    drawText(context, `×${count}`, x, 204, LETTERING);
    drawText(context, cardName(card, t), x, 252, {
      ...LETTERING,
      size: 32,
      face: 'title',
      maxWidth: pitch - 6,
    });
  }
  if (cards.length > 0) {
    const alt = t('cartagena-alt-hand', { cards: listCards(cards, t) });
    return { canvas: context.canvas, alt, palette: 'cartagena-hand' };
  }

  const advice = t('cartagena-picture-empty-hand');
  roundedBox(context, boxAround({ x: WIDTH / 2, y: 112 }, CARD.width, CARD.height), 16, '#170e08', '#6b4d30');
  drawText(context, advice, WIDTH / 2, 238, { ...LETTERING, colour: FADED, maxWidth: WIDTH - 56 });
  return { canvas: context.canvas, alt: advice };
}
