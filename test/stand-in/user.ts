import { setTimeout as sleep } from 'node:timers/promises';
import { Interaction, TYPE } from './interaction.js';
import type { Message } from './message.js';
import { Channel, snowflake } from './places.js';
import type { World } from './world.js';

type Values = Record<string, string | number | boolean | User>;
type Wanted = string | RegExp;

const OPTION = { string: 3, integer: 4, boolean: 5, user: 6 };
const REPLY_WITHIN = 60_000;
const TRIES = 4;
/** The quickest that anyone taps. */
const TAP_INTERVAL = 55;

const fits = (wanted: Wanted, text = '') =>
  typeof wanted === 'string' ? text === wanted : wanted.test(text);

function insist(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Error(`Discord's client would not send this: ${problem}`);
}

function checkValue({ name, type, choices, min_value = -Infinity, max_value = Infinity }, value) {
  const isRightType = {
    [OPTION.string]: typeof value === 'string' && value !== '',
    [OPTION.integer]: Number.isInteger(value) && value >= min_value && value <= max_value,
    [OPTION.boolean]: typeof value === 'boolean',
    [OPTION.user]: value instanceof User,
  }[type];
  insist(
    isRightType && (choices?.some((choice) => choice.value === value) ?? true),
    `${name} cannot be ${value}`,
  );
}

/**
 * Someone at Discord's client, who can do only what it would let them. `command`, `press` and `pick` give
 * the bot's reply, and try again if Discord says that the interaction failed. The `send…` forms try once.
 */
export class User {
  readonly id = snowflake();
  readonly dm: Channel = new Channel({ recipient: this });
  locale = 'en-US';
  nick: string | null = null;
  isModerator = false;
  dmsOpen = true;
  #freeAt = 0;

  constructor(
    private readonly world: World,
    readonly name: string,
  ) {}

  /** `line` is a command and its subcommand, such as `cartagena new`. */
  command(channel: Channel, line: string, values: Values = {}): Promise<Message> {
    return this.#answered(() => this.sendCommand(channel, line, values));
  }

  /** The choices offered while typing `typed` into the option `focused`. */
  suggestions(channel: Channel, line: string, focused: string, typed = '', values: Values = {}) {
    return this.#answered(() => this.sendTyping(channel, line, focused, typed, values));
  }

  press(message: Message, label: Wanted): Promise<Message> {
    return this.#answered(() => this.sendPress(message, label));
  }

  /** Picks the first option, of any of the message's menus, whose label or value is the one wanted. */
  pick(message: Message, option: Wanted): Promise<Message> {
    return this.#answered(() => this.sendPick(message, option));
  }

  sendCommand(channel: Channel, line: string, values: Values = {}): Interaction {
    return new Interaction(this.world, this, channel, TYPE.command, this.#typed(channel, line, values));
  }

  sendTyping(channel: Channel, line: string, focused: string, typed = '', values: Values = {}): Interaction {
    const data = this.#typed(channel, line, values, { name: focused, value: typed });
    return new Interaction(this.world, this, channel, TYPE.autocomplete, data);
  }

  sendPress(message: Message, label: Wanted): Interaction {
    const button = message.buttons.find(
      (each) => each.custom_id && !each.disabled && fits(label, each.label),
    );
    insist(button, `there is no button ${label} to press on ${JSON.stringify(message.words)}`);
    return this.#use(message, { component_type: 2, custom_id: button.custom_id });
  }

  sendPick(message: Message, wanted: Wanted): Interaction {
    const isWanted = ({ label, value }) => fits(wanted, label) || fits(wanted, value);
    const menu = message.menus.find(({ disabled, options }) => !disabled && options.some(isWanted));
    insist(menu, `there is no option ${wanted} to pick on ${JSON.stringify(message.words)}`);
    const values = [menu.options.find(isWanted).value];
    return this.#use(message, { component_type: 3, custom_id: menu.custom_id, values });
  }

  /** Waits until a person could tap again. */
  async breathe() {
    if (this.#freeAt > Date.now()) await sleep(this.#freeAt - Date.now());
    this.#freeAt = Date.now() + TAP_INTERVAL;
  }

  toJSON() {
    const username = this.name.toLowerCase().replace(/\W/g, '') || `user${this.id.slice(-4)}`;
    return { id: this.id, username, global_name: this.name, discriminator: '0', avatar: null };
  }

  #enter(channel: Channel) {
    insist(!channel.deleted && (channel.recipient ?? this) === this, `${this.name} cannot see the channel`);
    insist(channel.server?.hasBot ?? true, 'the bot is not in the server');
    insist(!channel.locked, 'the thread is locked');
    // The client reopens an archived thread before it sends anything there.
    channel.archived = false;
  }

  /** `message` may be a snapshot, as on a screen that has not caught up with an edit. */
  #use(message: Message, data: object): Interaction {
    const live = message.channel.messages.find(({ id }) => id === message.id);
    insist(!live.deleted && (live.viewer ?? this) === this, `${this.name} cannot see the message`);
    this.#enter(live.channel);
    return new Interaction(this.world, this, live.channel, TYPE.control, data, live);
  }

  #typed(channel: Channel, line: string, values: Values, typing?: { name: string; value: string }) {
    this.#enter(channel);
    const [name, subname] = line.split(' ');
    const command = this.world.commands.find((each) => each.name === name);
    const subcommand = command?.options.find((each) => each.name === subname);
    insist(subcommand, `/${line} is not registered`);
    insist(command.contexts?.includes(channel.server ? 0 : 1) ?? true, `/${line} is not offered here`);
    const defined = subcommand.options ?? [];
    const definition = (key: string) => defined.find((each) => each.name === key);

    const options = Object.entries(values).map(([key, value]) => {
      insist(definition(key), `/${line} has no option ${key}`);
      checkValue(definition(key), value);
      return { name: key, type: definition(key).type, value: value instanceof User ? value.id : value };
    });
    if (typing) {
      insist(definition(typing.name)?.autocomplete, `${typing.name} has no autocomplete`);
      // What is being typed comes as text, even for a number.
      options.push({ ...typing, type: definition(typing.name).type, focused: true });
    } else {
      for (const each of defined) insist(!each.required || each.name in values, `${each.name} is required`);
    }
    const named = Object.values(values).filter((value) => value instanceof User);
    const resolved = {
      users: Object.fromEntries(named.map((user) => [user.id, user])),
      members: Object.fromEntries(named.map(({ id, nick }) => [id, { nick }])),
    };
    return {
      id: command.id,
      name,
      type: 1,
      options: [{ name: subname, type: 1, options }],
      ...(named.length > 0 && { resolved }),
    };
  }

  async #answered(send: () => Interaction) {
    for (let tries = 0; tries < TRIES; tries++) {
      await this.breathe();
      let timer: NodeJS.Timeout;
      const tooLate = new Promise<never>((_, reject) => {
        timer = setTimeout(reject, REPLY_WITHIN, new Error('The bot acknowledged, and never replied'));
      });
      const outcome = await Promise.race([send().outcome, tooLate]).finally(() => clearTimeout(timer));
      if (outcome) return outcome;
    }
    throw new Error(`The bot did not respond in ${TRIES} tries`);
  }
}
