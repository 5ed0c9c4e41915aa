import type { RequestData } from '@discordjs/rest';
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIMessageComponentEmoji,
  type APIMessageTopLevelComponent,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  type RESTPatchAPIChannelMessageJSONBody,
} from 'discord-api-types/v10';
import {
  type Attachment,
  type Block,
  type Button,
  flatten,
  type LinkButton,
  type Menu,
  type MenuOption,
  type Message,
  type Row,
  withTextsJoined,
} from '../chat/message.js';
import { multipart } from './rest/multipart.js';

const STYLES = {
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

/** Takes a standard emoji, or the tag of an own one. */
function emojiOf(text: string | undefined): APIMessageComponentEmoji | undefined {
  if (!text) return undefined;
  const [, name = text, id] = /^<:(\w+):(\d+)>$/.exec(text) ?? [];
  return { name, id };
}

function buttonOf(button: Button | LinkButton): APIButtonComponent {
  const common = { type: ComponentType.Button, label: button.label } as const;
  if (button.kind === 'link') return { ...common, style: ButtonStyle.Link, url: button.url };
  const style = button.style ? STYLES[button.style] : ButtonStyle.Secondary;
  return { ...common, style, custom_id: button.id, disabled: button.disabled, emoji: emojiOf(button.emoji) };
}

export function menuOptionOf({ value, label, description, emoji }: MenuOption): APISelectMenuOption {
  return { value, label, description: description || undefined, emoji: emojiOf(emoji) };
}

function menuOf({ id, placeholder, options }: Menu): APIComponentInMessageActionRow {
  return { type: ComponentType.StringSelect, custom_id: id, placeholder, options: options.map(menuOptionOf) };
}

function rowOf(row: Row): APIActionRowComponent<APIComponentInMessageActionRow> {
  return { type: ComponentType.ActionRow, components: 'kind' in row ? [menuOf(row)] : row.map(buttonOf) };
}

const isPicture = ({ name }: Attachment) => /\.(png|gif)$/.test(name);

function componentsOf(block: Block): APIMessageTopLevelComponent[] {
  if (block.kind === 'text') return [{ type: ComponentType.TextDisplay, content: block.text }];
  if (block.kind !== 'files') return [rowOf(block.kind === 'menu' ? block : block.buttons)];
  const mediaOf = ({ name }: Attachment) => ({ url: `attachment://${name}` });
  const items = block.files
    .filter(isPicture)
    .map((file) => ({ media: mediaOf(file), description: file.alt }));
  return [
    ...(items.length > 0 ? [{ type: ComponentType.MediaGallery as const, items }] : []),
    ...block.files
      .filter((file) => !isPicture(file))
      .map((file) => ({ type: ComponentType.File as const, file: mediaOf(file) })),
  ];
}

/**
 * Every part is always stated, since an edit keeps whatever it leaves out. A message that is shown in order is
 * sent as Components V2, and so must be every later edit of it.
 */
export function payloadOf(message: Message, nonce?: string): RequestData {
  const { text, files, rows, pings } = flatten(message);
  const silence = message.silent ? MessageFlags.SuppressNotifications : 0;
  const layout = message.inOrder
    ? {
        content: null,
        components: withTextsJoined(message.blocks).flatMap(componentsOf),
        flags: MessageFlags.IsComponentsV2 | silence,
      }
    : { content: text, components: rows.map(rowOf), flags: MessageFlags.SuppressEmbeds | silence };
  const body: RESTPatchAPIChannelMessageJSONBody = {
    ...layout,
    attachments: files.map(({ name, alt }, index) => ({
      id: String(index),
      filename: name,
      description: alt,
    })),
    allowed_mentions: { parse: [], users: [...new Set(pings)] },
    ...(nonce === undefined ? {} : { nonce, enforce_nonce: true }),
  };
  return files.length > 0 ? multipart(body, files) : { body };
}
