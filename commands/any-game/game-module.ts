import type { Painter, Picture } from '../../renderer/painter.js';
import type { Button, MenuOption, Row } from '../../src/chat/message.js';
import type { OptionDefinition, OptionValues, Suggestion } from '../../src/chat/request.js';
import type { Choice, GameTypes, Picks, Seat, TableGame } from '../../src/games/game.js';
import type { Puzzle, PuzzleDay, SetPosition } from '../../src/games/puzzle.js';
import type { MessageId, Phrase, Result } from '../../src/result.js';
import type { GameIntent } from '../../src/tables/game-intent.js';
import type { Translate } from '../../src/text/translate.js';

/** What is needed to write text about one table for one reader. */
export interface TextContext {
  readonly t: Translate;
  /** By seat, with the seat's emoji, and safe to put in a message. */
  readonly names: readonly string[];
}

export interface Page<T extends GameTypes = GameTypes, Figure = unknown> {
  readonly text: string;
  readonly pictures: readonly Picture<T, Figure>[];
}

/** A text between rows is the caption of those below it. */
export type PanelRow = Row | string;

/**
 * The game's part of the private turn panel. A button's id, or a menu's value, is a code for `press`. A
 * code has at most 70 characters, names no card, and must work in every later release.
 */
export interface Panel<T extends GameTypes = GameTypes, Figure = unknown> {
  /** At most 700 characters. */
  readonly text: string;
  /** At most 33 components, where each row and each control counts. Each menu needs a different id. */
  readonly rows: readonly PanelRow[];
  /** Stands beside Undo, Hint and Rules. */
  readonly lastRowStart?: Button | undefined;
  /** Whether the text shows this event of the turn so far, which is then not told above it. */
  shows?(event: T['event']): boolean;
  /** Shown instead of the current board. */
  readonly picture?: Picture<T, Figure>;
}

/** What a panel depends on, besides the view. */
export interface PanelSituation<T extends GameTypes = GameTypes> {
  /** Null at first, and otherwise from `press`. */
  readonly draft: string | null;
  /** Set if standing orders are waiting for the player's answer. */
  readonly order: T['order'] | null;
  /** What the player has planned, in the game's own words. Empty if there is no plan. */
  readonly plan: readonly string[];
  /** The next action of a hint. The control that plays it is marked with `HINT_MARK`. */
  readonly suggested: T['action'] | null;
  /** The pixels that a phone has left for the picture, the text and the rows. */
  readonly room?: number;
  /** For play with no table, where the panel must not warn that a move is final. */
  readonly mayAlwaysUndo?: boolean;
}

/** A wider picture than the board's, which is one press away from it. */
export interface Overview<T extends GameTypes = GameTypes, Figure = unknown> {
  /** Of the button that opens it, and of the one that goes back to the board in the panel. */
  readonly label: MessageId;
  readonly backLabel: MessageId;
  picture(view: T['view']): Picture<T, Figure>;
}

/** What a planning screen depends on, besides the view. */
interface PlanSituation {
  /** The plan that the player last kept. */
  readonly plan: readonly string[];
  readonly hasHints: boolean;
}

/** The game's part of the planning screen. Its codes are for `Planner.press`, and have a panel's limits. */
export interface PlanScreen<T extends GameTypes = GameTypes, Figure = unknown> {
  readonly text: string;
  readonly picture: Picture<T, Figure>;
  readonly rows: readonly PanelRow[];
  /** Up to four buttons, which stand beside the one that closes the screen. */
  readonly lastRow: readonly Button[];
}

/** A private screen on which a player plans, on turn or off. Nothing is played there. */
export interface Planner<T extends GameTypes = GameTypes, Figure = unknown> {
  /** Of the button that opens the screen. Null if the view's seat has nothing to plan. */
  label(view: T['view']): MessageId | null;
  /**
   * Gives the next screen, or a plan to keep in place of the last, with a `note` that says so. `code` is empty at
   * first, and afterwards carries all the steps so far. It may be any text at all, or come from an earlier position.
   */
  press(
    code: string,
    view: T['view'],
    situation: PlanSituation,
    textContext: TextContext,
  ): Result<PlanScreen<T, Figure> | { readonly keep: readonly string[]; readonly note: Phrase }>;
}

export interface Shortcut {
  readonly label: string;
  /** For `press`. */
  readonly code: string;
}

/** An option of a slash command. */
export interface OptionSpec extends Omit<OptionDefinition, 'description' | 'choices'> {
  readonly description: MessageId;
  readonly choices?: readonly { readonly value: string; readonly name: MessageId | Phrase }[];
}

/** A subcommand for a seated player in a running game. `view` and `order` are that player's. */
export interface PlayCommand<T extends GameTypes = GameTypes> {
  readonly name: string;
  readonly description: MessageId;
  readonly options: readonly OptionSpec[];
  /** May be used out of turn, as standing orders may. */
  readonly anyTime?: boolean;
  intent(
    options: OptionValues,
    view: T['view'],
    textContext: TextContext,
    order: T['order'] | null,
  ): Result<GameIntent<T>>;
  suggest?(focused: string, options: OptionValues, view: T['view'], textContext: TextContext): Suggestion[];
}

/** For a game with lobby choices. Such a game gets a `choose` subcommand, and menus for lists of any length. */
export interface LobbyChoices<T extends GameTypes = GameTypes, Figure = unknown> {
  prompt(choice: Choice, options: T['options'], own: Picks, t: Translate): Page<T, Figure>;
  option(choice: Choice, value: string, options: T['options'], t: Translate): MenuOption;
  /** The value, open or taken, that the typed text names. A misspelt name is refused with suggestions. */
  find(choice: Choice, text: string, options: T['options'], t: Translate): Result<string>;
  /** The open values that fit the text typed so far, best first. */
  search(choice: Choice, text: string, options: T['options']): string[];
  /** Whether the choice matters so little that a tournament deals it. */
  isDealt?(options: T['options']): boolean;
  /** One player's picks in a few words. */
  describe(options: T['options'], picks: Picks, t: Translate): string;
}

/** One action of a finished game, with the position before it as the reviewed seat saw it. */
export interface ReviewedAction<T extends GameTypes = GameTypes> {
  readonly view: T['view'];
  readonly action: T['action'];
  readonly endsTurn: boolean;
  /** It is the reviewed seat's, but the computer or an earlier player made it. */
  readonly isByAnother?: boolean;
}

/** What a player has done so far from a set position. */
export interface Attempt<T extends GameTypes = GameTypes> {
  /** The player's own, after their actions. */
  readonly view: T['view'];
  readonly events: readonly T['event'][];
  readonly endsTurn: boolean;
}

/** One part of a guided game. */
export interface Exercise<T extends GameTypes = GameTypes> extends SetPosition<T> {
  readonly title: MessageId;
  /** What to try. */
  readonly task: MessageId;
  /** Called after each action. Null lets the learner go on, so it must answer once the turn is over. */
  judge(attempt: Attempt<T>): { readonly passed: boolean; readonly answer: Phrase } | null;
}

/** All that the bot needs to offer a game: its rules, pictures and texts. */
export interface GameModule<T extends GameTypes = GameTypes, Figure = unknown> {
  /** `import.meta.url` of the file that exports this as `gameModule`. Worker threads load it from there. */
  readonly url: string;
  readonly game: TableGame<T>;
  readonly painter: Painter<T, Figure>;

  /** Of the slash command. */
  readonly description: MessageId;
  /** The game's own options of `new`. `/tournament new` and `portolan simulate` offer them too. */
  readonly newOptions: readonly OptionSpec[];
  readOptions(values: OptionValues): Result<T['options']>;
  /** Values of `newOptions` for each variant that menus offer. */
  readonly showcase: readonly OptionValues[];
  /** Values of `newOptions` that make any variant shorter or longer. The form for a new game offers these too. */
  readonly otherLengths?: readonly OptionValues[];
  readonly commands: readonly PlayCommand<T>[];
  readonly lobby?: LobbyChoices<T, Figure>;

  /** The game's name alone, or with its variant. */
  title(options: T['options'] | null, t: Translate): string;
  /** About how many turns each player makes, for the lobby and a tournament's forecast. */
  usualLength?(options: T['options']): number;
  /** The events of one turn, finished or not, as a short line without the player's name. */
  narrate(events: readonly T['event'][], options: T['options'], textContext: TextContext): string;
  /** The same in signs and numbers, for a panel or a turn message that has no room for words. */
  narrateBriefly?(events: readonly T['event'][], t: Translate): string;
  /** One seat's events over many turns, as a short line without the player's name. */
  summarise?(events: readonly T['event'][], options: T['options'], textContext: TextContext): string;
  /** Lines that give all that the board's picture shows of a position, in an order that reads well aloud. */
  boardText(view: T['view'], textContext: TextContext): string[];
  /** What the board's picture leaves to be read, such as each seat's cards. The panel and the turn message leave it out. */
  boardCaption?(view: T['view'], textContext: TextContext): string;
  readonly overview?: Overview<T, Figure>;
  /** A seat's score in a few words: "4 of 6 aboard". */
  standing(view: T['view'], seat: Seat, t: Translate): string;
  /** The scores of these seats, in this order and in very few words: "3–2 aboard". */
  score?(view: T['view'], seats: readonly Seat[], t: Translate): string;
  /** What the view's seat holds. If it is `secret`, it is sent by DM whenever it changes. */
  hand?(view: T['view'], textContext: TextContext): (Page<T, Figure> & { readonly secret: boolean }) | null;
  describeOrder?(order: T['order'], t: Translate): string;

  /** Called on the player's own turn. */
  panel(view: T['view'], situation: PanelSituation<T>, textContext: TextContext): Panel<T, Figure>;
  /** Called on the player's own turn. `code` may be any text at all. */
  press(code: string, view: T['view'], order: T['order'] | null): Result<GameIntent<T>>;
  readonly planner?: Planner<T, Figure>;
  /** Set if the next panel shows all that a player's own turn brought them, so that it need not be told again. */
  readonly recapsRivalsOnly?: true;
  /** Said in the panel after an action that cannot be undone. */
  readonly whyNoUndo?: MessageId;
  /** What a player who is waiting needs to plan their turn. It is shown under the board. */
  offTurn?(view: T['view'], textContext: TextContext, plan?: readonly string[]): string;
  /** Up to four buttons on the turn message, which play at once. The first is the usual one. */
  shortcuts?(view: T['view'], t: Translate): Shortcut[];

  /** The pages that teach the game. Each fits a phone's screen. */
  lessons(options: T['options'], t: Translate): Page<T, Figure>[];
  /** The guided game. A game that has one gets a `learn` subcommand. */
  readonly exercises?: readonly Exercise<T>[];
  /** It must be quick, and depend on the day alone. A game that has it gets a `puzzle` subcommand. */
  puzzle?(day: PuzzleDay): Puzzle<T>;
  /** Suggests the actions that `game.plan` chose, or the last of them, with a line on why. */
  hint(view: T['view'], actions: readonly T['action'][], textContext: TextContext): Page<T, Figure>;
  /** Runs on a worker thread, and may think for some seconds. `end` is the last view. The pages make one message. */
  review?(history: readonly ReviewedAction<T>[], end: T['view'], textContext: TextContext): Page<T, Figure>[];
}
