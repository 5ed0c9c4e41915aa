import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { at, range } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { type Box, boxAround, centreOf } from '../geometry.js';
import { drawIcon } from '../icons.js';
import { drawableNames } from '../names.js';
import { roundedBox, stroke } from '../shapes.js';
import { CREAM, GOLD, SMALL_TEXT, WIDTH } from '../style.js';
import { drawText } from '../text.js';
import { backdrop, HEADING_HEIGHT, INK, MEDALS, NAVY } from './backdrop.js';
import { type Cell, type CrossTable, type CrossTableRow, pointsText } from './figures.js';

const PAPER = { x: 14, width: WIDTH - 28, colour: '#f6e9cb', stripe: '#eddcb5', head: '#d9c08c' };
const BROWN = '#5d4426';
const FADED = '#7d6a4d';
const SEA = '#1f5f99';
const WIDTHS = { position: 54, points: 84, tieBreak: 100, leastName: 190, usualName: 250 };
const CELL_WIDTHS = { 'round-robin': { least: 33, most: 62 }, swiss: { least: 64, most: 84 } };

/** The tie-break's column is left out if the names would get too little room. The message still gives it. */
function layoutOf({ kind, rows }: CrossTable) {
  const columns = rows[0]?.cells.length ?? 0;
  const { least, most } = CELL_WIDTHS[kind];
  const free = PAPER.width - WIDTHS.position - WIDTHS.points;
  const fitting = Math.floor((free - WIDTHS.tieBreak - WIDTHS.usualName) / columns);
  const cell = Math.max(least, Math.min(most, fitting));
  const hasTieBreak = free - columns * cell - WIDTHS.tieBreak >= WIDTHS.leastName;
  const name = free - columns * cell - (hasTieBreak ? WIDTHS.tieBreak : 0);
  const cellsLeft = PAPER.x + WIDTHS.position + name;
  return {
    columns,
    cell,
    name,
    rowHeight: rows.length > 10 ? 46 : 56,
    cellX: (column: number) => cellsLeft + (column + 0.5) * cell,
    pointsX: cellsLeft + columns * cell + WIDTHS.points / 2,
    tieBreakX: hasTieBreak ? PAPER.x + PAPER.width - WIDTHS.tieBreak / 2 : null,
  };
}

type Layout = ReturnType<typeof layoutOf>;

const centred = (colour: string, size = SMALL_TEXT) => ({ size, colour, align: 'center' }) as const;

function drawCell(context: SKRSContext2D, cell: Cell, box: Box, text: (points: number) => string): void {
  const centre = centreOf(box);
  if (cell === 'self') roundedBox(context, box, 6, NAVY);
  else if (cell === 'empty') roundedBox(context, boxAround(centre, 6, 6), 3, PAPER.head);
  else if (cell === 'running') drawIcon(context, 'game-icons:sailboat', centre, { size: 30, colour: SEA });
  else if (cell === 'deserted') drawText(context, text(0), centre.x, centre.y, centred(FADED));
  else if (cell === 'bye') {
    roundedBox(context, box, box.height / 2, SEA);
    drawText(context, `+${text(1)}`, centre.x, centre.y, centred(CREAM));
  } else {
    if (cell > 0) roundedBox(context, box, 6, cell === 1 ? GOLD : CREAM);
    drawText(context, text(cell), centre.x, centre.y, centred(cell > 0 ? INK : FADED));
  }
}

function drawRow(
  context: SKRSContext2D,
  layout: Layout,
  row: CrossTableRow,
  y: number,
  text: (points: number) => string,
): void {
  const colour = row.hasQuit ? FADED : INK;
  const positionX = PAPER.x + WIDTHS.position / 2;
  if (row.medal !== null)
    roundedBox(context, boxAround({ x: positionX, y }, 40, 40), 20, at(MEDALS, row.medal - 1), BROWN);
  drawText(context, String(row.position), positionX, y, centred(row.medal === null ? BROWN : INK));
  const nameX = PAPER.x + WIDTHS.position;
  const nameStyle = { size: 30, minSize: SMALL_TEXT, colour, maxWidth: layout.name - 8 };
  const width = drawText(context, row.name, nameX, y, nameStyle);
  if (row.hasQuit) stroke(context, new Path2D(`M${nameX} ${y + 2}h${width}`), FADED, 2);
  const [cellWidth, cellHeight] = [layout.cell - 3, layout.rowHeight - 8];
  for (const [column, cell] of row.cells.entries())
    drawCell(context, cell, boxAround({ x: layout.cellX(column), y }, cellWidth, cellHeight), text);
}

export function drawCrossTable(table: CrossTable, t: Translate): SKRSContext2D {
  const { kind, rows } = table;
  const layout = layoutOf(table);
  const { rowHeight, pointsX, tieBreakX } = layout;
  const paperHeight = (rows.length + 1) * rowHeight + 6;
  const context = backdrop(table, HEADING_HEIGHT + paperHeight + PAPER.x, HEADING_HEIGHT + paperHeight / 2);
  const band = (y: number, height: number): Box => ({ x: PAPER.x, y, width: PAPER.width, height });
  roundedBox(context, band(HEADING_HEIGHT, paperHeight), 12, PAPER.colour);
  roundedBox(context, band(HEADING_HEIGHT, rowHeight), 12, PAPER.head);
  roundedBox(context, band(HEADING_HEIGHT + rowHeight / 2, rowHeight / 2), 0, PAPER.head);

  const headY = HEADING_HEIGHT + rowHeight / 2;
  const columnsAre = t(`tournament-picture-columns-${kind}`);
  drawText(context, columnsAre, layout.cellX(-0.5) - 10, headY, { ...centred(BROWN), align: 'right' });
  for (const column of range(layout.columns)) {
    // Numbers of two digits fill a narrow column, and would run together on one colour.
    const [x, isDark] = [layout.cellX(column), layout.columns > 9 && column % 2 === 1];
    if (isDark) roundedBox(context, boxAround({ x, y: headY }, layout.cell, rowHeight - 8), 6, BROWN);
    drawText(context, String(column + 1), x, headY, centred(isDark ? CREAM : BROWN));
  }
  drawText(context, t('tournament-picture-points'), pointsX, headY, centred(INK));
  if (tieBreakX !== null)
    drawText(context, t(`tournament-tie-break-${kind}`), tieBreakX, headY, centred(BROWN));

  const number = (points: number) => pointsText(points, t.language);
  const inCell = (points: number) => (kind === 'round-robin' && points === 0.5 ? '=' : number(points));
  const names = drawableNames({ language: t.language, players: rows });
  for (const [index, row] of rows.entries()) {
    const y = headY + (index + 1) * rowHeight;
    if (index % 2 === 1) roundedBox(context, band(y - rowHeight / 2, rowHeight), 0, PAPER.stripe);
    drawRow(context, layout, { ...row, name: at(names, index) }, y, inCell);
    drawText(context, number(row.points), pointsX, y, centred(row.hasQuit ? FADED : INK, 32));
    if (tieBreakX !== null) drawText(context, number(row.tieBreak), tieBreakX, y, centred(BROWN));
  }
  return context;
}
