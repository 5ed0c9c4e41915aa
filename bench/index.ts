// Runs the speed benchmarks one after another, or only those named: `npm run bench -- load cost`.
// The arguments after a name go to that benchmark: `npm run bench -- strength hard --games 100`.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const SPEED = ['pictures', 'press', 'engine', 'load', 'opening', 'cost', 'memory', 'idle', 'start'];
const NAMES = [...SPEED, 'strength', 'voyage-strength', 'ismcts'];

const runs: { name: string; args: string[] }[] = [];
for (const word of process.argv.length > 2 ? process.argv.slice(2) : SPEED) {
  const last = runs.at(-1);
  if (NAMES.includes(word)) runs.push({ name: word, args: [] });
  else if (last) last.args.push(word);
  else {
    console.error(`There is no benchmark "${word}". Choose from ${NAMES.join(', ')}.`);
    process.exit(1);
  }
}

for (const { name, args } of runs) {
  console.log(`\n== ${name}`);
  const script = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  const { status } = spawnSync(process.execPath, [...process.execArgv, script, ...args], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
