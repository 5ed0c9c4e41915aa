// Writes the type `MessageId` from the English messages. The build and the type check run this first.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from '@fluent/syntax';
import { packagePath } from '../src/package-path.js';

const ids = readdirSync(packagePath('locales', 'en'))
  .flatMap((file) => parse(readFileSync(packagePath('locales', 'en', file), 'utf8'), {}).body)
  .flatMap((entry) => (entry.type === 'Message' ? [entry.id.name] : []))
  .sort();

writeFileSync(
  packagePath('src', 'text', 'message-id.ts'),
  `// Written by \`npm run message-ids\` from locales/en. Do not edit.
export type MessageId =
${ids.map((id) => `  | '${id}'`).join('\n')};
`,
);
