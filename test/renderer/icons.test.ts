import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';

it('has the outline of each icon that the renderer names, and of no other', () => {
  const named = readdirSync('renderer', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => readFileSync(join('renderer', file), 'utf8').match(/game-icons:[\w-]+/g) ?? []);
  const copied = Object.keys(JSON.parse(readFileSync('assets/icons.json', 'utf8')));
  expect(new Set(copied)).toEqual(new Set(named));
});
