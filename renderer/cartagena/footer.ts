// The strip under the tunnel: Tortuga's row, Jamaica's hands, or the winner.
import type { SKRSContext2D } from '@napi-rs/canvas';
import { countCards, ROW_LENGTH } from '../../src/games/cartagena/pieces.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at, range } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { drawArrow } from '../arrows.js';
import { boxAround, ORIGIN } from '../geometry.js';
import { drawSprite, roundedBox, verticalGradient } from '../shapes.js';
import { CREAM, FADED, GOLD, INK, SMALL_TEXT, WIDTH } from '../style.js';
import { drawText, fitText } from '../text.js';
import { BOARD_HEIGHT } from './layout.js';
import { backgroundOf, drawCard, drawPirate, drawSymbol } from './pieces.js';

export const FOOTER_HEIGHT = 64;
const MIDDLE = BOARD_HEIGHT + FOOTER_HEIGHT / 2 + 2;
const CHIP_PITCH = 76;
const COUNT_PITCH = 108;

export function drawRow(context: SKRSContext2D, { row, deckSize }: CartagenaView, t: Translate): void {
  // A preview cannot know the row that its draw will turn up, or how large the deck will be then.
  if (row.length === 0) {
    const style = { size: 32, face: 'title', colour: FADED, align: 'center' } as const;
    drawText(context, t('cartagena-picture-new-row'), WIDTH / 2, MIDDLE, style);
    return;
  }
  const arrow = [14, 60].map((x) => ({ x, y: MIDDLE }));
  drawArrow(context, arrow, { colour: GOLD, width: 10 });
  for (const index of range(ROW_LENGTH)) {
    const centre = { x: 94 + index * 60, y: MIDDLE };
    const card = row[index];
    if (card) drawCard(context, card, centre, 56, 52);
    else roundedBox(context, boxAround(centre, 54, 50), 7, '#170e08', '#4a3320');
  }
  drawCard(context, null, { x: 820, y: MIDDLE }, 36, 48);
  drawText(context, String(deckSize), 868, MIDDLE, { size: 30, colour: CREAM, align: 'center' });
}

/** How many cards each seat hides, and on the left the cards of the view's own seat. */
export function drawHands(context: SKRSContext2D, view: CartagenaView): void {
  const hidden = range(view.hands.length).filter((seat) => !view.hands[seat]);
  const own = view.seat === null ? null : view.hands[view.seat];
  const pitch = own ? COUNT_PITCH : COUNT_PITCH * 1.5;
  const left = own ? WIDTH - hidden.length * pitch : (WIDTH - hidden.length * pitch) / 2;
  for (const [index, seat] of hidden.entries()) {
    const x = left + (index + 0.5) * pitch;
    drawCard(context, null, { x: x - 12, y: MIDDLE }, 32, 44);
    drawPirate(context, seat, { x: x - 32, y: MIDDLE }, 16);
    drawText(context, String(at(view.handSizes, seat)), x + 10, MIDDLE, { size: 30, colour: CREAM });
  }
  for (const [index, { card, count }] of countCards(own ?? []).entries()) {
    const centre = { x: 8 + (index + 0.5) * CHIP_PITCH, y: MIDDLE };
    drawSprite(context, `chip ${card}`, centre, CHIP_PITCH / 2, (chip) => {
      roundedBox(chip, boxAround(ORIGIN, CHIP_PITCH - 4, 46), 8, backgroundOf(card));
      drawSymbol(chip, card, { x: -15, y: 0 }, 38);
    });
    const size = count > 9 ? SMALL_TEXT : 32;
    drawText(context, String(count), centre.x + 20, MIDDLE, { size, colour: INK, align: 'center' });
  }
}

export function drawWinner(context: SKRSContext2D, seat: number, name: string, t: Translate): void {
  const box = boxAround({ x: WIDTH / 2, y: MIDDLE }, WIDTH - 16, FOOTER_HEIGHT - 14);
  const gold = verticalGradient(context, box.y, box.y + box.height, ['#ffe9a3', '#e2a636']);
  roundedBox(context, box, 12, gold, INK);
  const caption = t('cartagena-picture-winner');
  const captionStyle = { size: 36, face: 'title', colour: '#6b3410' } as const;
  const markWidth = 76;
  const before = fitText(context, caption, captionStyle).width + markWidth;
  const nameStyle = { size: 36, minSize: SMALL_TEXT, colour: INK, maxWidth: box.width - before - 32 };
  const left = (WIDTH - before - fitText(context, name, nameStyle).width) / 2;
  drawText(context, caption, left, MIDDLE, captionStyle);
  drawPirate(context, seat, { x: left + before - markWidth / 2, y: MIDDLE }, 17);
  drawText(context, name, left + before, MIDDLE, nameStyle);
}
