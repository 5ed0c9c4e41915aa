import { LIMITS } from './limits.js';
import type { Button } from './message.js';

// About what a button takes on a phone, in pixels. A row that is too wide wraps, and leaves half a line empty.
const ROW_WIDTH = 330;
const GAP = 8;
const PADDING = 32;
const WIDTHS: readonly [RegExp, number][] = [
  [/\p{Extended_Pictographic}/gu, 17.5],
  [/→/g, 14],
  [/[\p{L}\d+]/gu, 7.8],
  [/[ ,]/g, 3.9],
];

function widthOf({ label }: Button): number {
  return WIDTHS.reduce((sum, [pattern, width]) => sum + (label.match(pattern)?.length ?? 0) * width, PADDING);
}

/** The buttons in their order, in as few rows as fit across a phone. */
export function packButtons(buttons: readonly Button[]): Button[][] {
  const rows: Button[][] = [];
  for (const button of buttons) {
    const row = rows.at(-1) ?? [];
    const width = row.reduce((sum, other) => sum + widthOf(other) + GAP, widthOf(button));
    if (row.length > 0 && row.length < LIMITS.buttonsPerRow && width <= ROW_WIDTH) row.push(button);
    else rows.push([button]);
  }
  return rows;
}
