// The application's emoji, and what Discord does with them in messages.
import { ApiError, assertValid } from './api-error.js';
import type { Button, MenuOption, MessageBody } from './payloads.js';
import { snowflake } from './places.js';
import type { DiscordState } from './state.js';

const MOST_EMOJI = 2000;
const MOST_BYTES = 256 * 1024;
const SIZE = 128;

function upload(state: DiscordState, { body: { name, image } }: { body: { name: string; image: string } }) {
  assertValid(/^\w{2,32}$/.test(name), `${name} is not a name for an emoji`);
  const data = Buffer.from(/^data:image\/png;base64,(.+)$/.exec(image)?.[1] ?? '', 'base64');
  assertValid(data.toString('latin1', 12, 16) === 'IHDR', `${name} is not a PNG`);
  assertValid(data.length <= MOST_BYTES, `${name} is over 256 KiB`);
  assertValid(data.readUInt32BE(16) === SIZE && data.readUInt32BE(20) === SIZE, `${name} is not 128×128`);
  if (state.emoji.some((each) => each.name === name)) throw new ApiError('emojiNameTaken');
  if (state.emoji.length >= MOST_EMOJI) throw new ApiError('tooManyEmoji');
  const emoji = { id: snowflake(), name };
  state.emoji.push(emoji);
  return emoji;
}

/** An unknown emoji in a text is taken, and shown as its name. On a control, it is refused. */
export function checkOwnEmoji({ components }: MessageBody, state: DiscordState) {
  const controls = (components ?? []).flatMap((part) => (part.type === 1 ? part.components : []));
  const labelled = controls.flatMap((control): (Button | MenuOption)[] =>
    control.type === 2 ? [control] : control.options,
  );
  for (const { emoji, label = '' } of labelled) {
    assertValid(!/<:\w+:\d+>/.test(label), `a label would show ${label} as it is typed`);
    if (emoji?.id && !state.emoji.some(({ id }) => id === emoji.id)) throw new ApiError('unknownEmoji');
  }
}

const PATH = '/applications/{application_id}/emojis';

export const EMOJI_ROUTES = {
  listEmoji: ['GET', PATH, (state: DiscordState) => ({ items: state.emoji })],
  uploadEmoji: ['POST', PATH, upload],
} as const;
