// Play from a set position, with no table. The moves so far travel in the controls' ids, so nothing is stored.

import { z } from 'zod';
import type { Cast, Scene } from '../../../renderer/painter.js';
import { type Button, button, type Message, type MessagePart, message } from '../../../src/chat/message.js';
import { roomBeside } from '../../../src/chat/phone.js';
import { seededChance } from '../../../src/games/chance.js';
import type { GameTypes } from '../../../src/games/game.js';
import type { SetPosition } from '../../../src/games/puzzle.js';
import { unwrap } from '../../../src/result.js';
import { textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { type Control, control, pickedOption, WORDS, withIds } from '../../shared/controls.js';
import { drawPictures } from '../../table/pictures.js';
import { colourCast, markedName } from '../../table/player-names.js';
import type { Attempt, GameModule, TextContext } from '../game-module.js';

/** A control for play with no table. Its number is an exercise or a puzzle's day, and its words are the moves made so far. */
export function soloControl<Verb extends string>(
  verb: Verb,
  press: (
    context: Context,
    gameModule: GameModule,
    number: number | undefined,
    codes: readonly string[],
  ) => Promise<Message>,
): Control<Verb, [number: number | undefined, game: string, codes: string[]]> {
  return control(verb, [z.int().optional(), z.string(), WORDS], async (context, number, id, codes) => {
    const gameModule = context.gameModules.find(({ game }) => game.id === id);
    const picked = pickedOption(context);
    // In a menu's id the last code names the menu. The move that was picked replaces it.
    return gameModule
      ? press(context, gameModule, number, picked ? [...codes.slice(0, -1), picked] : codes)
      : textReply(context, 'request-unknown-control');
  });
}

/** Null if one of the panel's codes cannot be played. A move that a table would ask to confirm is played at once. */
export function playCodes(
  gameModule: GameModule,
  set: SetPosition,
  codes: readonly string[],
): Attempt | null {
  const { game } = gameModule;
  const start = unwrap(game.readPosition(set.position, set.options, set.seats));
  const seat = game.view(start, null).turn;
  const chance = seededChance(0);
  const events: GameTypes['event'][] = [];
  let [position, endsTurn] = [start, false];
  for (const code of codes) {
    const meant = gameModule.press(code, game.view(position, seat), null);
    const actions = meant.ok && ('confirms' in meant.value ? meant.value.confirms : meant.value);
    if (!actions || !('play' in actions) || endsTurn) return null;
    for (const action of actions.play) {
      const step = game.apply(position, action, chance);
      if (!step.ok) return null;
      events.push(...(step.value.privateEvents ?? step.value.events));
      ({ position, endsTurn } = step.value);
    }
  }
  return { view: game.view(position, seat), events, endsTurn };
}

/** Draws the screens of one attempt, for the person who is making it. */
export class AttemptScreen {
  readonly #cast: Cast;
  readonly #textContext: TextContext;

  constructor(
    private readonly context: Context,
    private readonly gameModule: GameModule,
    private readonly attempt: Attempt,
    private readonly options: GameTypes['options'],
  ) {
    const { t } = context;
    const players = colourCast(t).players.with(attempt.view.seat ?? 0, { name: t('name-you') });
    this.#cast = { language: t.language, players };
    this.#textContext = { t, names: players.map(({ name }, seat) => markedName(name, seat)) };
  }

  /** The board with the moves made so far, or with what `shown` puts in their place. */
  async board(shown: Partial<Scene>, ...parts: MessagePart[]): Promise<Message> {
    const { context, gameModule, attempt } = this;
    // The turn stays with the player, as nobody else will move.
    const view = { ...attempt.view, turn: attempt.view.seat ?? 0 };
    const scene = { view, events: attempt.events, ...shown };
    const picture = await drawPictures(context.pools, gameModule, [{ scene }], this.#cast);
    const inWords = context.profile.boardText ? gameModule.boardText(view, this.#textContext) : [];
    return { ...message(picture, ...inWords, ...parts), inOrder: true, game: gameModule.game.id };
  }

  /** Some moves in words. */
  told(events = this.attempt.events): string {
    return this.gameModule.narrate(events, this.options, this.#textContext);
  }

  /** The game's own panel under a text. `idAfter` gives the id of the control that leads to the attempt with these codes. */
  panel(
    text: string,
    codes: readonly string[],
    idAfter: (codes: string[]) => string,
    ...more: Button[]
  ): Promise<Message> {
    const idOf = (code: string) => idAfter([...codes, code]);
    const undo = button(this.context.t('button-undo'), idAfter(codes.slice(0, -1)));
    const room = roomBeside(message(text, [undo, ...more]));
    const situation = { draft: null, order: null, plan: [], suggested: null, room, mayAlwaysUndo: true };
    const panel = this.gameModule.panel(this.attempt.view, situation, this.#textContext);
    return this.board(
      { showsChoices: true },
      text,
      panel.text,
      ...panel.rows.map((row) => (typeof row === 'string' ? row : withIds(row, idOf))),
      [
        ...(panel.lastRowStart ? [{ ...panel.lastRowStart, id: idOf(panel.lastRowStart.id) }] : []),
        ...(codes.length > 0 ? [undo] : []),
        ...more,
      ],
    );
  }
}
