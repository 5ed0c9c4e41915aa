import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const PROGRAMS = {
  'redis-server': {
    names: ['redis-server', 'valkey-server'],
    howToInstall: '`apt install redis-server` or `brew install redis`',
  },
  script: { names: ['script'], howToInstall: '`apt install bsdutils`' },
  chromium: {
    // The headless shell needs half the processor time of the whole browser.
    names: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
    howToInstall: '`apt install chromium-headless-shell`, or put Chrome on PATH as google-chrome',
  },
};

export type Program = keyof typeof PROGRAMS;

export function findProgram(program: Program): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return PROGRAMS[program].names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
}
