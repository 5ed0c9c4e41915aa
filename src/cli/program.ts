import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { commandLine } from '../command-line.js';
import { LEVELS } from '../games/game.js';
import { packagePath } from '../package-path.js';
import { LANGUAGES } from '../text/translate.js';
import { VERSION } from '../version.js';

const MAX_GAMES = 1_000_000;

const { description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));

function integerParser(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

const seedOption = (purpose: string) =>
  new Option('--seed <number>', purpose).argParser(integerParser(0, Number.MAX_SAFE_INTEGER));
const recordSeedOption = () => seedOption('make whatever is left to chance repeatable');

/** Each command imports its modules when it runs, so discord.js and the canvas load only when needed. */
export const program = new Command(commandLine()).description(description).version(VERSION);

program
  .command('start')
  .description('run the bot or, with no token, the playground')
  .action(async () => (await import('./start.js')).start());

program
  .command('playground')
  .description('play in a browser, with no Discord account')
  .action(async () => (await import('./start.js')).playground());

program
  .command('doctor')
  .description('check the settings, the token, the store and the fonts, and print the invite link')
  .option('--channel <id>', 'also try every kind of request for real in this channel; a link to it will do')
  .option('--no-wait', 'with --channel, do not wait for a button to be pressed')
  .addOption(
    new Option('--language <code>', 'the language of the sample messages').choices(LANGUAGES).default('en'),
  )
  .action(async (options) => (await import('../doctor/index.js')).doctor(options));

program
  .command('puzzle')
  .description("show the day's puzzle")
  .option('--date <YYYY-MM-DD>', 'another day than today, which goes by UTC')
  .option('--json', 'print it as a game record with no actions')
  .action(async (options) => (await import('./puzzle.js')).printPuzzle(options));

program
  .command('replay')
  .description('play game records through the engine')
  .argument('<file...>', 'game records')
  .option('--json', 'print one line of JSON for each file')
  .addOption(recordSeedOption())
  .action(async (files, options) => (await import('./records/replay.js')).replayFiles(files, options));

program
  .command('render')
  .description("draw a record's last position")
  .argument('<file>', 'a game record')
  .requiredOption('--out <png>', 'the picture to write')
  .option('--as <seat>', 'draw what this seat sees, counting from 0', integerParser(0, 99))
  .addOption(new Option('--language <code>', 'the language of the labels').choices(LANGUAGES).default('en'))
  .addOption(recordSeedOption())
  .action(async (file, options) => (await import('./records/render.js')).renderFile(file, options));

program
  .command('hint')
  .description('show the turn that a computer player would make')
  .argument('<file...>', 'game records')
  .addOption(new Option('--level <level>', 'how well it plays').choices(LEVELS).default('hard'))
  .option('--json', 'print one line of JSON for each file')
  .addOption(recordSeedOption())
  .action(async (files, options) => (await import('./records/hint.js')).hintFiles(files, options));

const simulate = program
  .command('simulate')
  .description('play computer players against each other')
  .argument('<game>', 'the name of a game')
  .requiredOption(
    '--players <levels>',
    `one for each seat, with commas between: random, ${LEVELS.join(', ')}`,
  )
  .option('--games <count>', 'how many games', integerParser(1, MAX_GAMES), 100)
  .addOption(seedOption('repeat the same games'))
  .option('--json', 'print one line of JSON')
  .action(async (game, options) => (await import('./simulate.js')).simulateGames(game, options));

/** Adds each game's own options to `simulate`. It is a separate call because it loads the games. */
export async function addGameOptions(): Promise<void> {
  for (const option of (await import('./game-options.js')).gameFlags()) simulate.addOption(option);
}

program
  .command('map')
  .description('describe the Voyage map')
  .option('--json', 'print the whole map as JSON')
  .action(async (options) => (await import('./map.js')).printMap(options));

program
  .command('backup')
  .description('write everything stored to one file; safe while the bot runs')
  .argument('<file>', 'the file to write')
  .option('--overwrite', 'replace the file if it exists')
  .action(async (file, options) => (await import('./backup.js')).backUp(file, options));

program
  .command('restore')
  .description('fill the store from a backup; stop the bot first')
  .argument('<file>', 'a backup')
  .option('--overwrite', 'delete whatever the store already holds')
  .option('--check', 'only check the file')
  .action(async (file, options) => (await import('./backup.js')).restore(file, options));
