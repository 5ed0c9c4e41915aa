import { execFile } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

// `npm run` puts this checkout's tools on the path, where they would hide a missing dependency.
export const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes(join('node_modules', '.bin')))
  .join(delimiter);

export async function run(cwd, program, ...args) {
  const env = { ...process.env, PATH, npm_config_local_prefix: undefined };
  const { stdout } = await promisify(execFile)(program, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}
