import type { CommandInput } from '../chat/request.js';
import type { Translate } from '../text/translate.js';

/** A button on the first screen: a click sends its commands in a fresh channel. */
export interface GamePreset {
  label(t: Translate): string;
  channelName(t: Translate): string;
  readonly commands: readonly CommandInput[];
}

/** A game on the first screen. */
export interface FeaturedGame {
  title(t: Translate): string;
  description(t: Translate): string;
  /** A PNG. */
  picture(t: Translate): Promise<Uint8Array>;
  /** Opens a table, for those who would sooner type. */
  readonly command: CommandInput;
  readonly presets: readonly GamePreset[];
}
