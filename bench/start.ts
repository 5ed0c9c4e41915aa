// From a start to the first board, with many tables stored, beside a bare bot's first reply. Then the first puzzle.
// Usage: npm run bench -- start [TABLES] [STARTS]
import { once } from 'node:events';
import { range } from '../src/lists.js';
import { holds, percentile } from './figures.js';
import { openHeadlessApp } from './headless-app.js';
import { copyTable, startGame } from './many-tables.js';
import { runBot, startBareBot } from './running-bot.js';

const TABLES = Number(process.argv[2] ?? 10_000);
const STARTS = Number(process.argv[3] ?? 25);

const running = await runBot();
const { discord, bot, redis } = running;
const [channel, user] = [discord.addServer().addChannel('games'), discord.addUser('Player 1')];
await user.command(channel, 'cartagena new');
await discord.addUser('Player 2').command(channel, 'game join');
await user.command(channel, 'game start');
await bot.kill('SIGTERM');

const headless = await openHeadlessApp(redis.url);
await copyTable(headless, await startGame(headless), TABLES);
await headless.close();

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function showPicture(line: string): Promise<void> {
  const { files, text } = await user.command(channel, line);
  if (files.length === 0) throw new Error(`/${line} gave no picture: ${text}`);
}

async function measureOnce() {
  const board = await timed(async () => {
    await bot.launch().logged(/Connected to Discord/);
    await showPicture('game board');
  });
  const puzzle = await timed(() => showPicture('cartagena puzzle'));
  const panel = await timed(() => showPicture('game turn'));
  const laterPuzzle = await timed(() => showPicture('cartagena puzzle'));
  const rules = await timed(() => showPicture('game rules'));
  await bot.kill('SIGTERM');
  const began = performance.now();
  const bareBot = await startBareBot(discord);
  await user.command(channel, 'game board');
  const bare = performance.now() - began;
  bareBot.kill();
  await once(bareBot, 'close');
  return { board, puzzle, laterPuzzle, panel, rules, bare };
}

const runs: Awaited<ReturnType<typeof measureOnce>>[] = [];
for (const _ of range(STARTS)) runs.push(await measureOnce());
await running.close();

const median = (name: keyof (typeof runs)[number]) =>
  Math.round(
    percentile(
      runs.map((run) => run[name]),
      0.5,
    ),
  );
const ratio = median('board') / median('bare');
console.log(`The first board: ${median('board')} ms, and a bare bot's first reply: ${median('bare')} ms`);
console.log(`That is ×${ratio.toFixed(1)} (within 2 times: ${holds(ratio <= 2)})`);
console.log(`The first puzzle: ${median('puzzle')} ms, and the second: ${median('laterPuzzle')} ms`);
console.log(`The first turn's panel: ${median('panel')} ms, and the first rules: ${median('rules')} ms`);
