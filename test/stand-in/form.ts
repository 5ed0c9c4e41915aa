import { ApiError } from './api-error.js';
import { checkForm, INPUT, mostValuesOf } from './limits.js';
import type { Message } from './message.js';
import type { FormBody, FormInput } from './payloads.js';
import type { Channel } from './places.js';
import type { DiscordState } from './state.js';
import type { User } from './user.js';

type Answer = string | User | Channel;
/** By a field's label or id. An option is given by its label or value. A field that is left out keeps what it shows. */
export type Answers = Record<string, Answer | Answer[]>;

/** A modal that is open on one user's screen. */
export class Form {
  constructor(
    private readonly state: DiscordState,
    readonly body: FormBody,
    readonly viewer: User,
    readonly channel: Channel,
    /** The message whose control opened it. */
    readonly source?: Message,
  ) {
    checkForm(body);
    // Discord's documents do not say what it does with a default that cannot be picked, so the worst is assumed.
    for (const { component } of body.components) {
      const ids = component.default_values?.map(({ id }) => id) ?? [];
      if (ids.some((id) => !this.#find(id) || !this.#takes(component, [id])))
        throw new ApiError('unknownDefault');
    }
  }

  /** What each field holds when the form opens, by its id. */
  get shown(): Record<string, string[]> {
    return Object.fromEntries(
      this.body.components.map(({ component }) => [component.custom_id, shownIn(component)]),
    );
  }

  /** The fields as the client sends them, and the users and channels in them. `problems` says why it would not send them. */
  fill(answers: Answers) {
    const { components } = this.body;
    const keys = components.flatMap(({ label, component }) => [label, component.custom_id]);
    const problems = Object.keys(answers)
      .filter((key) => !keys.includes(key))
      .map((key) => `there is no field ${key}`);
    const filled = components.map(({ label, component: input }) => {
      const { type, custom_id, options } = input;
      const values = [answers[label] ?? answers[custom_id] ?? shownIn(input)]
        .flat()
        .map((each) =>
          typeof each === 'string'
            ? (options?.find((option) => option.label === each)?.value ?? each)
            : each.id,
        );
      if (!this.#takes(input, values)) problems.push(`${label} cannot be [${values}]`);
      return { type, custom_id, ...(type === INPUT.text ? { value: values[0] ?? '' } : { values }) };
    });
    const picked = filled
      .flatMap((input) => ('values' in input ? input.values : []))
      .map((id) => this.#find(id));
    return { components: filled.map((component) => ({ type: 18, component })), picked, problems };
  }

  #takes(input: FormInput, values: string[]): boolean {
    const { type, required = true, min_values = 1, max_length = 4000, options, channel_types } = input;
    if (!values.some(Boolean)) return !required;
    if (values.length < min_values || values.length > mostValuesOf(input)) return false;
    return values.every((value) => {
      if (type === INPUT.text) return value.length <= max_length;
      if (options) return options.some((option) => option.value === value);
      if (type === INPUT.users) return this.state.users.some(({ id }) => id === value);
      const channel = this.channel.server?.channels.find(({ id }) => id === value);
      return channel && (channel_types?.some((each) => each === channel.type) ?? true);
    });
  }

  #find(id: string): User | Channel | undefined {
    const channels = this.channel.server?.channels.filter(({ deleted }) => !deleted) ?? [];
    return [...this.state.users, ...channels].find((each) => each.id === id);
  }
}

function shownIn({ value, options = [], default_values = [] }: FormInput): string[] {
  return [
    ...(value ? [value] : []),
    ...options.filter((option) => option.default).map((option) => option.value),
    ...default_values.map(({ id }) => id),
  ];
}
