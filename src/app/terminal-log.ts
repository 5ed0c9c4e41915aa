// Turns the log's JSON lines into sentences for a person. The lines have had their secrets removed already.
import type { DestinationStream } from 'pino';
import { printable } from '../cli/output.js';
import { commandLine } from '../command-line.js';
import { packagePath } from '../package-path.js';

interface Line {
  readonly level: string;
  readonly time: string;
  readonly msg?: string;
  readonly err?: { readonly message?: string; readonly stack?: string };
  readonly [field: string]: unknown;
}

const LABELS: Readonly<Record<string, string>> = { warn: 'Warning: ', error: 'Error: ', fatal: 'Error: ' };
const CONNECTED = 'Connected to Discord';
const RECONNECTING =
  'The connection to Discord is down, and the bot keeps trying. If this lasts, check the network.';

/** By how a message starts: what to say instead, where its own words are a developer's or leave out the next step. */
export const PLAIN_WORDS: Readonly<Record<string, (line: Line) => string>> = {
  'Games are kept in ': ({ msg = '' }) => msg.replace(/the embedded store in (.*), which serves.*/, '$1.'),
  'Registered the commands': () => 'The slash commands are set up. If Discord does not show them, reload it.',
  'Serving /healthz': ({ host, port }) => `Serving /healthz and /metrics on port ${port} of ${host}.`,
  'A server has added the bot': () => 'A server has added the bot. Type /play there.',
  'Made the daily backup': ({ path }) => `Made the daily backup: ${path}`,
  'Lost the gateway': () => RECONNECTING,
  'The gateway has not come back': () => RECONNECTING,
  'Could not connect to the gateway': () => RECONNECTING,
  'Finishing the work': () => 'Stopping, which can take 25 seconds. No move is lost.',
  'Stopped.': () => `Stopped. To start it again: ${commandLine('start')}`,
  'Stopping after a fault': ({ err }) =>
    `The bot has crashed, but every confirmed move is kept. To start it again: ${commandLine('start')}\n` +
    `If it happens again, put this in a bug report:\n${err?.stack}`,
};

const nextSteps = () => `
The bot is running. To play, type /play in a server that has it.
Keep this window open. To stop the bot, press Ctrl+C.
If something does not work, run this in another window: ${commandLine('doctor')}
To have it start by itself after a reboot, see ${packagePath('docs', 'hosting.md')}
`;

/** The message, then the error's own words, then whatever names the table or the server. */
function sentenceOf({ level, time, pid, msg = '', err, ...fields }: Line): string {
  const details = Object.entries(level === 'info' ? {} : fields).map(
    ([name, value]) => `${name} ${typeof value === 'object' ? JSON.stringify(value) : value}`,
  );
  const cause = err?.message === msg ? [] : (err?.message ?? []);
  const notes = [cause, details].flat().join('; ');
  return `${msg.replace(/(?<=\w)$/, '.')}${notes && ` (${notes})`}`;
}

export function inSentences(output: DestinationStream): DestinationStream {
  let hasConnected = false;
  return {
    write(json) {
      const line: Line = JSON.parse(json);
      const [, wordsFor = sentenceOf] =
        Object.entries(PLAIN_WORDS).find(([start]) => line.msg?.startsWith(start)) ?? [];
      const clock = new Date(line.time).toTimeString().slice(0, 5);
      output.write(printable(`${clock}  ${LABELS[line.level] ?? ''}${wordsFor(line)}`));
      if (line.msg !== CONNECTED || hasConnected) return;
      hasConnected = true;
      output.write(printable(nextSteps()));
    },
  };
}
