import { explain } from '../failure.js';
import { printError } from './output.js';
import { addGameOptions, program } from './program.js';

// A reader such as `head` may stop reading early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A terminal has been closed. The signal that comes with that stops the bot in good order.
  if (process.stdout.isTTY) return;
  if (error.code !== 'EPIPE') printError(`The output cannot be written: ${explain(error)}.`);
  process.exit();
});

try {
  if (process.argv.includes('simulate')) await addGameOptions();
  await program.parseAsync();
} catch (error) {
  printError(explain(error));
  // Exits explicitly, because a failed start may have left a connection open.
  process.stderr.write('', () => process.exit());
}
