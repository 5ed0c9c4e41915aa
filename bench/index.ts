// Runs the speed benchmarks one after another, or just those named: `npm run bench -- load cost`.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const SPEED = ['pictures', 'engine', 'load', 'cost', 'memory'];

for (const name of process.argv.length > 2 ? process.argv.slice(2) : SPEED) {
  console.log(`\n== ${name}`);
  const script = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  if (spawnSync(process.execPath, [...process.execArgv, script], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
