// The parts of Discord's JSON that the stand-in reads. These types say what a correct bot sends. The checks
// in limits.ts and openapi.ts find out whether it did.

type Translations = Record<string, string> | null;

export interface Emoji {
  id?: string;
  name: string;
}

export interface Button {
  type: 2;
  style: number;
  label?: string;
  emoji?: Emoji;
  custom_id?: string;
  url?: string;
  disabled?: boolean;
}

export interface MenuOption {
  label: string;
  value: string;
  description?: string;
  emoji?: Emoji;
}

export interface Menu {
  type: 3;
  custom_id: string;
  placeholder?: string;
  options: MenuOption[];
  disabled?: boolean;
}

export interface Row {
  type: 1;
  components: (Button | Menu)[];
}

interface Media {
  url: string;
}

/** A row, or with Components V2 also a text, a gallery or a file. */
export type Component =
  | Row
  | { type: 10; content: string }
  | { type: 12; items: { media: Media; description?: string }[] }
  | { type: 13; file: Media };

export interface Embed {
  title?: string;
  description?: string;
  fields?: { name: string; value: string }[];
  footer?: { text: string };
  author?: { name: string };
}

export interface AllowedMentions {
  parse?: string[];
  users?: string[];
}

export interface MessageBody {
  content?: string | null;
  components?: Component[] | null;
  embeds?: Embed[] | null;
  attachments?: { id: string; filename: string; description?: string }[];
  allowed_mentions?: AllowedMentions;
  flags?: number;
  nonce?: string;
  enforce_nonce?: boolean;
}

export interface Choice {
  name: string;
  name_localizations?: Translations;
  value: string | number;
}

/** A text input (4), a menu (3), a select of users (5) or channels (8), or a group of checkboxes (22). */
export interface FormInput {
  type: number;
  custom_id: string;
  required?: boolean;
  disabled?: boolean;
  placeholder?: string;
  value?: string;
  max_length?: number;
  min_values?: number;
  max_values?: number;
  options?: (MenuOption & { default?: boolean })[];
  default_values?: { id: string; type: string }[];
  channel_types?: number[];
}

export interface FormBody {
  custom_id: string;
  title: string;
  components: { type: number; label: string; description?: string; component: FormInput }[];
}

export interface InteractionResponse {
  type: number;
  data?: MessageBody & { choices?: Choice[] };
}

/** A command, a subcommand or an option. */
export interface CommandPart {
  name: string;
  name_localizations?: Translations;
  description: string;
  description_localizations?: Translations;
  type?: number;
  options?: CommandPart[];
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  min_value?: number;
  max_value?: number;
  channel_types?: number[];
}

export interface Command extends CommandPart {
  id?: string;
  contexts?: number[];
  default_member_permissions?: number | string | null;
}

/** An option as a user has filled it in. */
export interface OptionValue {
  name: string;
  type: number | undefined;
  value: string | number | boolean;
  focused?: boolean;
}

export type InteractionData =
  | { component_type: number; custom_id: string | undefined; values?: string[] }
  | { custom_id: string; components: object[] }
  | { name: string; options?: { name: string; options: OptionValue[] }[] };
