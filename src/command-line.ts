import { relative } from 'node:path';
import { packagePath } from './package-path.js';

/** A command as a host can paste it in the working folder. `portolan` alone is on few people's path. */
export function commandLine(args = ''): string {
  const isHere = relative(packagePath(), process.cwd()) === '';
  return `node ${isHere ? 'portolan' : `"${packagePath('portolan.js')}"`} ${args}`.trim();
}
