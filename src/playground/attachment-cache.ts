import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { z } from 'zod';
import type { Attachment } from '../chat/message.js';
import { nextId } from './ids.js';

export const cachedAttachmentSchema = z.object({
  key: z.string(),
  name: z.string(),
  alt: z.string(),
  size: z.object({ width: z.number(), height: z.number() }).nullable(),
});
export type CachedAttachment = z.infer<typeof cachedAttachmentSchema>;

/** Reads a picture's size from its header, so that the page can reserve space before it loads. */
function sizeOf({ name, data }: Attachment): CachedAttachment['size'] {
  if (data.length < 24) return null;
  const header = new DataView(data.buffer, data.byteOffset, 24);
  if (name.endsWith('.png')) return { width: header.getUint32(16), height: header.getUint32(20) };
  if (name.endsWith('.gif')) return { width: header.getUint16(6, true), height: header.getUint16(8, true) };
  return null;
}

/** The messages' attachments, on disk. The oldest are deleted to stay within `maxBytes`. */
export class AttachmentCache {
  /** The size of each file in bytes, by its key. The oldest file comes first. */
  readonly #lengths = new Map<string, number>();

  constructor(
    private readonly folder: string,
    private readonly maxBytes: number,
  ) {
    mkdirSync(folder, { recursive: true });
    for (const key of readdirSync(folder).sort()) this.#lengths.set(key, statSync(join(folder, key)).size);
  }

  put(file: Attachment): CachedAttachment {
    const key = `${nextId()}${extname(file.name)}`;
    let total = [...this.#lengths.values()].reduce((sum, length) => sum + length, file.data.length);
    for (const [oldest, length] of this.#lengths) {
      if (total <= this.maxBytes) break;
      this.remove(oldest);
      total -= length;
    }
    writeFileSync(join(this.folder, key), file.data);
    this.#lengths.set(key, file.data.length);
    return { key, name: file.name, alt: file.alt ?? '', size: sizeOf(file) };
  }

  has(key: string): boolean {
    return this.#lengths.has(key);
  }

  read(key: string): Buffer | null {
    return this.has(key) ? readFileSync(join(this.folder, key)) : null;
  }

  remove(key: string): void {
    if (this.#lengths.delete(key)) rmSync(join(this.folder, key), { force: true });
  }
}
