import { mention } from '../../src/chat/markup.js';
import type { Message } from '../../src/chat/message.js';
import { button } from '../../src/chat/message.js';
import type { Announcer, Direct } from '../../src/tables/delivery/herald.js';
import type { RemarkNotice } from '../../src/tables/notice.js';
import { playerToMove, type Table } from '../../src/tables/table.js';
import { type Translate, translator } from '../../src/text/translate.js';
import { moduleOf, type Services } from '../shared/context.js';
import { controlId } from '../shared/controls.js';
import { drawAll } from '../shared/pictures.js';
import { turnButton } from '../shared/turn/status.js';
import { blockageLine, castOf, lines, moment, tableHeading, textContextOf } from '../shared/words.js';
import { withinLimits } from '../within-limits.js';
import { lobbyMessage } from './lobby.js';
import { keepsakesMessage, resultMessage } from './result.js';
import { turnMessage } from './turn.js';

function remarkMessage(table: Table, { remark, pings = [], offers }: RemarkNotice, t: Translate): Message {
  const text = t({ ...remark, args: { ...remark.args, players: pings.map(mention).join(' ') } });
  const offer = offers && button(t(`button-${offers}`), controlId(offers, table.id), 'primary');
  return { text, pings, rows: offer ? [[offer]] : [] };
}

export function createAnnouncer(services: Pick<Services, 'gameModules' | 'pools' | 'store'>): Announcer {
  const speaker = (table: Table, direct?: Direct) => translator(direct?.language ?? table.language);

  /** A DM opens by naming its table, and links back to it. */
  function addressed(table: Table, message: Message, direct?: Direct): Message {
    if (!direct) return withinLimits(message);
    const t = speaker(table, direct);
    const heading = tableHeading(moduleOf(services, table), table, t);
    const text = lines(heading, blockageLine(direct.blockage, t), message.text);
    return withinLimits({ ...message, text });
  }

  return {
    lobby: (table) => withinLimits(lobbyMessage(moduleOf(services, table), table, speaker(table))),
    remark: (table, notice) => withinLimits(remarkMessage(table, notice, speaker(table))),
    keepsakes: async (table) => withinLimits(await keepsakesMessage(services, table, speaker(table))),

    turn: async (table, opening, direct) =>
      addressed(table, await turnMessage(services, table, opening, speaker(table, direct)), direct),

    result: async (table, recent, direct) =>
      addressed(table, await resultMessage(services, table, recent, speaker(table, direct)), direct),

    reminder(table, deadline, direct) {
      const t = speaker(table, direct);
      const player = mention(playerToMove(table).person?.id ?? '');
      return addressed(
        table,
        { text: t('turn-reminder', { player, ...moment(deadline) }), rows: [[turnButton(table, t)]] },
        direct,
      );
    },

    handDigest(table, view) {
      const hand = moduleOf(services, table).hand?.(view, textContextOf(table, translator('en')));
      return hand?.secret ? hand.text : null;
    },

    async hand(table, view, direct) {
      const t = speaker(table, direct);
      const gameModule = moduleOf(services, table);
      const hand = gameModule.hand?.(view, textContextOf(table, t));
      const files = await drawAll(services.pools, gameModule, hand?.pictures ?? [], castOf(table, t));
      return addressed(table, { text: hand?.text ?? '', files, rows: [[turnButton(table, t)]] }, direct);
    },
  };
}
