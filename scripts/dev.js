// `npm run dev` runs this under Node's watch mode, which starts it again whenever a file changes.
import { execSync } from 'node:child_process';

execSync('npm run --silent build', { stdio: 'inherit' });
await import('../dist/src/cli/main.js');
