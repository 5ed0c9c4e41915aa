import { getSystemErrorMap } from 'node:util';

/** Something that the host can mend. Its message names the cause and the way out, and is shown as it is. */
export class Failure extends Error {}

const FILE_TROUBLES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder. Check the path',
  ENOTDIR: 'part of the path is a file, not a folder. Check the path',
  EISDIR: 'it is a folder. Name a file',
  EACCES: 'permission is denied. Check its owner and mode',
  EROFS: 'the disk is read-only. Choose another place',
  ENOSPC: 'the disk is full. Free some space',
};

/** Why a file could not be used, to follow a colon. */
export function fileTrouble(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code = '', errno = 0 } = error as NodeJS.ErrnoException;
  return FILE_TROUBLES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? error.message;
}

/** Any error in a sentence or two, with no stack. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return 'path' in error ? `Cannot use ${error.path}: ${fileTrouble(error)}.` : error.message;
}
