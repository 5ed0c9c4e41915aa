import { type Chance, seededChance } from '../../src/games/chance.js';
import type { WrittenRecord } from '../../src/games/record.js';
import { at } from '../../src/lists.js';
import type { Channel, Interaction, Message, Outcome, User, Values } from '../stand-in/index.js';
import {
  chooseCartagenaMove,
  chooseVoyageMove,
  type Input,
  type InputStyle,
  type Move,
} from './choose-move.js';
import { until } from './until.js';

/** A move that a player sent. It is `unknown` if the player was never told whether it was saved. */
export interface Attempt {
  readonly actions: string[];
  readonly verdict: 'confirmed' | 'refused' | 'unknown';
}

export interface GameDriverOptions {
  readonly channel: Channel;
  readonly players: User[];
  readonly game: 'cartagena' | 'voyage';
  /** The options of `new`. */
  readonly options?: Values;
  readonly style?: InputStyle;
  readonly chance?: Chance;
  /** Gives the reply. Null means that Discord reported a failure, and undefined that no reply will come. */
  readonly awaitReply?: <T extends Outcome>(interaction: Interaction<T>) => Promise<T | null | undefined>;
}

const SAVED = /This turn —|\*On offer\*|✅|That is saved|^Next: |You have won/m;
const TRY_AGAIN = /storage|still working/;

class NoReply extends Error {}

const isQuick = ({ custom_id }: Message['buttons'][number]) => custom_id?.startsWith('quick:');
const isPanel = (message: Message) =>
  message.controls.some(({ custom_id }) => custom_id?.startsWith('play:'));

/** The turn that a message in the channel opens, counting from 0. */
export function turnNumber(message: Message): number | undefined {
  const digits = message.buttons
    .map(({ custom_id }) => /^turn:\w+:(\d+):/.exec(custom_id ?? '')?.[1])
    .find(Boolean);
  return digits === undefined ? undefined : Number(digits);
}

/** Plays for the people at a table. They use only what the bot shows them, and wait for each turn post. */
export class GameDriver {
  readonly channel: Channel;
  readonly players: User[];
  readonly attempts: Attempt[] = [];
  readonly unexpectedReplies: string[] = [];
  readonly #options: Required<GameDriverOptions>;
  #playedPost: Message | undefined;
  #triedPost: Message | undefined;
  /** The panel that the player has open, and the turn post that it belongs to. */
  #open: { panel: Message; turnPost: Message } | undefined;

  constructor(options: GameDriverOptions) {
    this.#options = {
      options: {},
      style: 'buttons',
      chance: seededChance(1),
      awaitReply: ({ outcome }) => outcome,
      ...options,
    };
    this.channel = options.channel;
    this.players = options.players;
  }

  /** As they were posted, before any of them was shrunk. */
  get turnPosts(): Message[] {
    return this.channel.posts
      .map(({ asPosted }) => asPosted)
      .filter((post) => turnNumber(post) !== undefined);
  }

  /** How many actions its players have tried, with that verdict. */
  count(verdict: Attempt['verdict']): number {
    return this.attempts.filter((attempt) => attempt.verdict === verdict).flatMap(({ actions }) => actions)
      .length;
  }

  get result(): Message | undefined {
    return this.channel.posts.find(({ text }) => /🏆.* wins!/.test(text));
  }

  /** The latest turn post, unless its turn has been played. */
  get currentTurnPost(): Message | undefined {
    const last = this.turnPosts.at(-1);
    return last === this.#playedPost ? undefined : last;
  }

  /** Waits to see whose turn it is. */
  async mover(): Promise<User> {
    const { mentioned } = await until('a turn to open', () => this.currentTurnPost);
    const mover = this.players.find(({ id }) => id === mentioned[0]);
    if (!mover) throw new Error('The turn post mentions none of the players');
    return mover;
  }

  /** Starts the game, and waits for its first turn. */
  async begin(): Promise<this> {
    await this.start();
    await this.mover();
    return this;
  }

  /** Opens the table, seats everyone and starts the game. */
  async start(lobbyTimeout?: number): Promise<void> {
    const { channel, players, game, options, style } = this.#options;
    const maker = at(players, 0);
    await this.repeatUntilAnswered(maker, { line: `${game} new`, values: options });
    const lobby = await until(
      'the lobby',
      () => channel.posts.findLast(({ buttons }) => buttons.length > 0),
      lobbyTimeout,
    );
    const inputFor = (word: string) =>
      style === 'buttons' ? { button: word } : { line: `game ${word.toLowerCase()}` };
    for (const guest of players.slice(1)) await this.repeatUntilAnswered(guest, inputFor('Join'), lobby);
    await this.repeatUntilAnswered(maker, inputFor('Start'), lobby.snapshot());
  }

  /** Makes one move, or finds out that the turn has passed. */
  async step(): Promise<void> {
    const turnPost = await until('a turn to open', () => this.currentTurnPost);
    const user = await this.mover();
    const panel = this.#open?.turnPost === turnPost ? this.#open.panel : undefined;
    try {
      await this.#move(user, turnPost, panel);
    } catch (error) {
      if (!(error instanceof NoReply)) throw error;
    }
  }

  /** Plays until `shouldStop` gives true or someone wins. */
  async play(shouldStop = () => false): Promise<void> {
    while (!shouldStop()) {
      await until('a turn or a winner', () => this.currentTurnPost ?? this.result);
      if (this.result) return;
      await this.step();
    }
  }

  /** Plays that many whole turns. */
  async playTurns(count: number): Promise<void> {
    for (let turn = 0; turn < count && !this.result; turn++) {
      const turnPost = await until('a turn or a winner', () => this.currentTurnPost ?? this.result);
      await this.play(() => this.#playedPost === turnPost);
    }
  }

  /** The game's record, by `/game export`. A game that is still running is cancelled first. */
  async record(): Promise<WrittenRecord> {
    const maker = at(this.players, 0);
    // A rated game is cancelled only once every player has asked.
    for (const player of this.players) {
      const question = await this.repeatUntilAnswered(player, { line: 'game cancel' });
      if (!question.buttons.some(({ label }) => label === 'Cancel the game')) break;
      await this.repeatUntilAnswered(player, { button: 'Cancel the game' }, question);
    }
    const { files } = await this.repeatUntilAnswered(maker, { line: 'game export' });
    return JSON.parse(`${at(files, 0).data}`);
  }

  /** Only for an input that is safe to send twice. */
  async repeatUntilAnswered(user: User, input: Input, message?: Message): Promise<Message> {
    return until(
      'an answer',
      async () => {
        const reply = await this.#send(user, input, message);
        return reply && !TRY_AGAIN.test(reply.text) && reply;
      },
      180_000,
    );
  }

  async #move(user: User, turnPost: Message, open: Message | undefined): Promise<void> {
    const { game, style, chance, awaitReply } = this.#options;
    const isOnePress = style === 'buttons' && this.#triedPost !== turnPost && turnPost.buttons.some(isQuick);
    this.#triedPost = turnPost;
    const opening = style === 'buttons' ? { button: 'Take your turn' } : { line: 'game turn' };
    let panel = open ?? (isOnePress ? turnPost : await this.#sendExpectingReply(user, opening, turnPost));
    if (panel !== turnPost && !isPanel(panel)) {
      if (/not your turn|is over/.test(panel.text)) this.#playedPost = turnPost;
      else this.unexpectedReplies.push(panel.text);
      return;
    }
    // A player who gets no reply tries the same panel again, whether or not the move was saved.
    this.#open = { panel, turnPost };

    const suggestions = async (line: string, option: string) => {
      await user.waitBeforeTap();
      const choices = await awaitReply(user.sendTyping(this.channel, line, option));
      if (!choices) throw new NoReply();
      return choices;
    };
    let { input, actions } = await (game === 'cartagena' ? chooseCartagenaMove : chooseVoyageMove)({
      panel,
      style,
      chance,
      suggestions,
    });
    if (game === 'cartagena' && style === 'buttons' && needsConfirming(panel, { input, actions })) {
      panel = await this.#sendExpectingReply(user, input, panel);
      input = { button: 'Confirm' };
      if (!panel.buttons.some(({ label }) => label === 'Confirm')) return this.#noteUnexpected(panel);
    }
    const reply = await this.#send(user, input, panel);
    const verdict = verdictOf(reply);
    const die = verdict === 'confirmed' && reply && [...reply.text.matchAll(/🎲\s(\d)/g)].at(-1)?.[1];
    this.attempts.push({
      actions: actions.map((action) => (action === 'roll' && die ? `roll ${die}` : action)),
      verdict,
    });
    if (!reply) return;
    if (verdict !== 'confirmed' || /could not show/.test(reply.text)) this.#noteUnexpected(reply);
    else if (isPanel(reply)) this.#open = { panel: reply, turnPost };
    else this.#playedPost = turnPost;
  }

  #noteUnexpected({ text }: Message) {
    this.unexpectedReplies.push(text);
    this.#open = undefined;
  }

  async #sendExpectingReply(user: User, input: Input, message: Message): Promise<Message> {
    const reply = await this.#send(user, input, message);
    if (!reply) throw new NoReply();
    return reply;
  }

  async #send(user: User, input: Input, message?: Message): Promise<Message | null | undefined> {
    await user.waitBeforeTap();
    const reply = await this.#options.awaitReply(this.#interact(user, input, message));
    return reply ? reply.snapshot() : reply;
  }

  #interact(user: User, input: Input, message?: Message): Interaction {
    if ('line' in input) return user.sendCommand(this.channel, input.line, input.values);
    if (!message) throw new Error('A press or a pick needs the message that has the control');
    return 'button' in input ? user.sendPress(message, input.button) : user.sendPick(message, input.option);
  }
}

/** The bot only previews a move that ends the turn, so the player must confirm it. */
function needsConfirming({ text }: Message, { input, actions }: Move): boolean {
  return (
    actions.includes('end') ||
    /Action\s3\sof/.test(text) ||
    ('button' in input && /🏆/.test(`${input.button}`))
  );
}

function verdictOf(reply: Message | null | undefined): Attempt['verdict'] {
  if (reply === undefined || /cannot tell/.test(reply?.text ?? '')) return 'unknown';
  return reply && SAVED.test(reply.text) && !/^⚠️ (?!I cannot post)/m.test(reply.text)
    ? 'confirmed'
    : 'refused';
}
