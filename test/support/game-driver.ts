import { type Chance, seededChance } from '../../src/games/chance.js';
import type { Channel, Interaction, Message, User } from '../stand-in/index.js';
import { cartagenaMove, type Gesture, type Style, voyageMove } from './tactics.js';
import { until } from './until.js';

/** A move as its player saw it go. `unknown` was acknowledged and then never answered. */
export interface Attempt {
  readonly actions: string[];
  readonly verdict: 'confirmed' | 'refused' | 'unknown';
}

export interface GameDriverOptions {
  readonly channel: Channel;
  readonly players: User[];
  readonly game: 'cartagena' | 'voyage';
  /** The options of `new`. */
  readonly options?: object;
  readonly style?: Style;
  readonly chance?: Chance;
  /** Gives the reply, null if Discord said that the interaction failed, or undefined if none will come. */
  readonly hear?: (interaction: Interaction) => Promise<Message | null | undefined>;
}

const SAVED = /This turn —|✅|That is saved|^Next: |You have won/m;
const STORE_TROUBLE = /storage/;

class NoReply extends Error {}

const isPanel = (message: Message) =>
  message.controls.some(({ custom_id }) => custom_id?.startsWith('play:'));

/** The turn that a message in the channel opens, counting from 0. */
export function turnNumber(message: Message): number | undefined {
  const digits = message.buttons
    .map(({ custom_id }) => /^turn:\w+:(\d+):/.exec(custom_id)?.[1])
    .find(Boolean);
  return digits === undefined ? undefined : Number(digits);
}

/** People at a table, who play by what the bot shows them, and move only when the channel calls them. */
export class GameDriver {
  readonly channel: Channel;
  readonly players: User[];
  readonly attempts: Attempt[] = [];
  /** Replies that were not what a player would expect. */
  readonly surprises: string[] = [];
  readonly #options: Required<GameDriverOptions>;
  #answered: Message | undefined;
  #seen: Message | undefined;
  /** The panel that the player has open, and the call that they opened it for. */
  #open: { panel: Message; call: Message } | undefined;

  constructor(options: GameDriverOptions) {
    this.#options = {
      options: {},
      style: 'buttons',
      chance: seededChance(1),
      hear: ({ outcome }) => outcome,
      ...options,
    };
    this.channel = options.channel;
    this.players = options.players;
  }

  get turnPosts(): Message[] {
    return this.channel.messages.filter((message) => !message.viewer && turnNumber(message) !== undefined);
  }

  /** How many actions its players have tried, with that verdict. */
  count(verdict: Attempt['verdict']): number {
    return this.attempts.filter((attempt) => attempt.verdict === verdict).flatMap(({ actions }) => actions)
      .length;
  }

  get result(): Message | undefined {
    return this.channel.posts.find(({ text }) => /🏆.* wins!/.test(text));
  }

  /** The message that calls a player who has yet to finish their turn. */
  get call(): Message | undefined {
    const last = this.turnPosts.at(-1);
    return last === this.#answered ? undefined : last;
  }

  /** Waits to see whose turn it is. */
  async mover(): Promise<User> {
    const { mentioned } = await until('a turn to open', () => this.call);
    return this.players.find(({ id }) => id === mentioned[0]);
  }

  /** Opens the table, seats everyone and starts the game. */
  async begin(): Promise<this> {
    const { channel, players, game, options, style } = this.#options;
    const [maker, ...guests] = players;
    await this.insist(maker, { line: `${game} new`, values: options });
    const lobby = await until('the lobby', () => channel.posts.findLast(({ buttons }) => buttons.length > 0));
    const by = (word: string) =>
      style === 'buttons' ? { button: word } : { line: `game ${word.toLowerCase()}` };
    for (const guest of guests) await this.insist(guest, by('Join'), lobby);
    await this.insist(maker, by('Start'), lobby.snapshot());
    await this.mover();
    return this;
  }

  /** Makes one move, or finds out that the turn has passed. Needs a `call`. */
  async step(): Promise<void> {
    const { call } = this;
    const user = await this.mover();
    const panel = this.#open?.call === call ? this.#open.panel : undefined;
    try {
      await this.#move(user, call, panel);
    } catch (error) {
      if (!(error instanceof NoReply)) throw error;
    }
  }

  /** Plays until `isEnough`, or the win. */
  async play(isEnough = () => false): Promise<void> {
    while (!isEnough()) {
      await until('a turn or a winner', () => this.call ?? this.result);
      if (this.result) return;
      await this.step();
    }
  }

  /** Plays that many whole turns. */
  async playTurns(count: number): Promise<void> {
    for (let turn = 0; turn < count && !this.result; turn++) {
      const call = await until('a turn or a winner', () => this.call ?? this.result);
      await this.play(() => this.#answered === call);
    }
  }

  /** The game's record, by `/game export`. A game that is still running is cancelled first. */
  async record() {
    const [maker] = this.players;
    const question = await this.insist(maker, { line: 'game cancel' });
    if (question.buttons.length > 0) await this.insist(maker, { button: 'Cancel the game' }, question);
    const { files } = await this.insist(maker, { line: 'game export' });
    return JSON.parse(`${files[0].data}`);
  }

  /** Does something that is harmless to repeat, until the bot gives an answer. */
  async insist(user: User, gesture: Gesture, on?: Message): Promise<Message> {
    return until(
      'an answer',
      async () => {
        const reply = await this.#send(user, gesture, on);
        return reply && !STORE_TROUBLE.test(reply.text) && reply;
      },
      180_000,
    );
  }

  async #move(user: User, call: Message, open: Message | undefined): Promise<void> {
    const { game, style, chance, hear } = this.#options;
    const isOnePress = style === 'buttons' && this.#seen !== call && call.buttons.length > 1;
    this.#seen = call;
    const opening = style === 'buttons' ? { button: 'Take your turn' } : { line: 'game turn' };
    let panel = open ?? (isOnePress ? call : await this.#ask(user, opening, call));
    if (panel !== call && !isPanel(panel)) {
      if (/not your turn|is over/.test(panel.text)) this.#answered = call;
      else this.surprises.push(panel.text);
      return;
    }
    // A player who gets no reply tries the same panel again, whether or not the move stood.
    this.#open = { panel, call };

    const suggestions = async (line: string, option: string) => {
      await user.breathe();
      const choices = await hear(user.sendTyping(this.channel, line, option));
      if (!choices) throw new NoReply();
      return choices;
    };
    let { gesture, actions } = await (game === 'cartagena' ? cartagenaMove : voyageMove)({
      panel,
      style,
      chance,
      suggestions,
    });
    if (
      game === 'cartagena' &&
      style === 'buttons' &&
      ('button' in gesture || this.#mayEndTurn(panel, gesture))
    ) {
      panel = await this.#ask(user, gesture, panel);
      gesture = { button: 'Confirm' };
      if (!panel.buttons.some(({ label }) => label === 'Confirm')) return this.#surprised(panel);
    }
    const reply = await this.#send(user, gesture, panel);
    const verdict = verdictOf(reply);
    const die = verdict === 'confirmed' && [...reply.text.matchAll(/🎲\s(\d)/g)].at(-1)?.[1];
    this.attempts.push({
      actions: actions.map((action) => (action === 'roll' && die ? `roll ${die}` : action)),
      verdict,
    });
    if (!reply) return;
    if (verdict !== 'confirmed' || /could not show/.test(reply.text)) this.#surprised(reply);
    else if (isPanel(reply)) this.#open = { panel: reply, call };
    else this.#answered = call;
  }

  #surprised({ text }: Message) {
    this.surprises.push(text);
    this.#open = undefined;
  }

  /** Such a pick is only previewed, and must be confirmed. */
  #mayEndTurn({ text, menus }: Message, { option }): boolean {
    const { description } = menus.flatMap(({ options }) => options).find(({ label }) => label === option);
    return /Action\s3\sof/.test(text) || /wins the game/.test(description);
  }

  async #ask(user: User, gesture: Gesture, on: Message): Promise<Message> {
    const reply = await this.#send(user, gesture, on);
    if (!reply) throw new NoReply();
    return reply;
  }

  async #send(user: User, gesture: Gesture, on?: Message): Promise<Message | null | undefined> {
    await user.breathe();
    const interaction =
      'line' in gesture
        ? user.sendCommand(this.channel, gesture.line, JSON.parse(JSON.stringify(gesture.values ?? {})))
        : 'button' in gesture
          ? user.sendPress(on, gesture.button)
          : user.sendPick(on, gesture.option);
    const reply = await this.#options.hear(interaction);
    return reply ? reply.snapshot() : reply;
  }
}

function verdictOf(reply: Message | null | undefined): Attempt['verdict'] {
  if (reply === undefined || /cannot tell/.test(reply?.text)) return 'unknown';
  return reply && SAVED.test(reply.text) && !/^⚠️ (?!I cannot post)/m.test(reply.text)
    ? 'confirmed'
    : 'refused';
}
