import { type Card, countCards } from '../../src/games/cartagena/pieces.js';
import { range } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { blankCanvas } from '../layers.js';
import type { Drawing } from '../painter.js';
import { boxAround, roundedBox } from '../shapes.js';
import { drawText } from '../text.js';
import { cardName, listCards } from './alt.js';
import { drawPlanks } from './background.js';
import { drawCard } from './pieces.js';
import { CREAM, FADED, GOLD, INK, WIDTH } from './style.js';

const HEIGHT = 420;
const CARD = { width: 144, height: 200 };
const MAX_PILE = 4;

/** A pile for each symbol held, with its count and name. */
export function drawHand(cards: readonly Card[], t: Translate): Drawing {
  const context = blankCanvas(WIDTH, HEIGHT);
  drawPlanks(context, 0);
  drawText(context, t('cartagena-picture-hand'), 28, 44, { size: 46, face: 'title', colour: GOLD });
  const total = t('cartagena-picture-cards', { count: cards.length });
  drawText(context, total, WIDTH - 28, 44, { size: 36, colour: CREAM, align: 'right' });

  const piles = countCards(cards);
  const pitch = Math.min(200, (WIDTH - 28) / piles.length);
  for (const [index, { card, count }] of piles.entries()) {
    const x = Math.round(WIDTH / 2 + (index - (piles.length - 1) / 2) * pitch);
    for (const depth of range(Math.min(count, MAX_PILE)).reverse()) {
      drawCard(context, card, { x: x + depth * 3, y: 222 - depth * 11 }, CARD.width, CARD.height);
    }
    roundedBox(context, boxAround({ x, y: 320 }, 84, 54), 27, INK, GOLD);
    drawText(context, `×${count}`, x, 320, { size: 40, colour: CREAM, align: 'center' });
    drawText(context, cardName(card, t), x, 378, {
      size: 34,
      face: 'title',
      colour: CREAM,
      align: 'center',
      maxWidth: pitch - 10,
    });
  }
  if (cards.length > 0)
    return { canvas: context.canvas, alt: t('cartagena-alt-hand', { cards: listCards(cards, t) }) };

  const advice = t('cartagena-picture-empty-hand');
  roundedBox(context, boxAround({ x: WIDTH / 2, y: 206 }, CARD.width, CARD.height), 16, '#170e08', '#6b4d30');
  drawText(context, advice, WIDTH / 2, 360, {
    size: 36,
    colour: FADED,
    align: 'center',
    maxWidth: WIDTH - 56,
  });
  return { canvas: context.canvas, alt: advice };
}
