import { expect, test } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { commandsOf, definitionOf } from '../../commands/requests/definitions.js';

const commands = commandsOf(GAME_MODULES).map(definitionOf);

const OPENING = `# Slash commands

Every reply is private. A command works on its channel's table or, in a DM, on your only open one. \`?\` marks an
optional option. This page is written from the commands' definitions by \`npm test -- test/docs --update\`, and a
test fails when the two differ.
`;

function optionLine({ name, required, type, choices, autocomplete, description }) {
  const values =
    choices?.map(({ value }) => `\`${value}\``).join(', ') ?? (type === 'string' ? 'text' : type);
  return `\`${name}${required ? '' : '?'}\` (${values}${autocomplete ? ', autocompleted' : ''}): ${description.en}`;
}

function section({ name, description, subcommands, menuLabel }) {
  if (menuLabel) return `## ${menuLabel.en}\n\nIt is in a member's **Apps** menu, on a server.\n`;
  if (subcommands.length === 0) return `## /${name}\n\n${description.en}.\n`;
  const rows = subcommands.map(
    (each) =>
      `| \`/${name} ${each.name}\` | ${each.description.en} | ${each.options.map(optionLine).join('<br>')} |`,
  );
  return [
    `## /${name}\n\n${description.en}.\n`,
    '| Command | Does | Options |',
    '|---|---|---|',
    ...rows,
    '',
  ].join('\n');
}

test('the command reference is what the definitions say', async () => {
  await expect([OPENING, ...commands.map(section)].join('\n')).toMatchFileSnapshot('../../docs/commands.md');
});

test.each([
  ['cartagena new', 'mode?:string turn-time?:string pirates?:integer opponent?:user'],
  ['cartagena forward', 'card:string from:integer'],
  ['cartagena back', 'from:integer'],
  ['cartagena end', ''],
  ['voyage new', 'variant:string turn-time?:string goal?:integer wind?:boolean opponent?:user'],
  ['voyage choose', 'option:string'],
  ['voyage roll', ''],
  ['voyage sail', 'to?:string path?:string'],
  ['voyage cargo', 'action:string'],
  ['voyage course', 'to?:string'],
  ['game add-bot', 'level?:string'],
  ...'join leave start board hand undo hint history export cancel rematch list stats rules settings'
    .split(' ')
    .map((name) => [`game ${name}`, '']),
])('/%s keeps its promised options, and has gained none that is required', (line, promised) => {
  const [command, subcommand] = line.split(' ');
  const { options } = commands
    .find(({ name }) => name === command)
    .subcommands.find(({ name }) => name === subcommand);
  const kept = promised.split(' ').filter(Boolean);
  const actual = options.map(({ name, required, type }) => `${name}${required ? '' : '?'}:${type}`);
  expect(actual.filter((option) => kept.includes(option) || !option.includes('?')).sort()).toEqual(
    kept.sort(),
  );
});
