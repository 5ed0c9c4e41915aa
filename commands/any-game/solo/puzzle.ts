import { timestamp } from '../../../src/chat/markup.js';
import { button, type Message, message, withFirstLine } from '../../../src/chat/message.js';
import { dayAt, type Puzzle, type PuzzleDay, startOfDay } from '../../../src/games/puzzle.js';
import { countsOn, type PuzzleEvent, playOn, streakOn } from '../../../src/players/puzzle-record.js';
import { type Feature, type Subcommand, textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { lines, smallPrint } from '../../shared/words.js';
import { seatEmoji } from '../../table/player-names.js';
import type { Attempt, GameModule } from '../game-module.js';
import { AttemptScreen, playCodes, soloControl } from './attempt.js';
import { dayArgs } from './puzzle-words.js';
import { shareControl } from './share.js';

/** One person's screens for one day's puzzle. */
class PuzzleScreens {
  constructor(
    private readonly context: Context,
    private readonly gameModule: GameModule,
    private readonly day: PuzzleDay,
    private readonly puzzle: Puzzle,
  ) {}

  async afterMoves(attempt: Attempt, codes: readonly string[]): Promise<Message> {
    if (!attempt.endsTurn) return this.#panel(attempt, codes);
    return attempt.view.winner === null ? this.#missed(attempt) : this.#solved(attempt);
  }

  /** Asks first if there is a streak to lose. */
  async giveUp(start: Attempt): Promise<Message> {
    const { t } = this.context;
    const record = await this.#record();
    const streak = streakOn(record, this.day);
    if (streak === 0 || playOn(record, this.day).outcome !== 'open') return this.answer(start);
    return message(t('puzzle-confirm-give-up', { streak }), [
      button(t('button-show-answer'), this.#id(answerControl), 'danger'),
      button(t('button-keep-trying'), this.#id(puzzleControl), 'primary'),
    ]);
  }

  async answer(start: Attempt): Promise<Message> {
    const { t } = this.context;
    await this.#record({ type: 'given-up' });
    const events = this.puzzle.answer;
    const screen = this.#screen(start);
    return screen.board(
      { suggested: events, isAnswer: true },
      this.#heading(),
      t('puzzle-answer', { told: screen.told(events) }),
      this.#farewell(),
      [button(t('button-play-through'), this.#id(puzzleControl))],
    );
  }

  async #panel(attempt: Attempt, codes: readonly string[]): Promise<Message> {
    const { t } = this.context;
    const record = await this.#record();
    const { outcome, isShared } = playOn(record, this.day);
    const streak = streakOn(record, this.day);
    const status =
      outcome === 'open'
        ? streak > 0 && t('puzzle-streak', { streak })
        : t(`puzzle-already-${outcome}`, { streak });
    const screen = this.#screen(attempt);
    const text = lines(
      this.#heading(),
      codes.length > 0 ? smallPrint(screen.told()) : t('puzzle-task', { seat: seatEmoji(attempt.view.turn) }),
      codes.length === 0 && smallPrint(status),
    );
    const giveUp = button(
      t(outcome === 'open' ? 'button-give-up' : 'button-show-answer'),
      this.#id(giveUpControl),
    );
    const more =
      codes.length > 0 ? [] : [giveUp, ...(outcome === 'solved' && !isShared ? this.#shareButton() : [])];
    return screen.panel(text, codes, (codes) => this.#id(puzzleControl, codes), ...more);
  }

  async #missed(attempt: Attempt): Promise<Message> {
    const { t, request } = this.context;
    const { outcome } = playOn(await this.#record({ type: 'missed', requestId: request.id }), this.day);
    const screen = this.#screen(attempt);
    const standing = this.gameModule.standing(attempt.view, attempt.view.seat ?? 0, t);
    return screen.board({}, this.#heading(), smallPrint(screen.told()), t('puzzle-missed', { standing }), [
      button(t('button-try-again'), this.#id(puzzleControl), 'primary'),
      button(t(outcome === 'open' ? 'button-give-up' : 'button-show-answer'), this.#id(giveUpControl)),
    ]);
  }

  async #solved(attempt: Attempt): Promise<Message> {
    const { t } = this.context;
    const record = await this.#record({ type: 'solved' });
    const { outcome, misses, isShared } = playOn(record, this.day);
    const screen = this.#screen(attempt);
    const counts = outcome === 'solved';
    return screen.board(
      {},
      this.#heading(),
      smallPrint(screen.told()),
      counts
        ? t('puzzle-solved', { tries: misses + 1, streak: streakOn(record, this.day) })
        : t('puzzle-solved-late'),
      this.#farewell(),
      counts && !isShared && this.#shareButton(),
    );
  }

  /** The player's record, after this event if there is one. */
  async #record(event?: PuzzleEvent) {
    const { players, request, progress } = this.context;
    const game = this.gameModule.game.id;
    if (!event) return players.puzzles(request.user.id, game);
    const record = await players.notePuzzle(request.user.id, game, this.day, event);
    progress.committed = true;
    return record;
  }

  #screen(attempt: Attempt): AttemptScreen {
    return new AttemptScreen(this.context, this.gameModule, attempt, this.puzzle.options);
  }

  #id({ id }: ReturnType<typeof soloControl>, codes: string[] = []): string {
    return id(this.day, this.gameModule.game.id, codes);
  }

  #heading(): string {
    return this.context.t('puzzle-heading', dayArgs(this.day, this.context.t));
  }

  #farewell(): string | null {
    const { t, now } = this.context;
    const next = startOfDay(this.day + 1);
    const when = next > now() ? t('puzzle-next', { relative: timestamp(next, 'R') }) : t('puzzle-next-ready');
    return smallPrint(`${t('puzzle-ways', this.puzzle.ways)} ${when}`);
  }

  /** A DM has nobody to share with. */
  #shareButton() {
    const { t, request } = this.context;
    return request.place.serverId !== null
      ? [button(t('button-share'), this.#id(shareControl), 'primary')]
      : [];
  }
}

type Show = (screens: PuzzleScreens, attempt: Attempt, codes: readonly string[]) => Promise<Message>;

/** Answers with one of a puzzle's screens. With no day, or one that no longer counts, it is the start of today's. */
function screenOf(show: Show) {
  return async (
    context: Context,
    gameModule: GameModule,
    named?: PuzzleDay,
    codes: readonly string[] = [],
  ): Promise<Message> => {
    const today = dayAt(context.now());
    const day = named ?? today;
    if (!countsOn(today, day))
      return withFirstLine(context.t('puzzle-too-old'), await showPuzzle(context, gameModule));
    const puzzle = gameModule.puzzle?.(day);
    const attempt = puzzle && playCodes(gameModule, puzzle, codes);
    if (!attempt) return textReply(context, 'request-unknown-control');
    return show(new PuzzleScreens(context, gameModule, day, puzzle), attempt, codes);
  };
}

const showPuzzle = screenOf((screens, attempt, codes) => screens.afterMoves(attempt, codes));
export const puzzleControl = soloControl('puzzle', showPuzzle);
const giveUpControl = soloControl(
  'give-up',
  screenOf((screens, attempt) => screens.giveUp(attempt)),
);
const answerControl = soloControl(
  'show-answer',
  screenOf((screens, attempt) => screens.answer(attempt)),
);

export const solvingPuzzle: Feature = { controls: [puzzleControl, giveUpControl, answerControl] };

export function puzzleSubcommand(gameModule: GameModule): Subcommand {
  return { name: 'puzzle', description: 'command-puzzle', run: (context) => showPuzzle(context, gameModule) };
}
