import { ApiError, assertValid } from './api-error.js';
import type { Upload } from './message.js';
import type {
  Button,
  Choice,
  Command,
  CommandPart,
  Component,
  Embed,
  Emoji,
  FormBody,
  FormInput,
  Menu,
  MessageBody,
  Row,
} from './payloads.js';

// Limits that Discord's OpenAPI description leaves out. They are not imported from the bot, so that a wrong
// value there is caught.

export const FIRST_RESPONSE_TIMEOUT = 3000;
export const TOKEN_LIFETIME = 15 * 60_000;
export const NONCE_LIFETIME = 2 * 60_000;
export const REQUESTS_PER_SECOND = 50;
const MAX_UPLOAD_BYTES = 10 * 1024 * 1024;

// biome-ignore lint/complexity/useRegexLiterals: the `v` flag is newer than the compiler's target
const EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');

export const INPUT = { menu: 3, text: 4, users: 5, channels: 8, checks: 22 };

export const mostValuesOf = ({ type, max_values, options = [] }: FormInput) =>
  max_values ?? (type === INPUT.checks ? options.length : 1);

function checkText(name: string, value: unknown, min: number, max: number) {
  const text = typeof value === 'string' ? value : '';
  const { length } = text;
  assertValid(length >= min && length <= max, `${name} must have ${min} to ${max} characters, not ${length}`);
  assertValid(min === 0 || text.trim() !== '', `${name} is blank`);
}

function checkCount(name: string, items: unknown[], min: number, max: number) {
  assertValid(
    items.length >= min && items.length <= max,
    `there must be ${min} to ${max} ${name}, not ${items.length}`,
  );
}

function checkUnique(name: string, values: string[]) {
  assertValid(new Set(values).size === values.length, `${name} must be unique`);
}

function checkEmoji(emoji: Emoji | undefined) {
  if (!emoji || emoji.id) return;
  assertValid(EMOJI.test(emoji.name) || EMOJI.test(`${emoji.name}\ufe0f`), `${emoji.name} is not an emoji`);
}

function checkButton(button: Button) {
  checkText('label', button.label, button.emoji ? 0 : 1, 80);
  checkEmoji(button.emoji);
  if (button.style !== 5) checkText('custom_id', button.custom_id, 1, 100);
  else
    assertValid(
      /^https?:\/\//.test(button.url ?? '') && !button.custom_id,
      'a link needs a url, and no custom_id',
    );
}

function checkMenu(menu: Omit<Menu, 'type'>, maxOptions = 25) {
  checkText('custom_id', menu.custom_id, 1, 100);
  checkText('placeholder', menu.placeholder, 0, 150);
  checkCount('menu options', menu.options ?? [], 1, maxOptions);
  for (const option of menu.options) {
    checkText('option label', option.label, 1, 100);
    checkText('option value', option.value, 1, 100);
    checkText('option description', option.description, 0, 100);
    checkEmoji(option.emoji);
  }
  checkUnique(
    'menu values',
    menu.options.map(({ value }) => value),
  );
}

function checkRows(rows: Row[]) {
  for (const { components } of rows) {
    checkCount('controls in a row', components, 1, components.every(({ type }) => type === 2) ? 5 : 1);
    for (const control of components) {
      if (control.type === 2) checkButton(control);
      else checkMenu(control);
    }
  }
  checkUnique(
    'custom_id',
    rows.flatMap(({ components }) => components.flatMap(({ custom_id }) => custom_id ?? [])),
  );
}

/** The rules of Components V2. `fileNames` are the message's attachments. */
export function checkComponentsV2(components: Component[], fileNames: string[]) {
  const controls = components.flatMap((part) => (part.type === 1 ? part.components : []));
  checkCount('components', [...components, ...controls], 1, 40);
  const texts = components.flatMap((part) => (part.type === 10 ? part.content : []));
  for (const text of texts) checkText('text display', text, 1, 4000);
  checkText('text displays in all', texts.join(''), 0, 4000);
  for (const part of components) {
    if (part.type === 12) checkCount('gallery items', part.items, 1, 10);
    for (const { description } of part.type === 12 ? part.items : [])
      checkText('alt text', description, 0, 1024);
  }
  for (const { name } of shownFiles(components))
    assertValid(fileNames.includes(name), `${name} is not attached`);
}

/** With Components V2, a file shows only through a component, which also holds its alt text. */
export function shownFiles(components: Component[]): { name: string; alt: string }[] {
  return components
    .flatMap((part) =>
      part.type === 12 ? part.items : part.type === 13 ? { media: part.file, description: '' } : [],
    )
    .map(({ media, description = '' }) => ({
      name: media.url.replace('attachment://', ''),
      alt: description,
    }));
}

type LimitedText = [name: string, value: string | undefined, max: number];

function checkEmbeds(embeds: Embed[]) {
  checkCount('embeds', embeds, 0, 10);
  const parts = embeds.flatMap(({ title, description, fields = [], footer, author }): LimitedText[] => {
    checkCount('fields', fields, 0, 25);
    return [
      ['title', title, 256],
      ['description', description, 4096],
      ['footer', footer?.text, 2048],
      ['author', author?.name, 256],
      ...fields.flatMap(({ name, value }): LimitedText[] => [
        ['field name', name, 256],
        ['field value', value, 1024],
      ]),
    ];
  });
  for (const [name, value, max] of parts) checkText(name, value, 0, max);
  checkText('embeds in all', parts.map(([, value]) => value ?? '').join(''), 0, 6000);
}

export function checkMessage(body: MessageBody, files: Upload[], isV2: boolean) {
  checkText('content', body.content, 0, 2000);
  checkText('nonce', String(body.nonce ?? ''), 0, 25);
  const components = body.components ?? [];
  const rows = components.filter((part) => part.type === 1);
  assertValid(isV2 || rows.length === components.length, 'only Components V2 has more than rows');
  if (!isV2) checkCount('rows', rows, 0, 5);
  checkRows(rows);
  checkEmbeds(body.embeds ?? []);
  checkCount('files', files, 0, 10);
  for (const { description } of body.attachments ?? []) checkText('alt text', description, 0, 1024);
  const { parse, users } = body.allowed_mentions ?? {};
  assertValid(
    !(parse?.includes('users') && users?.length),
    'allowed_mentions may parse users or list them, not both',
  );
  if (files.some(({ data }) => data.length > MAX_UPLOAD_BYTES)) throw new ApiError('tooLarge');
}

function checkInput(input: FormInput) {
  const { type, custom_id, required = true, options = [], default_values, min_values = 1 } = input;
  checkText('custom_id', custom_id, 1, 100);
  assertValid(!input.disabled, 'a form has no disabled fields');
  if (type === INPUT.text) {
    checkText('placeholder', input.placeholder, 0, 100);
    checkText('value', input.value, 0, input.max_length ?? 4000);
    return;
  }
  const most = mostValuesOf(input);
  assertValid(!required || min_values > 0, 'a required field takes at least one value');
  assertValid(min_values <= most && most <= 25, `a field cannot take ${min_values} to ${most} values`);
  if (default_values) checkCount('default values', default_values, min_values, most);
  if (type !== INPUT.menu && type !== INPUT.checks) return;
  checkMenu({ ...input, options }, type === INPUT.checks ? 10 : 25);
  assertValid(most <= options.length, 'a field takes more values than it has options');
  assertValid(type === INPUT.menu || !options.some(({ emoji }) => emoji), 'a checkbox has no emoji');
  checkCount(
    'default options',
    options.filter((option) => option.default),
    0,
    most,
  );
}

export function checkForm({ custom_id, title, components }: FormBody) {
  checkText('custom_id', custom_id, 1, 100);
  checkText('title', title, 1, 45);
  checkCount('fields', components, 1, 5);
  for (const { type, label, description, component } of components) {
    assertValid(type === 18, 'a field must be in a label');
    checkText('label', label, 1, 45);
    checkText('description', description, description === undefined ? 0 : 1, 100);
    checkInput(component);
  }
  checkUnique(
    'custom_id',
    components.map(({ component }) => component.custom_id),
  );
}

/** Discord would take a wrong mention, and a tap on it would do nothing. */
export function checkCommandMentions({ content, components }: MessageBody, commands: Command[]) {
  const texts = (components ?? []).flatMap((part) => (part.type === 10 ? part.content : []));
  for (const [mention, line = '', id] of [content, ...texts]
    .join('\n')
    .matchAll(/(?<!\\)<\/([^:<>]+):(\d+)>/g)) {
    const [name, subname] = line.split(' ');
    const command = commands.find((each) => each.type !== 2 && each.name === name && each.id === id);
    const subnames = command?.options?.map((each) => each.name) ?? [];
    const isWhole = subname ? subnames.includes(subname) : subnames.length === 0;
    assertValid(command && isWhole, `${mention} is not a registered command`);
  }
}

export function checkChoices(choices: Choice[], optionType: number | undefined) {
  checkCount('choices', choices, 0, 25);
  for (const { name, name_localizations, value } of choices) {
    for (const each of [name, ...Object.values(name_localizations ?? {})])
      checkText('choice name', each, 1, 100);
    if (optionType === 3) checkText('choice value', value, 1, 100);
    else assertValid(typeof value === 'number', 'a choice of a numeric option must be a number');
  }
}

/** Returns the characters that count towards a command's size limit. Only the longest translation counts. */
function checkCommandPart({
  name,
  description,
  description_localizations,
  type,
  options = [],
  ...option
}: CommandPart): number {
  assertValid(
    /^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u.test(name),
    `${name} is not a name for a command or an option`,
  );
  const descriptions = [description, ...Object.values(description_localizations ?? {})];
  for (const each of descriptions) checkText(`description of ${name}`, each, 1, 100);
  checkCount(`options of ${name}`, options, 0, 25);
  checkUnique(
    'option names',
    options.map((each) => each.name),
  );
  assertValid(
    options.every((each, index) => !each.required || index === 0 || options[index - 1]?.required),
    `the required options of ${name} must come first`,
  );
  const choices = option.choices ?? [];
  checkChoices(choices, type);
  assertValid(!(option.autocomplete && choices.length > 0), `${name} has both choices and autocomplete`);

  const longest = (texts: string[]) => Math.max(...texts.map((each) => each.length));
  const sizes = [
    name.length + longest(descriptions),
    ...choices.map(
      (each) =>
        `${each.value}`.length + longest([each.name, ...Object.values(each.name_localizations ?? {})]),
    ),
    ...options.map(checkCommandPart),
  ];
  return sizes.reduce((sum, size) => sum + size);
}

/** A command of a member's Apps menu has only a name, which may have capitals and spaces. */
function checkUserCommand({ name, name_localizations, description, options }: CommandPart) {
  for (const each of [name, ...Object.values(name_localizations ?? {})]) checkText('name', each, 1, 32);
  assertValid(!description && !options, `${name} may have no description and no options`);
}

export function checkCommands(commands: CommandPart[]) {
  checkUnique(
    'command names',
    commands.map(({ name, type }) => `${type} ${name}`),
  );
  for (const command of commands) {
    if (command.type === 2) checkUserCommand(command);
    else assertValid(checkCommandPart(command) <= 8000, `${command.name} is over 8000 characters`);
  }
}

export function checkThread({ name }: { name: string }) {
  checkText('name', name, 1, 100);
}
