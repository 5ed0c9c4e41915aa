import { readFileSync } from 'node:fs';
import { packagePath } from '../../../package-path.js';
import { mapProblems } from './checks.js';
import { type MapJson, type MapNumber, mapSchema } from './types.js';

/** Reads a map's text, or throws an error that says what is wrong with it. */
export function parseMap(text: string): MapJson {
  const parsed = mapSchema.safeParse(JSON.parse(text));
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new Error(`${issue?.path.join('.')}: ${issue?.message}`);
  }
  const [problem] = mapProblems(parsed.data);
  if (problem) throw new Error(problem);
  return parsed.data;
}

export function readMapFile(number: MapNumber): MapJson {
  const path = packagePath('assets', 'maps', `${number}.json`);
  try {
    return parseMap(readFileSync(path, 'utf8'));
  } catch (cause) {
    const problem = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`The map in ${path} is damaged (${problem}). Install Portolan again.`, { cause });
  }
}
