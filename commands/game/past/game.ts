// One past game: its result, its replay and its record.

import { attach, type Button, button, type Message, message } from '../../../src/chat/message.js';
import { packButtons } from '../../../src/chat/phone.js';
import { unwrap } from '../../../src/result.js';
import { checkMayReview } from '../../../src/tables/permissions.js';
import type { StartedTable } from '../../../src/tables/table.js';
import type { Translate } from '../../../src/text/translate.js';
import { finalBoard, outcomeText, replayOf } from '../../announcements/result.js';
import { textReply } from '../../shared/command.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { idMaker } from '../../shared/controls.js';
import { lines, smallPrint, timeArgs } from '../../shared/words.js';
import { recordFile, recordOf } from '../../table/record.js';
import { placeName, tableTitle } from '../../table/table-names.js';
import { review } from '../afterwards/review.js';
import { pastGameControl } from './access.js';
import type { pastGamesControl } from './list.js';
import { checkMayShare, shareResultControl } from './share.js';

function heading(context: Context, table: StartedTable): string {
  const { t } = context;
  return lines(
    `**${tableTitle(moduleOf(context, table), table, t)}**`,
    smallPrint(`${placeName(table, t)} · ${timeArgs(table.changedAt).date}`),
  );
}

export async function pastGameReply(context: Context, table: StartedTable, back: Button): Promise<Message> {
  const { t, request } = context;
  const hasReview = moduleOf(context, table).review && checkMayReview(table, request.user.id).ok;
  const buttons = [
    button(t('past-button-replay'), replayControl.id(table)),
    button(t('past-button-record'), recordControl.id(table)),
    ...(hasReview ? [button(t('button-review'), review.id(table))] : []),
    ...(checkMayShare(table, request.user.id).ok
      ? [button(t('past-button-share'), shareResultControl.id(table))]
      : []),
    back,
  ];
  return message(
    heading(context, table),
    await outcomeText(context, table),
    await finalBoard(context, table),
    ...packButtons(buttons),
  );
}

const resultControl = pastGameControl(
  'past-result',
  (context, table): Promise<Message> =>
    pastGameReply(context, table, backToList(context.t, 0, context.request.user.id)),
);

export const backToList = (t: Translate, page: number | undefined, userId: string) =>
  button(`◀ ${t('past-button')}`, idMaker<typeof pastGamesControl>('past-games')(page, userId));

const backToResult = ({ t }: Context, table: StartedTable) => [
  button(`◀ ${t('past-button-result')}`, resultControl.id(table)),
];

const replayControl = pastGameControl('replay', async (context, table): Promise<Message> => {
  const { t, slowTasks, request } = context;
  const allowed = await context.directLimits.take('reviews', request.user.id, table.place);
  if (!allowed.ok) return textReply(context, allowed.refusal);
  const files = await slowTasks.run(request, async () =>
    replayOf(context, table, unwrap(await recordOf(context, table))),
  );
  if (!files) return textReply(context, 'request-one-at-a-time');
  return message(
    heading(context, table),
    files.length === 0 && t('past-no-replay'),
    attach(...files),
    backToResult(context, table),
  );
});

const recordControl = pastGameControl('record', async (context, table): Promise<Message> => {
  const file = recordFile(table, unwrap(await recordOf(context, table)));
  return message(
    heading(context, table),
    context.t('export-attached'),
    attach(file),
    backToResult(context, table),
  );
});

export const pastGameControls = [resultControl, replayControl, recordControl];
