// How long other tables wait for their boards before, and while, a Swiss of 128 opens its 64 games.
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../src/lists.js';
import { until } from '../test/support/until.js';
import { BusyTables } from './busy-tables.js';
import { holds, percentile } from './figures.js';
import { runBot } from './running-bot.js';

const TABLES = 20;
const BETWEEN_TURNS = 250;
const QUIET_TURNS = 60;

const running = await runBot();
const { discord } = running;
const tables = await BusyTables.open(running, TABLES, 300);
const channel = discord.addServer().addChannel('cup');
const organiser = discord.addUser('Organiser');
await organiser.command(channel, 'tournament new', { name: 'Cup', game: 'jamaica', format: 'swiss' });
for (const number of range(127))
  await discord.addUser(`Player ${number}`).command(channel, 'tournament join');
await tables.settle();

async function waitsForBoards(name: string, goesOn: (turns: number) => boolean): Promise<number> {
  const playing = [];
  for (; goesOn(playing.length); await sleep(BETWEEN_TURNS)) playing.push(tables.playTurn());
  const turns = (await Promise.all(playing)).filter((turn) => turn !== null);
  await until('every turn’s board', () => turns.every(({ board }) => board()));
  const waits = turns.map(({ board, endedAt }) => (board()?.createdAt ?? 0) - endedAt);
  const [median, worst] = [percentile(waits, 0.5), percentile(waits, 1)];
  console.log(
    `${name}: ${turns.length} boards came in ${median.toFixed(0)} ms (median), ${worst.toFixed(0)} ms (worst)`,
  );
  return worst;
}

await waitsForBoards('Before', (turns) => turns < QUIET_TURNS);
const began = performance.now();
await discord.addUser('Player 127').command(channel, 'tournament join');
const hasStandings = () => channel.posts.some(({ text }) => text.includes('Being played'));
const worst = await waitsForBoards('While the games opened', () => !hasStandings());
const seconds = (performance.now() - began) / 1000;
console.log(
  `${channel.threads.length} games opened in ${seconds.toFixed(0)} s (no board took a second: ${holds(worst < 1000)})`,
);
await tables.close();
await running.close();
