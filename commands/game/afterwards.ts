import { isClosed, seatOf } from '../../src/tables/table.js';
import { recordFile, recordOf } from '../announcements/result.js';
import { say, type TableHandler } from '../shared/command.js';
import { moduleOf } from '../shared/context.js';
import { drawAll } from '../shared/pictures.js';
import { castOf, textContextOf } from '../shared/words.js';

export const exportRecord: TableHandler = async (context, table) => {
  if (!isClosed(table)) return say(context, 'export-early');
  if (!table.play) return say(context, 'export-never-started');
  return {
    text: context.t('export-attached'),
    files: [recordFile(table, await recordOf(context.store, table, context.t))],
  };
};

export const showReview: TableHandler = async (context, table) => {
  const { t, store, pools } = context;
  const seat = seatOf(table, context.request.user.id);
  if (table.status !== 'finished') return say(context, 'review-early');
  if (seat === null) return say(context, 'review-stranger');
  const gameModule = moduleOf(context, table);
  const record = await recordOf(store, table, t);
  const page = await pools.run('review', gameModule, {
    record,
    seat,
    language: t.language,
    names: textContextOf(table, t).names,
  });
  if (!page) return say(context, 'review-none');
  return { text: page.text, files: await drawAll(pools, gameModule, page.pictures, castOf(table, t)) };
};
