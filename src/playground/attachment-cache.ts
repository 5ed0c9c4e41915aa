import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { z } from 'zod';
import type { Attachment } from '../chat/message.js';
import { nextId } from './ids.js';

export const shelvedSchema = z.object({
  key: z.string(),
  name: z.string(),
  alt: z.string(),
  size: z.object({ width: z.number(), height: z.number() }).nullable(),
});
export type Shelved = z.infer<typeof shelvedSchema>;

/** Read from the header, so that the page can keep a picture's place before it has loaded. */
function sizeOf({ name, data }: Attachment): Shelved['size'] {
  if (data.length < 24) return null;
  const header = new DataView(data.buffer, data.byteOffset, 24);
  if (name.endsWith('.png')) return { width: header.getUint32(16), height: header.getUint32(20) };
  if (name.endsWith('.gif')) return { width: header.getUint16(6, true), height: header.getUint16(8, true) };
  return null;
}

/** The messages' files. When they outgrow the budget, the oldest go. */
export class Shelf {
  /** Bytes by key, oldest first. */
  readonly #lengths = new Map<string, number>();
  #total = 0;

  constructor(
    private readonly folder: string,
    private readonly budget: number,
  ) {
    mkdirSync(folder, { recursive: true });
    for (const key of readdirSync(folder).sort()) this.#count(key, statSync(join(folder, key)).size);
  }

  put(file: Attachment): Shelved {
    const key = `${nextId()}${extname(file.name)}`;
    for (const oldest of this.#lengths.keys()) {
      if (this.#total + file.data.length <= this.budget) break;
      this.remove(oldest);
    }
    writeFileSync(join(this.folder, key), file.data);
    this.#count(key, file.data.length);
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
    this.#total -= length;
  }

  #count(key: string, length: number): void {
    this.#lengths.set(key, length);
    this.#total += length;
  }
}
