import type { Database, RootDatabase } from 'lmdb';
import type { Content, Key, Ranked, Write } from './store.js';

/** The main row of a key. A list's items and a ranking's members are in separate rows. */
type Header =
  | { readonly kind: 'text'; readonly value: string }
  | { readonly kind: 'list'; readonly first: number; readonly next: number }
  | { readonly kind: 'ranking'; readonly size: number };

const INDEX_BYTES = 6;
const SCORE_BYTES = 8;
/** Sorts after every index, finite score and UTF-8 text. */
const END_MARKER = Buffer.from([0xff, 0xff]);

/** The name's length comes first, so that one key's rows never mix with those of a longer name. */
function rowKey({ bucket, name }: Key, ...rest: Buffer[]): Buffer {
  const text = Buffer.from(name);
  return Buffer.concat([Buffer.from([bucket, text.length >> 8, text.length & 0xff]), text, ...rest]);
}

function itemKey(key: Key, index: number): Buffer {
  const bytes = Buffer.alloc(INDEX_BYTES);
  bytes.writeUIntBE(index, 0, INDEX_BYTES);
  return rowKey(key, bytes);
}

/** Encodes a score so that byte order matches numeric order. */
function scoreBytes(score: number): Buffer {
  const bytes = Buffer.alloc(SCORE_BYTES);
  bytes.writeDoubleBE(score + 0);
  return Buffer.from(bytes.map((byte, index) => (score < 0 ? ~byte : index === 0 ? byte | 0x80 : byte)));
}

/** Stores texts, lists and rankings as LMDB rows. The caller must supply the transaction. */
export class EmbeddedLayout {
  private readonly headers: Database<Header, Buffer>;
  private readonly listItems: Database<string, Buffer>;
  private readonly scores: Database<number, Buffer>;
  private readonly order: Database<Ranked, Buffer>;

  constructor(root: RootDatabase) {
    this.headers = root.openDB({ name: 'heads', keyEncoding: 'binary', encoding: 'json' });
    this.listItems = root.openDB({ name: 'items', keyEncoding: 'binary', encoding: 'json' });
    this.scores = root.openDB({ name: 'scores', keyEncoding: 'binary', encoding: 'json' });
    this.order = root.openDB({ name: 'order', keyEncoding: 'binary', encoding: 'json' });
  }

  text(key: Key): string | null {
    const header = this.headers.get(rowKey(key));
    return header?.kind === 'text' ? header.value : null;
  }

  items(key: Key, start: number, end: number): string[] {
    const header = this.header(key, 'list');
    if (!header) return [];
    const [from, to] = [header.first + start, Math.min(header.first + end, header.next)];
    if (from >= to) return [];
    const rows = this.listItems.getRange({ start: itemKey(key, from), end: itemKey(key, to) });
    return [...rows].map(({ value }) => value);
  }

  lowest(key: Key, maxScore: number, limit: number): Ranked[] {
    if (limit < 1) return [];
    const end = rowKey(key, scoreBytes(maxScore), END_MARKER);
    return [...this.order.getRange({ start: rowKey(key), end, limit })].map(({ value }) => value);
  }

  content(key: Key): Content | null {
    const header = this.headers.get(rowKey(key));
    if (header?.kind === 'list') return { kind: 'list', values: this.items(key, 0, Infinity) };
    if (header?.kind === 'ranking')
      return { kind: 'ranking', members: this.lowest(key, Infinity, header.size) };
    return header ?? null;
  }

  keysAfter(last: Key | undefined, limit: number): Key[] {
    const rows = this.headers.getKeys({ start: last && rowKey(last, Buffer.alloc(1)), limit });
    return [...rows.map((row) => ({ bucket: row.readUInt8(0), name: row.toString('utf8', 3) }))];
  }

  write(bucket: number, write: Write): void {
    const key = { bucket, name: write.name };
    if (write.op === 'append') this.append(key, write.values);
    else if (write.op === 'shift') this.shift(key);
    else if (write.op === 'rank') this.rank(key, write.member, write.score + 0);
    else if (write.op === 'unrank') this.unrank(key, write.member);
    else this.remove(key);
    if (write.op === 'put') this.headers.putSync(rowKey(key), { kind: 'text', value: write.value });
  }

  private header<Kind extends Header['kind']>(
    key: Key,
    kind: Kind,
  ): Extract<Header, { kind: Kind }> | undefined {
    const header = this.headers.get(rowKey(key));
    if (header && header.kind !== kind) throw new TypeError(`WRONGTYPE ${key.name} does not hold a ${kind}`);
    return header as Extract<Header, { kind: Kind }> | undefined;
  }

  private append(key: Key, values: readonly string[]): void {
    if (values.length === 0) return;
    const { first, next } = this.header(key, 'list') ?? { first: 0, next: 0 };
    for (const [offset, value] of values.entries())
      this.listItems.putSync(itemKey(key, next + offset), value);
    this.headers.putSync(rowKey(key), { kind: 'list', first, next: next + values.length });
  }

  private shift(key: Key): void {
    const header = this.header(key, 'list');
    if (!header) return;
    this.listItems.removeSync(itemKey(key, header.first));
    if (header.first + 1 === header.next) this.headers.removeSync(rowKey(key));
    else this.headers.putSync(rowKey(key), { ...header, first: header.first + 1 });
  }

  private rank(key: Key, member: string, score: number): void {
    this.unrank(key, member);
    const size = this.header(key, 'ranking')?.size ?? 0;
    this.scores.putSync(rowKey(key, Buffer.from(member)), score);
    this.order.putSync(rowKey(key, scoreBytes(score), Buffer.from(member)), { member, score });
    this.headers.putSync(rowKey(key), { kind: 'ranking', size: size + 1 });
  }

  private unrank(key: Key, member: string): void {
    const header = this.header(key, 'ranking');
    const score = this.scores.get(rowKey(key, Buffer.from(member)));
    if (!header || score === undefined) return;
    this.scores.removeSync(rowKey(key, Buffer.from(member)));
    this.order.removeSync(rowKey(key, scoreBytes(score), Buffer.from(member)));
    if (header.size === 1) this.headers.removeSync(rowKey(key));
    else this.headers.putSync(rowKey(key), { kind: 'ranking', size: header.size - 1 });
  }

  private remove(key: Key): void {
    const header = this.headers.get(rowKey(key));
    if (!header) return;
    this.headers.removeSync(rowKey(key));
    if (header.kind === 'text') return;
    for (const rows of header.kind === 'list' ? [this.listItems] : [this.scores, this.order]) {
      for (const row of [...rows.getKeys({ start: rowKey(key), end: rowKey(key, END_MARKER) })])
        rows.removeSync(row);
    }
  }
}
