import { attach, message } from '../../../src/chat/message.js';
import { unwrap } from '../../../src/result.js';
import { checkMayReview } from '../../../src/tables/permissions.js';
import { holderAt, type Table } from '../../../src/tables/table.js';
import { textReply } from '../../shared/command.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { ownTables } from '../../table/find-table.js';
import { drawAtTable } from '../../table/pictures.js';
import { textContextOf } from '../../table/player-names.js';
import { recordOf } from '../../table/record.js';
import { buttonSubcommand } from '../table-subcommand.js';

/** Once a rematch is open, the channel's table is no longer the finished one. */
async function lastFinishedHere(context: Context, current: Table): Promise<Table> {
  if (current.status === 'finished') return current;
  const [last] = (await ownTables(context, 'closed'))
    .filter(({ status, place }) => status === 'finished' && place.channelId === current.place.channelId)
    .sort((one, other) => other.changedAt - one.changedAt);
  return last ?? current;
}

export const review = buttonSubcommand({
  name: 'review',
  description: 'command-game-review',
  scope: 'closed',
  async run(context, current) {
    const table = await lastFinishedHere(context, current);
    const { t, request, pools, slowTasks } = context;
    const seated = checkMayReview(table, request.user.id);
    if (!seated.ok) return textReply(context, seated.refusal);
    const allowed = await context.directLimits.take('reviews', request.user.id, table.place);
    if (!allowed.ok) return textReply(context, allowed.refusal);
    const reply = await slowTasks.run(request, async () => {
      const finished = seated.value.table;
      const ownTurns = (await context.tables.turns(finished, 0, finished.play.turns))
        .filter((turn) => turn.by === 'player' && holderAt(finished, turn)?.id === request.user.id)
        .map(({ number }) => number);
      const pages = await pools.run('review', moduleOf(context, table), {
        record: unwrap(await recordOf(context, table)),
        seat: seated.value.seat,
        ownTurns,
        language: t.language,
        names: textContextOf(table, t).names,
      });
      if (!pages) return textReply(context, 'review-none');
      const drawn = await drawAtTable(
        context,
        table,
        pages.flatMap(({ pictures }) => pictures),
        'low',
      );
      // They are drawn together, so that each file has a name of its own.
      const files = [...drawn.files];
      const parts = pages.flatMap(({ text, pictures }) => [
        text,
        attach(...files.splice(0, pictures.length)),
      ]);
      return { ...message(...parts), inOrder: true };
    });
    return reply ?? textReply(context, 'request-one-at-a-time');
  },
});
