// Tells the compiler the ids of the English messages. The type check runs this first.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from '@fluent/syntax';
import { packagePath } from '../src/package-path.js';

const ids = readdirSync(packagePath('locales', 'en'))
  .flatMap((file) => parse(readFileSync(packagePath('locales', 'en', file), 'utf8'), {}).body)
  .flatMap((entry) => (entry.type === 'Message' ? [entry.id.name] : []))
  .sort();

writeFileSync(
  packagePath('src', 'known-messages.d.ts'),
  `// Written by \`npm run message-ids\` from locales/en. Do not edit.
import './result.js';

declare module './result.js' {
  interface KnownMessages {
${ids.map((id) => `    '${id}': true;`).join('\n')}
  }
}
`,
);
