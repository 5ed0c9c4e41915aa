import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { commandsOf, definitionOf } from '../../commands/requests/definitions.js';
import { withCommandMentions } from '../../src/chat/command-mentions.js';
import { flatten, message } from '../../src/chat/message.js';

const commands = commandsOf(GAME_MODULES)
  .map(definitionOf)
  .filter(({ menuLabel }) => !menuLabel);
const wholeNames = commands.flatMap(({ name, subcommands }) =>
  subcommands.length > 0 ? subcommands.map((each) => `${name} ${each.name}`) : name,
);
const ids = new Map(wholeNames.map((name) => [name, '1']));
/** Any word after a slash in backticks, or a command's name after a slash anywhere. */
const COMMAND = new RegExp(`\`/|(?<![\\w</])/(${commands.map(({ name }) => name).join('|')})\\b`);
/** Comments, and the words of the playground's page, are in no message. */
const isPlain = (line: string) => /^(#|playground-)/.test(line);

/** The lines that still name a command after the mentions are made. A game's name is tried with each game. */
function unmentioned(lines: string[]): string[] {
  const isLeft = (text: string) => COMMAND.test(flatten(withCommandMentions(message(text), ids)).text);
  return lines.filter((line) =>
    GAME_MODULES.some(({ game }) => isLeft(line.replaceAll('{ $game }', game.id))),
  );
}

it('finds a command that is not whole, not real or not in backticks', () => {
  const wrong = [
    'Use `/game`.',
    'Use `/{ $game }`.',
    'Use `/game sink`.',
    'Use `/gam list`.',
    'Use /game list.',
  ];
  expect(unmentioned([...wrong, 'Use `/{ $game } new` or `/voyage sail to`.'])).toEqual(wrong);
});

it('turns every command that any text names into a mention', () => {
  const lines = readdirSync('locales', { recursive: true })
    .filter((name) => name.endsWith('.ftl'))
    .flatMap((name) => readFileSync(join('locales', name), 'utf8').split('\n'));
  expect(unmentioned(lines.filter((line) => !isPlain(line)))).toEqual([]);
});
