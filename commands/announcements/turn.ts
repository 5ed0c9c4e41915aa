import { BUDGETS, LIMITS } from '../../src/chat/limits.js';
import { mention } from '../../src/chat/markup.js';
import { type Message, message } from '../../src/chat/message.js';
import { at, chunks } from '../../src/lists.js';
import type { Opening } from '../../src/tables/delivery/announcer.js';
import type { SeenTurn, StartedTable } from '../../src/tables/table.js';
import { type Context, moduleOf } from '../shared/context.js';
import { controlButton } from '../shared/controls.js';
import { deadlineLine, smallPrint } from '../shared/words.js';
import { drawAtTable } from '../table/pictures.js';
import { seatEmoji, textContextOf } from '../table/player-names.js';
import { Story } from '../table/story.js';
import { overviewButtons } from '../table/table-reply.js';

/** Opens a turn: in the channel with the public view, or by DM with the player's own. */
export async function turnMessage(
  context: Pick<Context, 'gameModules' | 'pools' | 't'>,
  table: StartedTable,
  { view, recent, step, turn, events, remarks, deadline }: Opening,
): Promise<Message> {
  const { t } = context;
  const gameModule = moduleOf(context, table);
  const story = new Story(gameModule, table, t);
  const textContext = textContextOf(table, t);
  const name = at(textContext.names, view.turn);
  const { person } = at(table.players, view.turn);
  const tableId = table.id;
  const shortcuts = (gameModule.shortcuts?.(view, t) ?? []).map(({ label, code }, index) =>
    controlButton(label, { verb: 'quick', tableId, step, code }, index === 0 ? 'primary' : undefined),
  );
  const buttons = [
    ...shortcuts,
    controlButton(t('button-turn'), { verb: 'turn', tableId, turn }, shortcuts[0] ? undefined : 'primary'),
    ...overviewButtons(context, table),
  ];
  const arrows = [...recent.flatMap((each) => each.events), ...events];
  const title = gameModule.title(table.options, t);
  return message(
    // A lock screen shows only the start.
    person
      ? t('turn-call', { player: `${seatEmoji(view.turn)} ${mention(person.id)}`, title })
      : t('board-to-play', { name }),
    turn === 0 && remarks.length === 0 && t('turn-first'),
    story.turns(recent, BUDGETS.turnStory),
    events.length > 0 && `${name} — ${story.events(events)}`,
    ...remarks.map((remark) => t(remark)),
    gameModule.boardCaption?.(view, textContext),
    deadlineLine(deadline, t),
    await drawAtTable(context, table, [{ scene: { view, events: arrows } }]),
    ...chunks(buttons, LIMITS.buttonsPerRow),
  );
}

/** A turn message that is out of date keeps only its story. */
export function pastTurnMessage(
  context: Pick<Context, 'gameModules' | 't'>,
  table: StartedTable,
  turn: number,
  told: readonly SeenTurn[],
): Message {
  const { t } = context;
  const story = new Story(moduleOf(context, table), table, t).turns(told, BUDGETS.turnStory);
  return message(
    story || (turn === 0 ? t('turn-first') : smallPrint(t('turn-number', { number: turn + 1 }))),
  );
}
