import { withinLimits } from '../../src/chat/limits.js';
import { type Message, message } from '../../src/chat/message.js';
import type { Announcer, Direct } from '../../src/tables/delivery/announcer.js';
import type { Blockage } from '../../src/tables/events.js';
import { isClosed, type Table } from '../../src/tables/table.js';
import { type Translate, translator } from '../../src/text/translate.js';
import { moduleOf } from '../shared/context.js';
import { lackingLine } from '../shared/words.js';
import { tableHeading } from '../table/table-names.js';
import { absenceMessage } from './absence.js';
import { handMessage, secretHand } from './hand.js';
import { lobbyMessage } from './lobby.js';
import { lobbyNotice, resultNotice } from './notice.js';
import { remarkMessage } from './remark.js';
import { callMessage, reminderMessage } from './reminder.js';
import { type ResultContext, replayAndRecordMessage, resultMessage } from './result.js';
import { pastTurnMessage, turnMessage } from './turn.js';
import { type WaitingContext, waitingMessage } from './waiting.js';

function blockageLine(table: Table, blockage: Blockage, t: Translate): string {
  const reason =
    blockage.kind === 'no-permission' ? lackingLine(blockage.lacking, t) : t(`blocked-${blockage.kind}`);
  return isClosed(table) ? `⚠️ ${reason}` : `⚠️ ${reason} ${t('blocked-play-here')}`;
}

const asNotice = (content: Message, language: string) => withinLimits({ ...content, language, silent: true });

export function createAnnouncer(services: Omit<ResultContext & WaitingContext, 't'>): Announcer {
  const translatorFor = (table: Table, direct?: Direct) => translator(direct?.language ?? table.language);
  const contextFor = (table: Table, direct?: Direct) => ({ ...services, t: translatorFor(table, direct) });

  /**
   * A DM starts by naming its table, and by saying why the channel cannot be used if that is so. Only a call to
   * play comes before that, for the lock screen.
   */
  function addressed(table: Table, direct: Direct | undefined, content: Message, isCall = false): Message {
    const t = translatorFor(table, direct);
    const { language } = t;
    const game = table.game.id;
    if (!direct) return withinLimits({ ...content, language, game });
    const { blockage } = direct;
    const channelDeleted = table.channelDeleted || blockage?.kind === 'channel-gone';
    const heading = tableHeading(moduleOf(services, table), { ...table, channelDeleted }, t);
    const about = message(heading, blockage && blockageLine(table, blockage, t));
    const blocks = content.blocks.toSpliced(isCall ? 1 : 0, 0, ...about.blocks);
    return withinLimits({ blocks, language, game, silent: content.silent });
  }

  return {
    lobby: (table, direct) =>
      addressed(table, direct, lobbyMessage(moduleOf(services, table), table, translatorFor(table, direct))),
    remark(table, remark, direct) {
      // News goes by DM only to those who have a seat. An invitation names its guests.
      const offers = remark.offers?.filter((offer) => !direct || offer !== 'join' || remark.pings);
      return addressed(
        table,
        direct,
        remarkMessage(moduleOf(services, table), table, { ...remark, offers }, translatorFor(table, direct)),
      );
    },
    reminder(table, deadline, direct) {
      const t = translatorFor(table, direct);
      const title = moduleOf(services, table).title(table.options, t);
      return addressed(table, direct, reminderMessage(table, title, deadline, t), true);
    },
    call(table, call, deadline, direct) {
      const t = translatorFor(table, direct);
      const title = moduleOf(services, table).title(table.options, t);
      return addressed(table, direct, callMessage(table, call, title, deadline, t), true);
    },
    absence: (table, person, times) =>
      addressed(table, undefined, absenceMessage(table, person, times, translatorFor(table))),
    async waiting(table, userId, direct) {
      const context = contextFor(table, direct);
      const content = await waitingMessage(context, table, userId, direct !== undefined);
      return withinLimits({ ...content, language: context.t.language });
    },
    lobbyNotice: (table, language, keptCurrent) =>
      asNotice(lobbyNotice(moduleOf(services, table), table, keptCurrent, translator(language)), language),
    async resultNotice(table, language) {
      const changes = await services.players.ratingChanges(table);
      return asNotice(
        resultNotice(moduleOf(services, table), table, changes, translator(language)),
        language,
      );
    },
    turn: async (table, opening, direct) =>
      addressed(table, direct, await turnMessage(contextFor(table, direct), table, opening), true),
    pastTurn: (table, turn, told, direct) =>
      addressed(table, direct, pastTurnMessage(contextFor(table, direct), table, turn, told)),
    handText(table, seat, direct) {
      const hand = secretHand(contextFor(table, direct), table, seat);
      return hand && JSON.stringify([hand.text, hand.buttons]);
    },
    hand: async (table, seat, direct, { mayWait } = { mayWait: false }) =>
      addressed(table, direct, await handMessage(contextFor(table, direct), table, seat, mayWait)),
    result: async (table, recent, direct) =>
      addressed(table, direct, await resultMessage(contextFor(table, direct), table, recent)),
    replayAndRecord: async (table, direct) =>
      addressed(table, direct, await replayAndRecordMessage(contextFor(table, direct), table)),
  };
}
