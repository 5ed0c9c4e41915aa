import { getSystemErrorMap } from 'node:util';

/** A problem that the host can fix. Its message says what is wrong and what to do, and is printed unchanged. */
export class Failure extends Error {}

const FILE_ERROR_TEXTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder. Check the path',
  ENOTDIR: 'part of the path is a file, not a folder. Check the path',
  EISDIR: 'it is a folder. Name a file',
  EACCES: 'permission is denied. Check its owner and mode',
  EPERM: 'permission is denied, or another program has it open. Check its owner, and close that program',
  EBUSY: 'another program has it open. Close that program',
  EROFS: 'the disk is read-only. Choose another place',
  ENOSPC: 'the disk is full. Free some space',
};

/** Why a file could not be used, as the second half of a sentence. */
export function fileErrorText(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code = '', errno = 0 } = error as NodeJS.ErrnoException;
  return FILE_ERROR_TEXTS[code] ?? getSystemErrorMap().get(errno)?.[1] ?? error.message;
}

/** Any error in a sentence or two, with no stack. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return 'path' in error ? `Cannot use ${error.path}: ${fileErrorText(error)}.` : error.message;
}
