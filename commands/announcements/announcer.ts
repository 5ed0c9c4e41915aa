import { withinLimits } from '../../src/chat/limits.js';
import { type Message, message } from '../../src/chat/message.js';
import type { Announcer, Direct } from '../../src/tables/delivery/announcer.js';
import type { Blockage } from '../../src/tables/events.js';
import { isClosed, type Table } from '../../src/tables/table.js';
import { type Translate, translator } from '../../src/text/translate.js';
import { moduleOf, type Services } from '../shared/context.js';
import { lackingLine, tableHeading } from '../shared/words.js';
import { handMessage, secretHand } from './hand.js';
import { lobbyMessage } from './lobby.js';
import { remarkMessage } from './remark.js';
import { reminderMessage } from './reminder.js';
import { replayAndRecordMessage, resultMessage } from './result.js';
import { pastTurnMessage, turnMessage } from './turn.js';

function blockageLine(table: Table, blockage: Blockage, t: Translate): string {
  const reason =
    blockage.kind === 'no-permission' ? lackingLine(blockage.lacking, t) : t(`blocked-${blockage.kind}`);
  return isClosed(table) ? `⚠️ ${reason}` : `⚠️ ${reason} ${t('blocked-play-here')}`;
}

export function createAnnouncer(services: Pick<Services, 'gameModules' | 'pools' | 'tables'>): Announcer {
  const translatorFor = (table: Table, direct?: Direct) => translator(direct?.language ?? table.language);
  const contextFor = (table: Table, direct?: Direct) => ({ ...services, t: translatorFor(table, direct) });

  /**
   * A DM starts by naming its table, and by saying why the channel cannot be used if that is so. Only a call to
   * play comes before that, for the lock screen.
   */
  function addressed(table: Table, direct: Direct | undefined, content: Message, isCall = false): Message {
    const t = translatorFor(table, direct);
    const { language } = t;
    if (!direct) return withinLimits({ ...content, language });
    const { blockage } = direct;
    const heading = tableHeading(moduleOf(services, table), table, t, blockage?.kind !== 'channel-gone');
    const about = message(heading, blockage && blockageLine(table, blockage, t));
    const blocks = content.blocks.toSpliced(isCall ? 1 : 0, 0, ...about.blocks);
    return withinLimits({ blocks, language, silent: content.silent });
  }

  return {
    lobby: (table, direct) =>
      addressed(table, direct, lobbyMessage(moduleOf(services, table), table, translatorFor(table, direct))),
    remark(table, remark, direct) {
      // A DM goes only to someone who has a seat already.
      const offers = direct && remark.offers === 'join' ? undefined : remark.offers;
      return addressed(
        table,
        direct,
        remarkMessage(table, { ...remark, offers }, translatorFor(table, direct)),
      );
    },
    reminder(table, deadline, direct) {
      const t = translatorFor(table, direct);
      const title = moduleOf(services, table).title(table.options, t);
      return addressed(table, direct, reminderMessage(table, title, deadline, t), true);
    },
    turn: async (table, opening, direct) =>
      addressed(table, direct, await turnMessage(contextFor(table, direct), table, opening), true),
    pastTurn: (table, turn, told, direct) =>
      addressed(table, direct, pastTurnMessage(contextFor(table, direct), table, turn, told)),
    handText(table, seat, direct) {
      const hand = secretHand(contextFor(table, direct), table, seat);
      return hand && JSON.stringify([hand.text, hand.buttons]);
    },
    hand: async (table, seat, direct) =>
      addressed(table, direct, await handMessage(contextFor(table, direct), table, seat)),
    result: async (table, recent, direct) =>
      addressed(table, direct, await resultMessage(contextFor(table, direct), table, recent)),
    replayAndRecord: async (table, direct) =>
      addressed(table, direct, await replayAndRecordMessage(contextFor(table, direct), table)),
  };
}
