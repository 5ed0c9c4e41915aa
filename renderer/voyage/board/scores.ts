import type { SKRSContext2D } from '@napi-rs/canvas';
import { seatsByPlace } from '../../../src/games/places.js';
import { dotsToGo } from '../../../src/games/voyage/standing.js';
import { isRace } from '../../../src/games/voyage/view.js';
import { at } from '../../../src/lists.js';
import type { Translate } from '../../../src/text/translate.js';
import { type Box, grown } from '../../geometry.js';
import { roundedBox } from '../../shapes.js';
import { drawText } from '../../text.js';
import { BRIGHT, BROWN, FAINT, INK } from '../colours.js';
import { drawCoin, drawCrown, drawMark, drawSign } from '../pieces.js';
import type { BoardState } from './state.js';

/** A count of tokens with no place beside it needs less room, and should stay near its mark. */
const WIDEST = { usual: 230, tokens: 130 };

/** A row of plates, each with a seat's mark and score. Once there are places, they are in that order. */
export function drawScores(
  context: SKRSContext2D,
  { view, places }: BoardState,
  box: Box,
  size: number,
  t: Translate,
): void {
  const seats = seatsByPlace(view.ships.length, places);
  const width = Math.min(isRace(view) || places ? WIDEST.usual : WIDEST.tokens, box.width / seats.length);
  const y = box.y + box.height / 2;
  for (const [index, seat] of seats.entries()) {
    const x = box.x + box.width / 2 + (index - seats.length / 2) * width;
    const [ship, place] = [at(view.ships, seat), places?.[seat]];
    const plate = grown({ ...box, x, width }, -3);
    roundedBox(context, plate, 9, place === 1 ? BRIGHT : '#ecdcb4', place === 1 ? INK : FAINT);
    const first = x + 4 + 0.7 * size;
    if (place === 1) drawCrown(context, { x: first, y }, size);
    else if (place) drawText(context, `${place}.`, first, y, { size, colour: BROWN, align: 'center' });
    drawMark(context, seat, { x: first + (place ? 1.05 * size : 0), y }, Math.round(0.42 * size));

    const right = x + width - 10;
    const style = { size, colour: INK, align: 'right' } as const;
    if (!isRace(view)) {
      const left = right - drawText(context, String(ship.tokens), right, y, style);
      // Six plates with places have no room for a coin.
      if (left - first > (place ? 1.6 : 0.6) * size + 24) drawCoin(context, { x: left - 14, y });
    } else if (dotsToGo(view, ship) === 0) drawSign(context, 'flag', { x: right - 16, y });
    else drawText(context, t('voyage-picture-to-go', { dots: dotsToGo(view, ship) }), right, y, style);
  }
}
