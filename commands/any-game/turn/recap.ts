import { BUDGETS } from '../../../src/chat/limits.js';
import type { Message } from '../../../src/chat/message.js';
import { message } from '../../../src/chat/message.js';
import { fitsPhone } from '../../../src/chat/phone.js';
import type { GameTypes } from '../../../src/games/game.js';
import type { StartedTable } from '../../../src/tables/shape.js';
import { playerToMove } from '../../../src/tables/table.js';
import type { Context } from '../../shared/context.js';
import { moduleOf } from '../../shared/context.js';
import { lines, smallPrint } from '../../shared/words.js';
import { Story } from '../../table/story.js';

const MOST_TURNS = 60;

/** What the player to move has missed. */
export interface Recap {
  /** The events of the latest round, for the board to draw. */
  readonly arrows: readonly GameTypes['event'][];
  readonly inFull: string;
  /** Ever shorter forms, in which more and more of the oldest turns are in signs. None if over a round has passed. */
  readonly shorter: readonly string[];
}

export const NO_RECAP: Recap = { arrows: [], inFull: '', shorter: [] };

/** It starts with the player's own last turn, which may have ended with a roll that they have not seen. */
export async function recapOf(context: Context, table: StartedTable): Promise<Recap> {
  const { t, tables } = context;
  const gameModule = moduleOf(context, table);
  const { caughtUp } = playerToMove(table);
  const { turns } = table.play;
  const seats = table.players.length;
  const isOneRound = turns - caughtUp < seats;
  const ownTurns = isOneRound && !gameModule.recapsRivalsOnly ? 1 : 0;
  const told = await tables.turns(table, Math.max(0, caughtUp - ownTurns, turns - MOST_TURNS), turns);

  const story = new Story(gameModule, table, t);
  const heading = !isOneRound && t(caughtUp > 0 ? 'panel-since' : 'panel-so-far');
  const withSigns = (count: number) =>
    lines(story.briefly(told.slice(0, count)), ...told.slice(count).map((turn) => story.turn(turn)));
  return {
    arrows: told.slice(-seats).flatMap(({ events }) => events),
    inFull: lines(heading, story.turns(told, BUDGETS.panelStory)),
    shorter: isOneRound ? told.map((_, index) => withSigns(index + 1)) : [],
  };
}

const buttonCount = ({ blocks }: Message) =>
  blocks.flatMap((block) => (block.kind === 'buttons' ? block.buttons : [])).length;

/** Tells all of a recap, in the form and the place that suit a phone. `panelWith` puts a story under the picture. */
export function withRecap({ inFull, shorter }: Recap, panelWith: (story: string) => Message): Message {
  if (inFull === '') return panelWith('');
  // Words are not worth a button that they would push into a menu.
  const mostButtons = buttonCount(panelWith(shorter.at(-1) ?? ''));
  for (const story of [inFull, ...shorter]) {
    const panel = panelWith(story);
    if (fitsPhone(panel) && buttonCount(panel) >= mostButtons) return panel;
  }
  // A phone shows the end of a message, so a long story goes above the picture, and the board stays beside the moves.
  const bare = panelWith('');
  return { ...bare, blocks: [...message(smallPrint(inFull)).blocks, ...bare.blocks] };
}
