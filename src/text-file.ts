import { closeSync, openSync, readSync } from 'node:fs';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { Failure, fileErrorText } from './failure.js';

/** Reads UTF-8, unless the first bytes are another byte order mark. It throws on bytes that are not such text. */
export function decoderFor(firstBytes: Uint8Array) {
  return new TextDecoder(getBOMEncoding(firstBytes) ?? 'utf-8', { fatal: true });
}

function decodeText(bytes: Uint8Array): string {
  const notText = new Failure('The file is not UTF-8 text. Open it in an editor, and save it as UTF-8.');
  let text: string;
  try {
    text = decoderFor(bytes).decode(bytes);
  } catch {
    throw notText;
  }
  // UTF-16 with no byte order mark passes for UTF-8 with a zero after each letter.
  if (text.includes('\0')) throw notText;
  return text;
}

/** Stops reading at the limit, so that an endless pipe is refused as quickly as a large file. */
export function readTextFile(path: string, maxMebibytes: number): string {
  const bytes = Buffer.allocUnsafe(maxMebibytes * 2 ** 20 + 1);
  let length = 0;
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    for (let read = -1; read !== 0 && length < bytes.length; length += read) {
      read = readSync(file, bytes, length, bytes.length - length, null);
    }
  } catch (error) {
    throw new Failure(`The file cannot be read: ${fileErrorText(error)}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
  if (length === bytes.length) {
    throw new Failure(
      `The file is larger than the limit of ${maxMebibytes} MiB. Check that it is the right one.`,
    );
  }
  return decodeText(bytes.subarray(0, length));
}
