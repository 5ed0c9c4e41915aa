import { range } from '../src/lists.js';

const WINDOWS_UNICODE = 0x0003_0001;

/**
 * The characters up to U+FFFF that a TrueType font can draw, from its format 4 `cmap`. The canvas cannot
 * tell us: for a missing character it draws a box, or uses one of the machine's fonts.
 */
export function codePointsOf(font: Buffer): Set<number> {
  const tables = range(font.readUInt16BE(4)).map((index) => 12 + index * 16);
  const entry = tables.find((start) => font.toString('latin1', start, start + 4) === 'cmap');
  if (entry === undefined) throw new Error('no character map');
  const cmap = font.readUInt32BE(entry + 8);
  const encodings = range(font.readUInt16BE(cmap + 2)).map((index) => cmap + 4 + index * 8);
  const encoding = encodings.find((start) => font.readUInt32BE(start) === WINDOWS_UNICODE);
  if (encoding === undefined) throw new Error('no Unicode character map');

  const map = cmap + font.readUInt32BE(encoding + 4);
  const columnBytes = font.readUInt16BE(map + 6);
  const codePoints = new Set<number>();
  for (let row = 0; row < columnBytes; row += 2) {
    const cell = (column: number) => map + 16 + column * columnBytes + row;
    const last = font.readUInt16BE(map + 14 + row);
    const first = font.readUInt16BE(cell(1));
    const delta = font.readUInt16BE(cell(2));
    const offset = font.readUInt16BE(cell(3));
    for (let code = first; code <= last && code < 0xffff; code++) {
      const base = offset === 0 ? code : font.readUInt16BE(cell(3) + offset + (code - first) * 2);
      if (base !== 0 && (base + delta) % 0x10000 !== 0) codePoints.add(code);
    }
  }
  return codePoints;
}
