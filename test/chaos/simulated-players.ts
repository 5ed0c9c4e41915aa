import { setTimeout as sleep } from 'node:timers/promises';
import { type Chance, pick } from '../../src/games/chance.js';
import { range } from '../../src/lists.js';
import type { Discord, Interaction, Message, Server } from '../stand-in/index.js';
import { TYPE } from '../stand-in/interaction.js';
import type { BotProcess } from '../support/bot-process.js';
import { GameDriver } from '../support/game-driver.js';
import { TournamentDriver } from '../support/tournament-driver.js';

const GAMES = [
  ['cartagena', { mode: 'jamaica' }],
  ['voyage', { variant: 'cargo' }],
  ['cartagena', { mode: 'tortuga' }],
  ['voyage', { variant: 'wind' }],
  ['cartagena', { mode: 'jamaica' }],
  ['voyage', { variant: 'expedition' }],
  ['voyage', { variant: 'race' }],
] as const;
const NAMES = ['Blue', 'Red', 'Yellow', 'Green'];
const PERCENT_REPEATED = 5;
/** At one table in so many, every DM to one player fails. */
const TABLES_PER_FAILING_DM = 4;
const LONGEST_PAUSE = 300;
const LONGEST_WAIT_FOR_A_REPLY = 90_000;
/** A bot that keeps being killed can take minutes to get to a new table. */
const LONGEST_WAIT_FOR_A_LOBBY = 300_000;

/** The players of every table. They wait for each turn post, so a lost post stalls the table. */
export class SimulatedPlayers {
  readonly drivers: GameDriver[] = [];
  readonly #servers: Server[];
  #playing: Promise<GameDriver | null>[] = [];
  /** Set after the last kill. */
  #stallTimeout: number | undefined;

  constructor(
    private readonly discord: Discord,
    private readonly bots: BotProcess[],
    private readonly chance: Chance,
  ) {
    this.#servers = bots.map((_, shard) => discord.addServer(`Harbour ${shard}`, shard));
    // Thousands of pictures would fill the memory, and only records are read.
    discord.on('shown', ({ files }: Message) => {
      for (const file of files) if (!file.name.endsWith('.json')) Object.assign(file, { data: null });
    });
  }

  /** The actions confirmed so far, on one shard or on all. */
  confirmed(shard?: number): number {
    return this.drivers
      .filter(({ channel }) => shard === undefined || channel.server === this.#servers[shard])
      .reduce((sum, driver) => sum + driver.count('confirmed'), 0);
  }

  /** Starts that many games. Whenever one is won, another takes its place. */
  async start(tables: number): Promise<void> {
    const drivers = await Promise.all(range(tables).map(() => this.#open()));
    await Promise.all(drivers.map((driver) => driver.mover()));
    this.#playing = drivers.map((driver) => this.#play(driver));
  }

  /** A tournament on the first shard, with players of its own. */
  newTournament(
    size: number,
    options: Record<string, string | number | boolean>,
    hasVanisher = false,
  ): TournamentDriver {
    const players = range(size).map((index) => this.discord.addUser(`Sailor ${index + 1}`));
    return new TournamentDriver({
      channel: this.#servers[0].addChannel('cup'),
      organiser: this.discord.addUser('Organiser'),
      players,
      options,
      vanisher: hasVanisher ? players[0] : undefined,
      chance: this.chance,
      awaitReply: (interaction) => this.#awaitReply(interaction, 0),
    });
  }

  /** Waits until a shard has confirmed `count` more actions, but at most `timeout` milliseconds. */
  async waitForActions(shard: number, count: number, timeout: number): Promise<void> {
    const [target, deadline] = [this.confirmed(shard) + count, Date.now() + timeout];
    while (this.confirmed(shard) < target && Date.now() < deadline) await sleep(50);
  }

  /** Plays one more round at every table, and gives the tables that stalled. */
  async finish(stallTimeout: number): Promise<GameDriver[]> {
    this.#stallTimeout = stallTimeout;
    return (await Promise.all(this.#playing)).filter(Boolean);
  }

  async #open(): Promise<GameDriver> {
    const number = this.drivers.length;
    const shard = number % this.bots.length;
    const [game, options] = GAMES[number % GAMES.length];
    const driver = new GameDriver({
      channel: this.#servers[shard].addChannel(`table-${number}`),
      players: NAMES.slice(0, 2 + this.chance.below(3)).map((name) => this.discord.addUser(name)),
      game,
      options,
      style: this.chance.below(3) === 0 ? 'commands' : 'buttons',
      chance: this.chance,
      awaitReply: (interaction) => this.#awaitReply(interaction, shard),
    });
    this.drivers.push(driver);
    if (number % TABLES_PER_FAILING_DM === 0) {
      const failure = pick(['40003', '500', 'long-429'] as const, this.chance);
      this.discord.faults.fail({ route: 'post', channel: driver.players[0].dm }, failure, Infinity);
    }
    await driver.start(LONGEST_WAIT_FOR_A_LOBBY);
    return driver;
  }

  /** Gives the driver if its table stalled. */
  async #play(first: GameDriver): Promise<GameDriver | null> {
    let driver = first;
    let lastRound: { turns: number; movedAt: number; goal: number } | undefined;
    for (;;) {
      const turns = driver.turnPosts.length;
      if (this.#stallTimeout !== undefined) {
        lastRound ??= { turns, movedAt: Date.now(), goal: turns + driver.players.length };
        if (turns > lastRound.turns) Object.assign(lastRound, { turns, movedAt: Date.now() });
        if (driver.result || turns >= lastRound.goal) return null;
        if (Date.now() - lastRound.movedAt > this.#stallTimeout) return driver;
      }
      if (driver.result) driver = await this.#open();
      else if (driver.currentTurnPost) await driver.step();
      await sleep(50 + this.chance.below(LONGEST_PAUSE));
    }
  }

  async #awaitReply(interaction: Interaction, shard: number) {
    const isRepeated = interaction.type !== TYPE.autocomplete && this.chance.below(100) < PERCENT_REPEATED;
    if (isRepeated) interaction.deliver();
    // No reply will come from a bot that has died, though its last request may still be on the way.
    const { exited } = this.bots[shard];
    const afterExit = exited
      .then(() => sleep(500))
      .then(() => (interaction.acknowledgedAfter === undefined ? interaction.outcome : undefined));
    const timeout = sleep(LONGEST_WAIT_FOR_A_REPLY, undefined, { ref: false });
    const reply = await Promise.race([interaction.outcome, afterExit, timeout]);
    // One copy of a repeated interaction may be told "not saved" while the other is saved.
    return isRepeated && /Not saved/.test(reply?.text) ? undefined : reply;
  }
}
