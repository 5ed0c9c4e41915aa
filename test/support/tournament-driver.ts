import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_MODULES } from '../../commands/catalog.js';
import type { Channel, Message, User } from '../stand-in/index.js';
import { replayRecord } from './audit.js';
import { GameDriver, type GameDriverOptions } from './game-driver.js';

export interface TournamentDriverOptions extends Pick<GameDriverOptions, 'chance' | 'awaitReply'> {
  readonly channel: Channel;
  readonly organiser: User;
  readonly players: User[];
  /** The options of `/tournament new`, but for its name and size. */
  readonly options: Record<string, string | number | boolean>;
  /** Joins, and never makes a move. */
  readonly vanisher?: User;
}

const round = (points: number) => Math.round(points * 100) / 100;

/** Plays for everyone in a tournament, in whichever threads the bot calls them to. */
export class TournamentDriver {
  readonly games: GameDriver[] = [];
  readonly #sender: GameDriver;

  constructor(private readonly options: TournamentDriverOptions) {
    this.#sender = this.#driverIn(options.channel);
  }

  get podium(): Message | undefined {
    return this.options.channel.posts.find(({ text }) => /^🏆 .*(wins|share the title)/.test(text));
  }

  /** The latest that the channel has been told of. */
  get round(): number {
    return this.options.channel.posts.filter(({ text }) => /: round \d+ of \d+ begins/.test(text)).length;
  }

  /** Rises whenever anything happens. */
  get #activity(): number {
    return this.options.channel.threads.reduce((sum, { posts }) => sum + posts.length, this.round);
  }

  #driverIn(channel: Channel): GameDriver {
    const { players, options, chance, awaitReply } = this.options;
    const game = options.game === 'jamaica' || options.game === 'tortuga' ? 'cartagena' : 'voyage';
    return new GameDriver({ channel, players, game, chance, awaitReply });
  }

  async signUp(): Promise<void> {
    const { organiser, players, options } = this.options;
    const values = { ...options, name: 'Cup', players: players.length };
    await this.#sender.repeatUntilAnswered(organiser, { line: 'tournament new', values });
    for (const player of players) await this.#sender.repeatUntilAnswered(player, { line: 'tournament join' });
  }

  /** Plays until the podium is posted, or nothing has happened for `stallTimeout()` milliseconds. */
  async play(stallTimeout: () => number): Promise<void> {
    let last = { activity: -1, at: 0 };
    const isOver = () => this.podium !== undefined || Date.now() - last.at > stallTimeout();
    const playing = [];
    do {
      if (this.#activity > last.activity || stallTimeout() === Infinity)
        last = { activity: this.#activity, at: Date.now() };
      for (const thread of this.options.channel.threads.slice(this.games.length)) {
        this.games.push(this.#driverIn(thread));
        playing.push(this.#playGame(this.games.at(-1), isOver));
      }
      await sleep(100);
    } while (!isOver());
    await Promise.all(playing);
  }

  async #playGame(game: GameDriver, isOver: () => boolean): Promise<void> {
    while (!isOver() && !game.result) {
      const mover = game.currentTurnPost?.mentioned[0];
      await (mover && mover !== this.options.vanisher?.id ? game.step() : sleep(100));
    }
  }

  /** By name: the points that the games' own records give. It shares no code with the standings. */
  async #pointsByRecords(): Promise<Map<string, number>> {
    const { organiser, players, options, vanisher } = this.options;
    const totals = new Map(players.map(({ name }) => [name, 0]));
    for (const driver of this.games) {
      const record = JSON.parse(
        `${(await driver.repeatUntilAnswered(organiser, { line: 'game export' })).files[0].data}`,
      );
      if (options.format === 'round-robin' && record.players.includes(vanisher?.name)) continue;
      const { game } = GAME_MODULES.find((each) => each.game.id === record.game);
      const places = game
        .places(replayRecord(record).view)
        .map((place, seat) => (record.players[seat] === vanisher?.name ? 9 : place));
      for (const [seat, name] of record.players.entries()) {
        const count = (isCounted) => places.filter(isCounted).length;
        const beaten =
          count((place) => place > places[seat]) + (count((place) => place === places[seat]) - 1) / 2;
        totals.set(name, totals.get(name) + beaten / (places.length - 1));
      }
    }
    return totals;
  }

  /** For a tournament with no byes. Gives each way in which what was shown departs from what was played. */
  async faults(): Promise<string[]> {
    const { channel, organiser } = this.options;
    if (!this.podium) {
      const waiting = [channel, ...this.games.filter(({ result }) => !result).map((game) => game.channel)];
      const lastPosts = waiting.map(({ name, posts }) => `${name}: ${JSON.stringify(posts.at(-1)?.text)}`);
      return [`no podium, in round ${this.round}, with ${this.games.length} games. ${lastPosts.join('; ')}`];
    }
    const faults = [];
    const tables = channel.threads.map(({ name }) => name.split(' · ').slice(1).join());
    if (new Set(tables).size < tables.length) faults.push(`a game has two threads: ${tables.join('; ')}`);
    for (const { name, posts } of channel.threads)
      if (posts.filter(({ text }) => text.includes('this is your game')).length !== 1)
        faults.push(`${name} was not opened once`);
    const texts = channel.posts.map(({ text }) => text);
    if (new Set(texts).size < texts.length) faults.push('a message was posted twice');

    const pages = [await this.#sender.repeatUntilAnswered(organiser, { line: 'tournament standings' })];
    while (pages.at(-1).buttons.some(({ label }) => label === 'Next ▶'))
      pages.push(await this.#sender.repeatUntilAnswered(organiser, { button: 'Next ▶' }, pages.at(-1)));
    // Either message may also say that its picture was refused.
    const rowsOf = (text: string) => text.match(/^(### |`\d+\.`).*/gm)?.join('\n');
    const inChannel = rowsOf(texts.findLast((text) => /^`1\.`/m.test(text)) ?? '');
    if (inChannel !== rowsOf(pages[0].text))
      faults.push(`the channel’s standings are out of date: ${inChannel}`);
    const shown = pages.map(({ text }) => text).join('\n');
    const totals = await this.#pointsByRecords();
    for (const [name, points] of totals)
      if (!shown.includes(` ${name} · **${round(points)}**`))
        faults.push(`${name} has ${points} by the records, but: ${shown}`);
    const champion = /🥇 (.+?) ·/.exec(this.podium.text)?.[1];
    if (round(totals.get(champion)) !== round(Math.max(...totals.values())))
      faults.push(`${champion} has not the most points`);
    return faults;
  }
}
