import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mention, timestamp } from '../../src/chat/markup.js';
import { parseMarkdown } from '../../src/playground/browser/markdown-parser.js';
import { cleanName, escapeMarkdown } from '../../src/text/user-text.js';

const strong = (...parts) => ({ kind: 'strong', parts });
const em = (...parts) => ({ kind: 'em', parts });

describe('Markdown', () => {
  it.each([
    ['a **b** *c* _d_', ['a ', strong('b'), ' ', em('c'), ' ', em('d')]],
    ['***both***', [strong(em('both'))]],
    ['*a **b** c*', [em('a ', strong('b'), ' c')]],
    [
      '__a__~~b~~',
      [
        { kind: 'u', parts: ['a'] },
        { kind: 's', parts: ['b'] },
      ],
    ],
    ['`**a** <@1>`', [{ kind: 'code', text: '**a** <@1>' }]],
    ['2 * 3 * 4, snake_case_name, **open', ['2 * 3 * 4, snake_case_name, **open']],
    ['\\*a\\* \\\\ \\<@1\\> C:\\dir', ['*a* \\ <@1> C:\\dir']],
    ['**a\\***', [strong('a*')]],
    [
      `${mention('12')}<#34>`,
      [
        { kind: 'user', id: '12' },
        { kind: 'channel', id: '34' },
      ],
    ],
    [timestamp(5000, 'R'), [{ kind: 'time', time: 5000, style: 'R' }]],
    [
      '[a \\] **b**](<https://example.org/x>)',
      [{ kind: 'link', url: 'https://example.org/x', parts: ['a ] ', strong('b')] }],
    ],
    [
      'https://example.org/a_b_c.',
      [{ kind: 'link', url: 'https://example.org/a_b_c', parts: ['https://example.org/a_b_c'] }, '.'],
    ],
    ['[a](javascript:alert(1)) <b>c</b>', ['[a](javascript:alert(1)) <b>c</b>']],
  ])('reads %s', (text, parts) => {
    expect(parseMarkdown(text)).toEqual([{ kind: 'line', parts }]);
  });

  it('reads each kind of line', () => {
    expect(parseMarkdown('### A\n-# b\n- c\n  more\n12. d\n> e\n\n#f\n```text\n*g*\nh\n```\ni')).toEqual([
      { kind: 'heading', parts: ['A'] },
      { kind: 'small', parts: ['b'] },
      { kind: 'item', marker: '•', parts: ['c'] },
      { kind: 'item', marker: '', parts: ['more'] },
      { kind: 'item', marker: '12.', parts: ['d'] },
      { kind: 'quote', parts: ['e'] },
      { kind: 'line', parts: [] },
      { kind: 'line', parts: ['#f'] },
      { kind: 'pre', text: '*g*\nh' },
      { kind: 'line', parts: ['i'] },
    ]);
  });

  it('shows any escaped name as it was typed, alone or in bold', () => {
    const pieces = [...'*_~`\\<>[]()#@-.:| 1aя😀', '<@1>', '<t:1:R>', 'https://a.bc/d', '```', '-# ', '1. '];
    const names = fc
      .string({ unit: fc.constantFrom(...pieces), minLength: 1 })
      .filter((name) => cleanName(name) !== '');
    const read = (text) => JSON.parse(JSON.stringify(parseMarkdown(text)).replaceAll('\u200b', ''));
    fc.assert(
      fc.property(names, (name) => {
        expect(read(escapeMarkdown(name))).toEqual([{ kind: 'line', parts: [cleanName(name)] }]);
        expect(read(`**${escapeMarkdown(name)}** won`)).toEqual([
          { kind: 'line', parts: [strong(cleanName(name)), ' won'] },
        ]);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
