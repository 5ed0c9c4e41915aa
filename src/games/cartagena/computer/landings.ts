import { BOAT, ENTRANCE, SPACE_CAPACITY, SYMBOLS } from '../pieces.js';
import type { Board } from '../tunnel.js';

export const SPACES = BOAT + 1;
const WORD = 32;

/** Where every move would land. It is updated as pirates move, so a lookup needs no walk along the tunnel. */
export class Landings {
  /** Pirates on each space. */
  readonly pirateCounts = new Int8Array(SPACES);
  /** How far a card carries a pirate, at `symbol * SPACES + space`. */
  readonly jumps = new Int8Array(SYMBOLS.length * SPACES);

  private readonly symbols: Int8Array;
  /** A bit for each space that a pirate may move back to. */
  private readonly backTargets = new Int32Array(2);

  constructor({ tunnel, pirates }: Board) {
    this.symbols = Int8Array.from([-1, ...tunnel.map((card) => SYMBOLS.indexOf(card))]);
    for (let symbol = 0; symbol < SYMBOLS.length; symbol++) {
      for (let from = BOAT - 1, landing = BOAT; from >= ENTRANCE; from--) {
        this.jumps[symbol * SPACES + from] = landing - from;
        if (this.symbols[from] === symbol) landing = from;
      }
    }
    for (const crew of pirates) for (const space of crew) this.addPirates(space, 1);
  }

  /** `ENTRANCE` if the pirate cannot move back. */
  landingBehind(from: number): number {
    const low = this.backTargets[0] ?? 0;
    if (from < WORD) return WORD - 1 - Math.clz32((low & ~(-1 << from)) | 1);
    const high = (this.backTargets[1] ?? 0) & ~(-1 << (from - WORD));
    return high === 0 ? WORD - 1 - Math.clz32(low | 1) : 2 * WORD - 1 - Math.clz32(high);
  }

  addPirates(space: number, change: number): void {
    if (space === ENTRANCE || space === BOAT) return;
    const { pirateCounts, backTargets, jumps, symbols } = this;
    const before = pirateCounts[space] ?? 0;
    const after = before + change;
    pirateCounts[space] = after;
    const word = space >> 5;
    const others = (backTargets[word] ?? 0) & ~(1 << space);
    backTargets[word] = after > 0 && after < SPACE_CAPACITY ? others | (1 << space) : others;
    if (before > 0 && after > 0) return;

    const symbol = symbols[space] ?? 0;
    const row = symbol * SPACES;
    const landing = after === 0 ? space : space + (jumps[row + space] ?? 0);
    // Every pirate back to the last empty space with this symbol is affected.
    const first = space - 1;
    const old = first + (jumps[row + first] ?? 0);
    for (let from = first; from >= ENTRANCE && from + (jumps[row + from] ?? 0) === old; from--) {
      jumps[row + from] = landing - from;
    }
  }
}
