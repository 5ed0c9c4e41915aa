import { attach } from '../../../src/chat/message.js';
import { textReply } from '../../shared/command.js';
import { recordFile, recordOf } from '../../table/record.js';
import { statusReply } from '../../table/table-reply.js';
import { tableSubcommand } from '../table-subcommand.js';

export const exportRecord = tableSubcommand({
  name: 'export',
  description: 'command-game-export',
  scope: 'closed',
  async run(context, table) {
    const record = await recordOf(context, table);
    if (!record.ok) return textReply(context, record.refusal);
    return statusReply(context, table, context.t('export-attached'), attach(recordFile(table, record.value)));
  },
});
