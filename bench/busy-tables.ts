import { setTimeout as sleep } from 'node:timers/promises';
import { cartagena } from '../src/games/cartagena/index.js';
import { seededChance } from '../src/games/chance.js';
import { at, chunks, range } from '../src/lists.js';
import { awaitedPerson } from '../src/tables/table.js';
import type { Channel, Interaction, Message } from '../test/stand-in/index.js';
import { commandFor, type HeadlessApp, openHeadlessApp } from './headless-app.js';
import type { RunningBot } from './running-bot.js';

/** One table in this many has a `hard` player, who answers each turn. */
const COMPUTER_EVERY = 5;
const OPENED_AT_ONCE = 10;
/** The bot is taken to have sent everything once it has made no request for this long. */
const QUIET = 4000;

interface PlayedTurn {
  readonly interactions: Interaction[];
  readonly endedAt: number;
  /** The message that opens the next turn, once it has come. */
  board(): Message | undefined;
}

/** Many tables of Jamaica at a running bot, which are played in turn by slash commands. */
export class BusyTables {
  readonly #chance = seededChance(3);
  /** By channel: how many posts it will have when the boards of all its turns so far have come. */
  readonly #postsDue = new Map<Channel, number>();
  #played = 0;

  private constructor(
    private readonly running: RunningBot,
    /** Only reads the store, to find a legal move. */
    private readonly reader: HeadlessApp,
    private readonly channels: readonly Channel[],
    private readonly pause: number,
  ) {}

  /** `pause` is between a turn's two commands, in milliseconds. */
  static async open(running: RunningBot, count: number, pause: number): Promise<BusyTables> {
    const { discord, redis } = running;
    const servers = range(10).map((number) => discord.addServer(`Harbour ${number}`));
    const channels = range(count).map((number) =>
      at(servers, number % servers.length).addChannel(`table-${number}`),
    );
    async function start(channel: Channel) {
      const maker = discord.addUser('Player 1');
      await maker.command(channel, 'cartagena new');
      if (channels.indexOf(channel) % COMPUTER_EVERY)
        await discord.addUser('Player 2').command(channel, 'game join');
      else await maker.command(channel, 'game add-bot', { level: 'hard' });
      await maker.command(channel, 'game start');
    }
    for (const group of chunks(channels, OPENED_AT_ONCE)) await Promise.all(group.map(start));
    const tables = new BusyTables(running, await openHeadlessApp(redis.url), channels, pause);
    await tables.settle();
    for (const channel of channels) tables.#postsDue.set(channel, channel.posts.length);
    return tables;
  }

  /** A move, which is answered with the panel and its picture, and `end`. Null if the turn was not played. */
  async playTurn(): Promise<PlayedTurn | null> {
    const { discord } = this.running;
    const channel = at(this.channels, this.#played++ % this.channels.length);
    const table = await this.reader.table(channel.id);
    // The next table takes the place of one that has ended, so that the rate holds.
    if (table.status !== 'playing') return this.playTurn();
    if (!awaitedPerson(table)) return null;
    const { person, view } = await this.reader.mover(channel.id);
    const user = at(
      discord.users,
      discord.users.findIndex(({ id }) => id === person.id),
    );
    const { line, options } = commandFor(at(cartagena.plan(view, 'easy', this.#chance), 0));
    const move = user.sendCommand(channel, line, options);
    await sleep(this.pause);
    const [endedAt, end] = [discord.now(), user.sendCommand(channel, 'cartagena end')];
    const [, reply] = await Promise.all([move.outcome, end.outcome]);
    // Against the computer, the reply is the next turn's panel.
    if (!/Turn played|Action 1 of 3/.test(reply?.text ?? '')) return null;
    const index = this.#postsDue.get(channel) ?? 0;
    this.#postsDue.set(channel, index + 1);
    return { interactions: [move, end], endedAt, board: () => channel.posts[index] };
  }

  /** Waits until the bot has nothing more to send, and gives the time of its last message or edit. */
  async settle(): Promise<number> {
    const { discord } = this.running;
    const count = () => discord.calls.filter(({ route }) => route === 'post' || route === 'edit').length;
    let last = { count: count(), at: discord.now() };
    while (discord.now() - last.at < QUIET) {
      await sleep(250);
      if (count() > last.count) last = { count: count(), at: discord.now() };
    }
    return last.at;
  }

  close(): Promise<void> {
    return this.reader.close();
  }
}
