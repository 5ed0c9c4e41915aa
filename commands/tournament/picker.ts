import { LIMITS } from '../../src/chat/limits.js';
import { button, type MenuOption, type Message, message } from '../../src/chat/message.js';
import type { Translate } from '../../src/text/translate.js';
import type { Tournament } from '../../src/tournaments/tournament.js';
import { pageOf } from '../shared/controls.js';
import { manageLink } from './messages/words.js';

interface Question {
  readonly text: string;
  readonly placeholder: string;
  readonly options: readonly MenuOption[];
  /** The menu's id has no page. */
  idOf(page: number | undefined): string;
}

/** A menu of any length, with a way back to Manage. */
export function picker(t: Translate, tournament: Tournament, question: Question, page = 0): Message {
  const { text, placeholder, options, idOf } = question;
  const { shown, buttons } = pageOf(t, options, LIMITS.options, page, idOf);
  return message(text, { kind: 'menu', id: idOf(undefined), placeholder, options: shown }, [
    ...buttons,
    button(t('button-dismiss'), manageLink.id(undefined, tournament.id)),
  ]);
}
