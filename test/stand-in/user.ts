import { setTimeout as sleep } from 'node:timers/promises';
import { type Answers, Form } from './form.js';
import { Interaction, type Outcome, TYPE } from './interaction.js';
import type { Message } from './message.js';
import type { Choice, Command, CommandPart, InteractionData, MenuOption, OptionValue } from './payloads.js';
import { Channel, snowflake } from './places.js';
import type { DiscordState } from './state.js';

export type Values = Record<string, string | number | boolean | User | Channel>;
type TextPattern = string | RegExp;

const OPTION = { string: 3, integer: 4, boolean: 5, user: 6, channel: 7 };
const REPLY_TIMEOUT = 60_000;
const MAX_ATTEMPTS = 4;
/** The shortest time between two taps by one person, in milliseconds. */
const TAP_INTERVAL = 55;

const matches = (wanted: TextPattern, text = '') =>
  typeof wanted === 'string' ? text === wanted : wanted.test(text);

function assertClientAllows(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Error(`Discord's client would not send this: ${problem}`);
}

function checkValue(
  { name, type = 0, choices, min_value = -Infinity, max_value = Infinity, channel_types }: CommandPart,
  value: unknown,
) {
  const isRightType = {
    [OPTION.string]: typeof value === 'string' && value !== '',
    [OPTION.integer]:
      typeof value === 'number' && Number.isInteger(value) && value >= min_value && value <= max_value,
    [OPTION.boolean]: typeof value === 'boolean',
    [OPTION.user]: value instanceof User,
    [OPTION.channel]:
      value instanceof Channel && (channel_types?.some((each) => each === value.type) ?? true),
  }[type];
  assertClientAllows(
    isRightType && (choices?.some((choice) => choice.value === value) ?? true),
    `${name} cannot be ${value}`,
  );
}

/** What an interaction says of the users and channels among these values, if there are any. */
function resolve(values: unknown[]) {
  const named = values.filter((value) => value instanceof User);
  const picked = values.filter((value) => value instanceof Channel);
  if (named.length + picked.length === 0) return undefined;
  return {
    channels: Object.fromEntries(picked.map((each) => [each.id, each])),
    users: Object.fromEntries(named.map((user) => [user.id, user])),
    members: Object.fromEntries(named.map(({ id, nick }) => [id, { nick }])),
  };
}

/**
 * A user, who can do only what Discord's client allows. `command`, `press` and `pick` return the bot's
 * reply, and try again if the interaction fails. The `send…` forms try once.
 */
export class User {
  readonly id = snowflake();
  readonly dm: Channel = new Channel({ recipient: this });
  locale = 'en-US';
  nick: string | null = null;
  isModerator = false;
  managesServer = false;
  /** Whether the user has the staff role of every server. */
  isStaff = false;
  dmsOpen = true;
  isBot = false;
  #nextTapAt = 0;

  constructor(
    private readonly state: DiscordState,
    readonly name: string,
  ) {}

  /** `line` is a whole command, such as `play` or `cartagena new`. */
  command(channel: Channel, line: string, values: Values = {}): Promise<Message> {
    return this.#sendUntilAnswered(() => this.sendCommand(channel, line, values));
  }

  /** Picks a command from another member's Apps menu, by the name that this user's client shows. */
  useApp(channel: Channel, label: string, target: User): Promise<Message> {
    this.#requireAccess(channel);
    const { id, name } = this.#offered(
      channel,
      label,
      (each) => each.type === 2 && (each.name_localizations?.[this.locale] ?? each.name) === label,
    );
    const data = { id, name, type: 2, target_id: target.id, resolved: resolve([target]) };
    return this.#sendUntilAnswered(() => new Interaction(this.state, this, channel, TYPE.command, data));
  }

  /** The choices offered while typing `typed` into the option `focused`. */
  suggestions(channel: Channel, line: string, focused: string, typed = '', values: Values = {}) {
    return this.#sendUntilAnswered(() => this.sendTyping(channel, line, focused, typed, values));
  }

  press(message: Message, label: TextPattern): Promise<Message> {
    return this.#sendUntilAnswered(() => this.sendPress(message, label));
  }

  /** Picks the first option, of any of the message's menus, whose label or value is the one wanted. */
  pick(message: Message, option: TextPattern): Promise<Message> {
    return this.#sendUntilAnswered(() => this.sendPick(message, option));
  }

  /** Presses a button that opens a form. */
  async openForm(message: Message, label: TextPattern): Promise<Form> {
    const outcome: Outcome = await this.press(message, label);
    if (outcome instanceof Form) return outcome;
    throw new Error(`${label} opened no form. The reply is: ${outcome.text}`);
  }

  submit(form: Form, answers: Answers = {}): Promise<Message> {
    return this.#sendUntilAnswered(() => this.sendSubmit(form, answers));
  }

  sendSubmit(form: Form, answers: Answers = {}): Interaction {
    assertClientAllows(form.viewer === this, `${this.name} cannot see the form`);
    this.#requireAccess(form.channel);
    const { components, picked, problems } = form.fill(answers);
    assertClientAllows(problems.length === 0, problems.join('; '));
    const data = { custom_id: form.body.custom_id, components, resolved: resolve(picked) };
    return new Interaction(this.state, this, form.channel, TYPE.submit, data, form.source);
  }

  sendCommand(channel: Channel, line: string, values: Values = {}): Interaction {
    return new Interaction(this.state, this, channel, TYPE.command, this.#commandData(channel, line, values));
  }

  sendTyping(
    channel: Channel,
    line: string,
    focused: string,
    typed = '',
    values: Values = {},
  ): Interaction<Choice[]> {
    const data = this.#commandData(channel, line, values, { name: focused, value: typed });
    return new Interaction(this.state, this, channel, TYPE.autocomplete, data);
  }

  sendPress(message: Message, label: TextPattern): Interaction {
    const button = message.buttons.find(
      (each) => each.custom_id && !each.disabled && matches(label, each.label),
    );
    assertClientAllows(button, `there is no button ${label} to press on ${JSON.stringify(message.texts)}`);
    return this.#useControl(message, { component_type: 2, custom_id: button.custom_id });
  }

  sendPick(message: Message, wanted: TextPattern): Interaction {
    const isWanted = ({ label, value }: MenuOption) => matches(wanted, label) || matches(wanted, value);
    const menu = message.menus.find(({ disabled, options }) => !disabled && options.some(isWanted));
    const option = menu?.options.find(isWanted);
    assertClientAllows(
      menu && option,
      `there is no option ${wanted} to pick on ${JSON.stringify(message.texts)}`,
    );
    const values = [option.value];
    return this.#useControl(message, { component_type: 3, custom_id: menu.custom_id, values });
  }

  /** Waits until a person could tap again. */
  async waitBeforeTap() {
    if (this.#nextTapAt > Date.now()) await sleep(this.#nextTapAt - Date.now());
    this.#nextTapAt = Date.now() + TAP_INTERVAL;
  }

  toJSON() {
    const username = this.name.toLowerCase().replace(/\W/g, '') || `user${this.id.slice(-4)}`;
    return {
      id: this.id,
      username,
      global_name: this.name,
      discriminator: '0',
      avatar: null,
      ...(this.isBot && { bot: true }),
    };
  }

  #requireAccess(channel: Channel) {
    assertClientAllows(
      !channel.deleted && (channel.recipient ?? this) === this,
      `${this.name} cannot see the channel`,
    );
    assertClientAllows(
      !channel.server || channel.server.hasBot || channel.server.hasCommandsAlone,
      'the bot is not in the server',
    );
    assertClientAllows(!channel.locked, 'the thread is locked');
    // The client reopens an archived thread before it sends anything there.
    channel.archived = false;
  }

  /** `message` may be a snapshot, like a screen that does not show the latest edit yet. */
  #useControl(message: Message, data: InteractionData): Interaction {
    const live = message.channel.messages.find(({ id }) => id === message.id);
    assertClientAllows(
      live && !live.deleted && (live.viewer ?? this) === this,
      `${this.name} cannot see the message`,
    );
    this.#requireAccess(live.channel);
    return new Interaction(this.state, this, live.channel, TYPE.control, data, live);
  }

  #offered(channel: Channel, label: string, isWanted: (command: Command) => boolean): Command {
    const command = this.state.commands.find(isWanted);
    assertClientAllows(command, `${label} is not registered`);
    assertClientAllows(
      command.contexts?.includes(channel.server ? 0 : 1) ?? true,
      `${label} is not offered here`,
    );
    return command;
  }

  #commandData(channel: Channel, line: string, values: Values, typing?: { name: string; value: string }) {
    this.#requireAccess(channel);
    const [name = '', subname = ''] = line.split(' ');
    const command = this.#offered(channel, `/${line}`, (each) => each.type !== 2 && each.name === name);
    const isAlone = !subname && !command.options?.length;
    const subcommand = isAlone ? command : command.options?.find((each) => each.name === subname);
    assertClientAllows(subcommand, `/${line} is not registered`);
    const defined = subcommand.options ?? [];
    const definition = (key: string) => defined.find((each) => each.name === key);

    const options = Object.entries(values).map(([key, value]): OptionValue => {
      const option = definition(key);
      assertClientAllows(option, `/${line} has no option ${key}`);
      checkValue(option, value);
      return { name: key, type: option.type, value: typeof value === 'object' ? value.id : value };
    });
    if (typing) {
      const option = definition(typing.name);
      assertClientAllows(option?.autocomplete, `${typing.name} has no autocomplete`);
      // What is being typed comes as text, even for a number.
      options.push({ ...typing, type: option.type, focused: true });
    } else {
      for (const each of defined)
        assertClientAllows(!each.required || each.name in values, `${each.name} is required`);
    }
    return {
      id: command.id,
      name,
      type: 1,
      ...(!isAlone && { options: [{ name: subname, type: 1, options }] }),
      resolved: resolve(Object.values(values)),
    };
  }

  async #sendUntilAnswered<T extends Outcome>(send: () => Interaction<T>): Promise<T> {
    for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
      await this.waitBeforeTap();
      let timer: NodeJS.Timeout | undefined;
      const timeout = new Promise<never>((_, reject) => {
        const error = new Error('The bot acknowledged, and never replied');
        timer = setTimeout(() => this.state.isClosed || reject(error), REPLY_TIMEOUT);
      });
      const outcome = await Promise.race([send().outcome, timeout]).finally(() => clearTimeout(timer));
      if (outcome) return outcome;
    }
    throw new Error(`The bot did not respond in ${MAX_ATTEMPTS} tries`);
  }
}
