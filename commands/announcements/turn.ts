import { mention } from '../../src/chat/markup.js';
import type { Message } from '../../src/chat/message.js';
import { button } from '../../src/chat/message.js';
import { at } from '../../src/lists.js';
import type { Opening } from '../../src/tables/delivery/herald.js';
import type { Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { moduleOf, type Services } from '../shared/context.js';
import { controlId } from '../shared/controls.js';
import { drawAll } from '../shared/pictures.js';
import { story } from '../shared/story.js';
import { castOf, deadlineLine, lines, seatEmoji, textContextOf } from '../shared/words.js';

const STORY_LENGTH = 1000;

/** Opens a turn: in the channel with the public view, or by DM with the player's own. */
export async function turnMessage(
  services: Pick<Services, 'gameModules' | 'pools'>,
  table: Table,
  opening: Opening,
  t: Translate,
): Promise<Message> {
  const { view, recent, step } = opening;
  const gameModule = moduleOf(services, table);
  const textContext = textContextOf(table, t);
  const { person } = at(table.players, view.turn);
  const emoji = seatEmoji(view.turn);
  const call = person
    ? t('turn-call', { player: `${emoji} ${mention(person.id)}` })
    : t('board-to-play', { name: at(textContext.names, view.turn) });
  const text = lines(
    opening.turn === 0 &&
      opening.remarks.length === 0 &&
      t('turn-first', { title: gameModule.title(table.options, t) }),
    story(gameModule, table.options, recent, textContext, STORY_LENGTH),
    opening.events.length > 0 &&
      `${at(textContext.names, view.turn)} — ${gameModule.narrate(opening.events, table.options, textContext)}`,
    call,
    ...opening.remarks.map((remark) => t(remark)),
    deadlineLine(opening.deadline, t),
  );

  const shortcut = gameModule.shortcut?.(view, t);
  const quick = shortcut
    ? [
        button(
          shortcut.label,
          controlId('quick', table.id, { number: step, argument: shortcut.code }),
          'primary',
        ),
      ]
    : [];
  const open = button(
    t('button-turn'),
    controlId('turn', table.id, { number: opening.turn }),
    shortcut ? undefined : 'primary',
  );
  const events = [...recent.flatMap((turn) => turn.events), ...opening.events];
  const files = await drawAll(services.pools, gameModule, [{ scene: { view, events } }], castOf(table, t));
  return { text, files, rows: [[...quick, open]] };
}
