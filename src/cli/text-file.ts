import { isUtf8 } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { Failure, fileErrorText } from '../failure.js';

/** Decodes what editors and shells save: UTF-8, UTF-16 in either byte order, or Windows-1252. */
function decodeText(bytes: Buffer): string {
  const byteOrderMark = bytes.toString('hex', 0, 2);
  // Settings and JSON both start with an ASCII character. In UTF-16, one of its two bytes is zero.
  const bigEndian = byteOrderMark === 'feff' || (bytes[0] === 0 && bytes[1] !== 0);
  const littleEndian = byteOrderMark === 'fffe' || (bytes[0] !== 0 && bytes[1] === 0);
  if (!bigEndian && !littleEndian)
    return isUtf8(bytes) ? new TextDecoder().decode(bytes) : new TextDecoder('windows-1252').decode(bytes);
  return new TextDecoder(bigEndian ? 'utf-16be' : 'utf-16le').decode(bytes);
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
