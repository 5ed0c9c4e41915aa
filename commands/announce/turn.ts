import { mention } from '../../src/chat/markup.js';
import type { Message } from '../../src/chat/message.js';
import { at } from '../../src/lists.js';
import type { Opening } from '../../src/tables/delivery/herald.js';
import type { Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { button, controlId } from '../controls.js';
import { drawAll } from '../pictures.js';
import { kitOf, type Services } from '../services.js';
import { story } from '../story.js';
import { castOf, deadlineLine, lines, seatEmoji, voiceOf } from '../words.js';

const STORY_LENGTH = 1000;

/** Opens a turn: in the channel with the public view, or by DM with the player's own. */
export async function turnMessage(
  services: Pick<Services, 'kits' | 'workshop'>,
  table: Table,
  opening: Opening,
  t: Translate,
): Promise<Message> {
  const { view, recent, step } = opening;
  const kit = kitOf(services, table);
  const voice = voiceOf(table, t);
  const { person } = at(table.players, view.turn);
  const emoji = seatEmoji(view.turn);
  const call = person
    ? t('turn-call', { player: `${emoji} ${mention(person.id)}` })
    : t('board-to-play', { name: at(voice.names, view.turn) });
  const text = lines(
    opening.turn === 0 &&
      opening.remarks.length === 0 &&
      t('turn-first', { title: kit.title(table.options, t) }),
    story(kit, recent, voice, STORY_LENGTH),
    opening.events.length > 0 && `${at(voice.names, view.turn)} — ${kit.narrate(opening.events, voice)}`,
    call,
    ...opening.remarks.map((remark) => t(remark)),
    deadlineLine(opening.deadline, t),
  );

  const shortcut = kit.shortcut?.(view, t);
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
  const files = await drawAll(services.workshop, kit, [{ scene: { view, events } }], castOf(table, t));
  return { text, files, rows: [[...quick, open]] };
}
