import { BUDGETS, LIMITS } from '../../src/chat/limits.js';
import { mention } from '../../src/chat/markup.js';
import { button, type Message, message } from '../../src/chat/message.js';
import { at, chunks } from '../../src/lists.js';
import type { Opening } from '../../src/tables/delivery/announcer.js';
import type { SeenTurn, StartedTable } from '../../src/tables/table.js';
import { shortcutControl } from '../any-game/turn/moves.js';
import { overviewButton } from '../game/playing/overview.js';
import { type Context, moduleOf } from '../shared/context.js';
import { deadlineLine, smallPrint } from '../shared/words.js';
import { drawAtTable } from '../table/pictures.js';
import { seatEmoji, textContextOf } from '../table/player-names.js';
import { Story } from '../table/story.js';
import { turnId } from '../table/table-reply.js';

/** The board's arrows and the panel tell the rest, and so does this message once it is out of date. */
const MOST_LINES = 3;

/** Opens a turn: in the channel with the public view, or by DM with the player's own. */
export async function turnMessage(
  context: Pick<Context, 'gameModules' | 'pools' | 't'>,
  table: StartedTable,
  { view, recent, positionId, turn, events, remarks, deadline }: Opening,
): Promise<Message> {
  const { t } = context;
  const gameModule = moduleOf(context, table);
  const story = new Story(gameModule, table, t);
  const textContext = textContextOf(table, t);
  const name = at(textContext.names, view.turn);
  const { person } = at(table.players, view.turn);
  const shortcuts = (gameModule.shortcuts?.(view, t) ?? []).map(({ label, code }, index) =>
    button(label, shortcutControl.id(table, positionId, code), index === 0 ? 'primary' : undefined),
  );
  const buttons = [
    ...shortcuts,
    button(t('button-turn'), turnId(table, turn), shortcuts[0] ? undefined : 'primary'),
    overviewButton(context, table),
  ].filter((each) => each !== undefined);
  const arrows = [...recent.flatMap((each) => each.events), ...events];
  const title = gameModule.title(table.options, t);
  // A lock screen shows only the start.
  const call = person
    ? t('turn-call', { player: `${seatEmoji(view.turn)} ${mention(person.id)}`, title })
    : t('board-to-play', { name });
  const due = deadlineLine(deadline, t);
  const news = [
    turn === 0 && remarks.length === 0 && t('turn-first'),
    ...recent.map((each) => story.shortTurn(each)),
    events.length > 0 && `${name} — ${story.events(events)}`,
    remarks.map((remark) => t(remark)).join(' '),
  ].filter(Boolean);
  const room = MOST_LINES - [call, due].filter(Boolean).length;
  return message(
    call,
    ...news.slice(-room),
    due,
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
