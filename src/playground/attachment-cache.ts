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
  /** Bytes by key, oldest first. */
  readonly #lengths = new Map<string, number>();
  #totalBytes = 0;

  constructor(
    private readonly folder: string,
    private readonly maxBytes: number,
  ) {
    mkdirSync(folder, { recursive: true });
    for (const key of readdirSync(folder).sort()) this.#track(key, statSync(join(folder, key)).size);
  }

  put(file: Attachment): CachedAttachment {
    const key = `${nextId()}${extname(file.name)}`;
    for (const oldest of this.#lengths.keys()) {
      if (this.#totalBytes + file.data.length <= this.maxBytes) break;
      this.remove(oldest);
    }
    writeFileSync(join(this.folder, key), file.data);
    this.#track(key, file.data.length);
    return { key, name: file.name, alt: file.alt ?? '', size: sizeOf(file) };
  }

  has(key: string): boolean {
    return this.#lengths.has(key);
  }

  read(key: string): Buffer | null {
    return this.has(key) ? readFileSync(join(this.folder, key)) : null;
  }

  remove(key: string): void {
    const length = this.#lengths.get(key);
    if (length === undefined) return;
    rmSync(join(this.folder, key), { force: true });
    this.#lengths.delete(key);
    this.#totalBytes -= length;
  }

  #track(key: string, length: number): void {
    this.#lengths.set(key, length);
    this.#totalBytes += length;
  }
}
