import type { Painter, Picture } from '../../renderer/painter.js';
import type { MenuOption, Row } from '../../src/chat/message.js';
import type { OptionDefinition, OptionValues, Suggestion } from '../../src/chat/request.js';
import type { Choice, GameTypes, Picks, Seat, TableGame } from '../../src/games/game.js';
import type { Result } from '../../src/result.js';
import type { MessageId } from '../../src/text/message-id.js';
import type { Translate } from '../../src/text/translate.js';

/** How to speak to one reader about one table. */
export interface TextContext {
  readonly t: Translate;
  /** By seat, with the seat's emoji, and safe to put in a message. */
  readonly names: readonly string[];
}

export interface Page<T extends GameTypes = GameTypes, Figure = unknown> {
  readonly text: string;
  readonly pictures: readonly Picture<T, Figure>[];
}

/** What a player means by a command or a control. */
export type GameIntent<T extends GameTypes = GameTypes> =
  /** Played together or not at all. Never with outcomes of chance written in. */
  | { readonly play: readonly T['action'][] }
  /** Changes nothing: shows the panel in a state of the game's own, such as a preview, or with null as at first. */
  | { readonly draft: string | null }
  /** Sets standing orders, or with null withdraws them. */
  | { readonly order: T['order'] | null };

/**
 * The game's part of the private turn panel. A button's id, or the value picked in a menu, is a code
 * for `press`: at most 70 characters, naming no card, and understood by every later release.
 */
export interface Panel<T extends GameTypes = GameTypes, Figure = unknown> {
  /** At most 700 characters. */
  readonly text: string;
  /** At most four; the fifth is for Undo, Hint and the like. A menu's id need only differ from the others'. */
  readonly rows: readonly Row[];
  /** Shown instead of the board as it stands. */
  readonly picture?: Picture<T, Figure>;
}

/** An option of a slash command. */
export interface OptionSpec extends Omit<OptionDefinition, 'description' | 'choices'> {
  readonly description: MessageId;
  readonly choices?: readonly { readonly value: string; readonly name: MessageId }[];
}

/** A subcommand for a seated player in a running game. `view` is that player's. */
export interface PlayCommand<T extends GameTypes = GameTypes> {
  readonly name: string;
  readonly description: MessageId;
  readonly options: readonly OptionSpec[];
  /** May be used out of turn, as standing orders may. */
  readonly anyTime?: boolean;
  intent(options: OptionValues, view: T['view'], textContext: TextContext): Result<GameIntent<T>>;
  suggest?(focused: string, options: OptionValues, view: T['view'], textContext: TextContext): Suggestion[];
}

/** For a game with lobby choices. It gets a `choose` subcommand, and menus however long the list. */
export interface LobbyChoices<T extends GameTypes = GameTypes, Figure = unknown> {
  prompt(choice: Choice, options: T['options'], own: Picks, t: Translate): Page<T, Figure>;
  option(choice: Choice, value: string, options: T['options'], t: Translate): MenuOption;
  /** The value, open or taken, that typed text means; a near miss is refused with suggestions. */
  find(choice: Choice, text: string, options: T['options'], t: Translate): Result<string>;
  /** The open values that fit the text typed so far, best first. */
  search(choice: Choice, text: string, options: T['options']): string[];
  /** One player's picks in a few words. */
  describe(options: T['options'], picks: Picks, t: Translate): string;
}

/** One action of a finished game, with the position before it as the reviewed seat saw it. */
export interface ReviewedAction<T extends GameTypes = GameTypes> {
  readonly view: T['view'];
  readonly action: T['action'];
  readonly endsTurn: boolean;
}

/** All that the bot needs to offer a game: its rules, its pictures and its words. */
export interface GameModule<T extends GameTypes = GameTypes, Figure = unknown> {
  /** `import.meta.url` of the module that exports this as `kit`, by which worker threads load it. */
  readonly url: string;
  readonly game: TableGame<T>;
  readonly painter: Painter<T, Figure>;

  /** Of the slash command. */
  readonly description: MessageId;
  /** The game's own options of `new`. */
  readonly newOptions: readonly OptionSpec[];
  readOptions(values: OptionValues): Result<T['options']>;
  /** Values of `newOptions` that show the game off: the playground's one-click games. */
  readonly showcase: readonly OptionValues[];
  readonly commands: readonly PlayCommand<T>[];
  readonly lobby?: LobbyChoices<T, Figure>;

  /** The game's name alone, or with its variant. */
  title(options: T['options'] | null, t: Translate): string;
  /** One turn's events, or the start of one, as a short line without the player's name. */
  narrate(events: readonly T['event'][], options: T['options'], textContext: TextContext): string;
  /** One seat's events over a long run of turns, as a short line without the name. */
  summarise?(events: readonly T['event'][], options: T['options'], textContext: TextContext): string;
  /** How a seat stands, in a few words: "4 of 6 aboard". */
  standing(view: T['view'], seat: Seat, t: Translate): string;
  /** What the view's seat holds. A `secret` holding goes by DM whenever it has changed. */
  hand?(view: T['view'], textContext: TextContext): (Page<T, Figure> & { readonly secret: boolean }) | null;
  describeOrder?(order: T['order'], t: Translate): string;

  /** Called on the player's own turn; `draft` is null at first, and otherwise came from `press`. */
  panel(view: T['view'], draft: string | null, textContext: TextContext): Panel<T, Figure>;
  /** Called on the player's own turn. `code` may be any text at all. */
  press(code: string, view: T['view']): Result<GameIntent<T>>;
  /** A code for the turn message's button to press at once, where there is nothing to decide first. */
  shortcut?(view: T['view'], t: Translate): { readonly label: string; readonly code: string } | null;

  /** A page or two that teach the game. */
  lessons(options: T['options'], t: Translate): Page<T, Figure>[];
  /** Shows the actions that `game.plan` chose, with a line on why. */
  hint(view: T['view'], actions: readonly T['action'][], textContext: TextContext): Page<T, Figure>;
  /** Runs on a worker thread, and may think for some seconds. `end` is the last view. */
  review?(history: readonly ReviewedAction<T>[], end: T['view'], textContext: TextContext): Page<T, Figure>;
}
