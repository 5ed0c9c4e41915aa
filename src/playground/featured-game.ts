import type { CommandInput } from '../chat/request.js';
import type { Translate } from '../text/translate.js';

/** A button on the home page. A click sends its commands in a new channel. */
export interface GamePreset {
  label(t: Translate): string;
  channelName(t: Translate): string;
  readonly commands: readonly CommandInput[];
  /** A solo preset needs no table. The page shows it above the games. */
  readonly isSolo?: boolean;
}

/** A game shown on the home page. */
export interface FeaturedGame {
  title(t: Translate): string;
  description(t: Translate): string;
  /** A PNG. */
  picture(t: Translate): Promise<Uint8Array>;
  /** The command that opens a table. An empty channel suggests it. */
  readonly command: CommandInput;
  readonly presets: readonly GamePreset[];
}
