import { createHash } from 'node:crypto';
import { z } from 'zod';
import { BUCKETS, type Content, type Key } from '../store/store.js';
import { decoderFor } from '../text-file.js';

const BACKUP_FORMAT = 1;
const MAX_LINE_MEBIBYTES = 16;
const MAX_LINE_BYTES = MAX_LINE_MEBIBYTES * 2 ** 20;
/** A name and a member together must fit in one of LMDB's keys. */
const MAX_NAME_BYTES = 900;
/** No stored value comes near this. Parsing a line of nothing but brackets would take hundreds of megabytes. */
const MAX_LINE_BRACKETS = 1_000_000;
const ITEMS_PER_LINE = 100;

export interface Entry extends Key {
  readonly content: Content;
  /** Continues the list or ranking of the entry before. Any other entry replaces what its name holds. */
  readonly more?: boolean | undefined;
}

export class BadBackup extends Error {}

const name = z.string().refine((text) => Buffer.byteLength(text) <= MAX_NAME_BYTES);
const headSchema = z.object({ portolan: z.literal('backup'), format: z.int().min(1) });
const tailSchema = z.object({ sha256: z.string() });
const entrySchema: z.ZodType<Entry> = z.object({
  bucket: z
    .int()
    .min(0)
    .max(BUCKETS - 1),
  name,
  more: z.boolean().optional(),
  content: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('text'), value: z.string() }),
    z.object({ kind: z.literal('list'), values: z.array(z.string()).max(ITEMS_PER_LINE) }),
    z.object({
      kind: z.literal('ranking'),
      members: z.array(z.object({ member: name, score: z.number() })).max(ITEMS_PER_LINE),
    }),
  ]),
});

function* piecesOf(content: Content): Generator<Content> {
  if (content.kind === 'text') return yield content;
  const { length } = content.kind === 'list' ? content.values : content.members;
  // An empty list is written too, because it deletes what an earlier entry put under its name.
  for (let from = 0; from === 0 || from < length; from += ITEMS_PER_LINE) {
    const to = from + ITEMS_PER_LINE;
    yield content.kind === 'list'
      ? { ...content, values: content.values.slice(from, to) }
      : { ...content, members: content.members.slice(from, to) };
  }
}

/** A backup, line by line: a head, the entries, and a checksum of all those. */
export async function* encodeBackup(entries: AsyncIterable<Entry>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const lineOf = (value: object) => {
    const line = `${JSON.stringify(value)}\n`;
    hash.update(line);
    return line;
  };
  yield lineOf({ portolan: 'backup', format: BACKUP_FORMAT, made: new Date().toISOString() });
  for await (const { bucket, name, content } of entries) {
    for (const [index, piece] of [...piecesOf(content)].entries()) {
      yield lineOf({ bucket, name, ...(index > 0 && { more: true }), content: piece });
    }
  }
  yield lineOf({ sha256: hash.copy().digest('hex') });
}

async function* textsOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of chunks) {
    decoder ??= decoderFor(chunk);
    try {
      yield decoder.decode(chunk, { stream: true });
    } catch {
      throw new BadBackup(
        'It is not UTF-8 text. Unpack it if it was compressed, save it as UTF-8 if it was converted, or use another backup.',
      );
    }
  }
}

/** Each line keeps its line break. Gives null, and stops, as soon as a line is longer than the limit. */
async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string | null> {
  let [line, length] = ['', 0];
  for await (const text of textsOf(chunks)) {
    for (const piece of text.match(/[^\n]*\n|[^\n]+/gy) ?? []) {
      line += piece;
      length += Buffer.byteLength(piece);
      if (length > MAX_LINE_BYTES) return yield null;
      if (!piece.endsWith('\n')) continue;
      yield line;
      [line, length] = ['', 0];
    }
  }
  yield line;
}

function parsed(line: string): unknown {
  if (line.split(/[[{]/, MAX_LINE_BRACKETS + 2).length > MAX_LINE_BRACKETS + 1) return undefined;
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function checkHead(value: unknown): void {
  const format = headSchema.safeParse(value).data?.format;
  if (format === undefined) {
    throw new BadBackup(
      'It is not a Portolan backup. Name a file that the backup command wrote. Unpack it if it was compressed, and save it as UTF-8 if it was converted.',
    );
  }
  if (format > BACKUP_FORMAT) {
    throw new BadBackup(`It has format ${format}, which is newer than this Portolan. Upgrade to restore it.`);
  }
}

/** The checksum comes last, so the entries can be trusted only after the last one has been read. */
export async function* decodeBackup(chunks: AsyncIterable<Buffer>): AsyncGenerator<Entry> {
  const damaged = (how: string) =>
    new BadBackup(`It is damaged: ${how}. Copy it again, or use another backup.`);
  const hash = createHash('sha256');
  let number = 0;
  let stage: 'head' | 'entries' | 'ended' = 'head';
  let previous: Entry | undefined;
  for await (const raw of linesOf(chunks)) {
    number++;
    if (raw === null) throw damaged(`line ${number} is longer than ${MAX_LINE_MEBIBYTES} MiB`);
    // A copy that went through Windows may have gained carriage returns.
    const line = raw.trim();
    if (line === '') continue;
    if (stage === 'ended') throw damaged(`line ${number} comes after its end`);
    const value = parsed(line);
    if (stage === 'head') {
      checkHead(value);
      stage = 'entries';
    } else {
      const entry = entrySchema.safeParse(value).data;
      if (entry && (!entry.more || continues(entry, previous))) {
        previous = entry;
        yield entry;
      } else {
        const tail = tailSchema.safeParse(value).data;
        if (!tail) throw damaged(raw.endsWith('\n') ? `line ${number} cannot be read` : 'it is cut short');
        if (tail.sha256 !== hash.copy().digest('hex')) throw damaged('its checksum does not match');
        stage = 'ended';
      }
    }
    hash.update(`${line}\n`);
  }
  if (stage !== 'ended') throw damaged(stage === 'head' ? 'it is empty' : 'it is cut short');
}

function continues({ bucket, name, content }: Entry, previous: Entry | undefined): boolean {
  return previous?.bucket === bucket && previous.name === name && previous.content.kind === content.kind;
}
