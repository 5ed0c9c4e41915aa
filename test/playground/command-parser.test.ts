import { describe, expect, it } from 'vitest';
import { formatCommand, parseCommand, slashCommandsOf } from '../../src/playground/command-parser.js';
import { complete } from '../../src/playground/completion.js';
import { unwrap } from '../../src/result.js';
import { translator } from '../../src/text/translate.js';

const localised = (en, uk = en) => ({ en, uk, ru: en });
const option = (name, type, more = {}) => ({ name, type, description: localised(`About ${name}`), ...more });
const slashCommands = slashCommandsOf([
  {
    name: 'ship',
    description: localised('Ships'),
    subcommands: [
      { name: 'rollback', description: localised('Go back'), options: [] },
      { name: 'roll', description: localised('Roll', 'Кинути'), options: [] },
      {
        name: 'sail',
        description: localised('Sail'),
        options: [
          option('dots', 'integer', { required: true, min: 1, max: 6 }),
          option('to', 'string', { required: true, autocomplete: true }),
          option('rig', 'string', {
            choices: [{ value: 'full', name: localised('All sails', 'Усі вітрила') }],
          }),
          option('wind', 'boolean'),
          option('pilot', 'user'),
        ],
      },
    ],
  },
  { name: 'roll', description: localised('Roll anywhere'), subcommands: [] },
  { name: 'hail', description: localised('Hail'), menuLabel: localised('Hail'), subcommands: [] },
]);
const guest = { id: '2', name: 'The Guest', handle: 'player2' };
const hall = { channelId: '7', channelName: 'hall' };
const directory = { people: [{ id: '1', name: 'player2', handle: 'player1' }, guest], channels: [hall] };

describe('a typed command', () => {
  const options = { dots: 3, to: 'Cape Town', rig: 'full', wind: false, pilot: guest };
  const input = { kind: 'command', command: 'ship', subcommand: 'sail', options };

  it.each([
    '/ship sail dots:3 to:Cape Town rig:full wind:false pilot:@player2',
    '  Ship  SAIL To: Cape Town  pilot:the guest wind:False rig:Усі вітрила dots: 3 ',
    formatCommand(input),
  ])('reads %s', (line) => {
    expect(unwrap(parseCommand(line, slashCommands, directory))).toEqual(input);
  });

  it.each(['/roll', ' Roll '])('reads “%s”, which has no subcommands', (line) => {
    const parsed = unwrap(parseCommand(line, slashCommands, directory));
    expect(parsed).toEqual({ kind: 'command', command: 'roll', subcommand: '', options: {} });
    expect(formatCommand(parsed)).toBe('/roll');
  });

  it.each([
    ['/roll twice', '/roll takes no options. Remove the text after it.'],
    ['/hail', '“/hail” is not a command. Type / to see them all.'],
    ['/ship', '“/ship” is not a command. Type / to see them all.'],
    ['hello there', '“hello there” is not a command. Type / to see them all.'],
    ['/ship roll twice', '/ship roll takes no options. Remove the text after it.'],
    ['/ship sail 3', 'Put each option’s name before its value: /ship sail dots:… to:… rig:… wind:… pilot:…'],
    ['/ship sail dots:3 to:', 'This command needs “to”. Add to: and a value.'],
    ['/ship sail dots:3 dots:4', '“dots” is given twice. Remove one.'],
    ['/ship sail dots:2.5', '“dots” must be a whole number.'],
    ['/ship sail dots:0', '“dots” must be at least 1.'],
    ['/ship sail dots:7', '“dots” must be at most 6.'],
    ['/ship sail rig:half', '“rig” must be one of: full.'],
    ['/ship sail wind:maybe', '“wind” must be one of: true, false.'],
    ['/ship sail pilot:nobody', '“pilot” must be one of: @player1, @player2.'],
  ])('refuses %s', (line, sentence) => {
    expect(translator('en')(parseCommand(line, slashCommands, directory).refusal)).toBe(sentence);
  });
});

describe('completion', () => {
  const suggest = async ({ options }, focused) => [
    { name: JSON.stringify([focused, options]), value: 'cape-town' },
  ];
  const completed = (line, language = 'en') =>
    complete(line, { slashCommands, directory, language, suggest });

  it.each([
    ['/', ['/ship rollback ', '/ship roll ', '/ship sail dots:', '/roll '], true],
    ['/roll', ['/roll ', '/ship rollback ', '/ship roll '], false],
    ['/roll ', [], false],
    ['/sai', ['/ship sail dots:'], true],
    ['/ship roll', ['/ship roll ', '/ship rollback '], false],
    ['/ship roll ', [], false],
    ['/ship sail d', ['/ship sail dots:'], true],
    ['/ship sail dots:3 t', ['/ship sail dots:3 to:'], true],
    ['/ship sail to:', ['/ship sail to:cape-town dots:'], true],
    ['/ship sail dots:3 to:Cape T', ['/ship sail dots:3 to:cape-town '], false],
    [
      '/ship sail dots:3 to:x wind:true ',
      ['/ship sail dots:3 to:x wind:true rig:', '/ship sail dots:3 to:x wind:true pilot:'],
      false,
    ],
    ['/ship sail rig:all', ['/ship sail rig:full dots:'], true],
    ['/ship sail wind: f', ['/ship sail wind:false dots:'], true],
    ['/ship sail pilot:gue', ['/ship sail pilot:@player2 dots:'], true],
  ])('completes “%s”', async (line, lines, unfinished) => {
    const completions = await completed(line);
    expect(completions.items.map((item) => item.line)).toEqual(lines);
    expect(completions.unfinished).toBe(unfinished);
  });

  it('passes the other options parsed, and the focused option as typed', async () => {
    const { items, hint } = await completed('/ship sail dots:3 wind:maybe to:Cape');
    expect(JSON.parse(items[0].label)).toEqual(['to', { dots: 3, to: 'Cape' }]);
    expect(hint).toBe('About to');
  });

  it('uses the user’s language', async () => {
    expect((await completed('/ship roll', 'uk')).items[0].detail).toBe('Кинути');
    expect((await completed('/ship sail rig:', 'uk')).items[0].label).toBe('Усі вітрила');
  });
});
