import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  type RESTPostAPIChannelMessageJSONBody,
  type RequestData,
} from 'discord.js';
import { type Button, flatten, type LinkButton, type Menu, type Message, type Row } from '../chat/message.js';
import { multipart } from './multipart.js';

const STYLES = {
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

function buttonOf(button: Button | LinkButton): APIButtonComponent {
  const common = { type: ComponentType.Button, label: button.label } as const;
  if (button.kind === 'link') return { ...common, style: ButtonStyle.Link, url: button.url };
  const style = button.style ? STYLES[button.style] : ButtonStyle.Secondary;
  return { ...common, style, custom_id: button.id, disabled: button.disabled };
}

function menuOf({ id, placeholder, options }: Menu): APIComponentInMessageActionRow {
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder,
    options: options.map(({ value, label, description, emoji }) => ({
      value,
      label,
      description: description || undefined,
      emoji: emoji ? { name: emoji } : undefined,
    })),
  };
}

function rowOf(row: Row): APIActionRowComponent<APIComponentInMessageActionRow> {
  return { type: ComponentType.ActionRow, components: 'kind' in row ? [menuOf(row)] : row.map(buttonOf) };
}

/** Every part is always stated, since an edit keeps whatever it leaves out. */
export function payloadOf(message: Message, nonce?: string): RequestData {
  const { text, files, rows, pings } = flatten(message);
  const body: RESTPostAPIChannelMessageJSONBody = {
    content: text,
    components: rows.map(rowOf),
    attachments: files.map(({ name, alt }, index) => ({
      id: String(index),
      filename: name,
      description: alt,
    })),
    allowed_mentions: { parse: [], users: [...new Set(pings)] },
    flags: MessageFlags.SuppressEmbeds,
    ...(nonce === undefined ? {} : { nonce, enforce_nonce: true }),
  };
  return files.length > 0 ? multipart(body, files) : { body };
}
