import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LIMITS } from '../../src/chat/limits.js';
import { button, flatten, message } from '../../src/chat/message.js';
import { withOwnEmoji } from '../../src/chat/own-emoji.js';
import { escapeMarkdown } from '../../src/text/user-text.js';

const SKULL = '<:skull_abcdef:1234567890123456789>';
const TAGS = new Map([
  ['💀', SKULL],
  ['🗝️', '<:key_abcdef:2>'],
]);
const swapped = (...parts) => flatten(withOwnEmoji(message(...parts), TAGS));

it('swaps the game’s emoji in a text, but not in code', () => {
  expect(swapped('💀2 🗝️1 🏆 `💀 9`').text).toBe(`${SKULL}2 <:key_abcdef:2>1 🏆 \`💀 9\``);
});

it('leaves whatever a user typed as it is, and still swaps what stands beside it', () => {
  const pieces = ['💀', '🗝️', '🗝', '`', '\\', '\u200b', '\u200d', '@', 'a', ' ', 'א', SKULL];
  const typed = fc.string({ unit: fc.constantFrom(...pieces) });
  fc.assert(
    fc.property(typed, (name) => {
      const line = (mark: string) => `${mark} **${escapeMarkdown(name)}** ${mark} \`/play\``;
      expect(swapped(line('💀')).text).toBe(line(SKULL));
      expect(swapped(line('💀'), line('💀')).text).toBe(`${line(SKULL)}\n${line(SKULL)}`);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('takes a symbol out of a label, but not the start of a name', () => {
  const named = button('💀 Bob', 'remove');
  const [row] = swapped([{ ...button('💀 9→23', 'move'), symbol: '💀' }, named]).rows;
  expect(row).toEqual([expect.objectContaining({ label: '9→23', emoji: SKULL }), named]);
});

it('swaps nothing, on the buttons either, in a message that would be too long', () => {
  const move = { ...button('💀 9→23', 'move'), symbol: '💀' };
  const room = LIMITS.text - SKULL.length - 1;
  expect(swapped(`💀${'x'.repeat(room)}`, [move]).text).toContain(SKULL);
  const long = message(`💀${'x'.repeat(room + 2)}`, [move]);
  expect(withOwnEmoji(long, TAGS)).toEqual(long);
});
