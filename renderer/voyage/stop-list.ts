import type { SKRSContext2D } from '@napi-rs/canvas';
import { portName } from '../../src/games/voyage/map/index.js';
import type { Translate } from '../../src/text/translate.js';
import { drawIcon } from '../icons.js';
import type { Box } from '../shapes.js';
import { drawText } from '../text.js';
import { BROWN, FAINT, GREEN, INK, RED } from './colours.js';
import { drawMark } from './pieces.js';
import type { Stop } from './words.js';

const TITLE_HEIGHT = 46;
const ROW = 36;
const NARROWEST = 200;

/** The height of a list of these stops in this many columns. */
export const heightOfStops = (stops: readonly Stop[], columns: number) =>
  TITLE_HEIGHT + Math.ceil(stops.length / columns) * ROW;

/** A seat's ports under a title: as many as fit, in as few columns as possible. Returns the height used. */
export function drawStops(
  context: SKRSContext2D,
  seat: number,
  stops: readonly Stop[],
  box: Box,
  t: Translate,
): number {
  const rows = Math.floor((box.height - TITLE_HEIGHT) / ROW);
  if (rows < 1 || stops.length === 0) return 0;
  drawMark(context, seat, { x: box.x + 12, y: box.y + 26 }, 9);
  drawText(context, t('voyage-picture-stops'), box.x + 32, box.y + 26, {
    size: 27,
    face: 'title',
    colour: RED,
  });

  const columns = Math.min(Math.ceil(stops.length / rows), Math.floor(box.width / NARROWEST));
  const gutter = box.width / 20;
  const width = (box.width + gutter) / columns - gutter;
  const shown = stops.slice(0, rows * columns);
  const perColumn = Math.ceil(shown.length / columns);
  for (const [index, { port, dots }] of shown.entries()) {
    const x = box.x + Math.floor(index / perColumn) * (width + gutter);
    const y = box.y + TITLE_HEIGHT + ((index % perColumn) + 0.5) * ROW;
    context.fillStyle = FAINT;
    context.fillRect(x, y + ROW / 2 - 1, width, 1);
    const style = { size: 25, colour: dots === null ? BROWN : INK };
    drawText(context, t(portName(port)), x, y, { ...style, maxWidth: width - 34, minSize: 19 });
    if (dots === null) drawIcon(context, 'check-mark', x + width - 12, y, { size: 22, colour: GREEN });
    else drawText(context, String(dots), x + width, y, { ...style, colour: RED, align: 'right' });
  }
  return heightOfStops(shown, columns);
}
