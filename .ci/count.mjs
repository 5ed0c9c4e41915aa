// Sums up Vitest's JSON reports. A test that did not pass has failed, so a skipped one has too.
import { readFileSync } from 'node:fs';

const files = process.argv.slice(2).flatMap((path) => JSON.parse(readFileSync(path, 'utf8')).testResults);
const tests = files.flatMap((file) => file.assertionResults);
const unpassed = tests.filter(({ status }) => status !== 'passed');
const unloaded = files.filter((file) => file.status === 'failed' && file.assertionResults.length === 0);

for (const { status, fullName } of unpassed) console.log(`${status}: ${fullName}`);
for (const { name } of unloaded) console.log(`did not load: ${name}`);
const failed = unpassed.length + unloaded.length;
console.log(`${tests.length - unpassed.length} passed, ${failed} failed`);
process.exitCode = failed > 0 || tests.length === 0 ? 1 : 0;
