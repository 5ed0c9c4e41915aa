import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { packagePath } from '../../../package-path.js';
import { mapProblems } from './checks.js';
import { HEADINGS, type MapJson, type MapNumber } from './types.js';

const place = { lon: z.number().min(-180).max(180), lat: z.number().min(-90).max(90) };
const id = z.string().min(1);

const mapSchema = z.object({
  dots: z.array(
    z.object({ id, x: z.number(), y: z.number(), ...place, next: z.partialRecord(z.enum(HEADINGS), id) }),
  ),
  ports: z.array(z.object({ id, name: z.string(), dot: id, ...place })),
  routes: z.array(z.object({ name: z.string(), dots: z.array(id).min(2) })),
  expeditions: z.array(z.object({ name: z.string(), ports: z.array(id) })),
  cargoes: z.array(z.object({ number: z.int().positive(), from: id, to: id, goods: z.string() })),
});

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
