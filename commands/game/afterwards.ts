import { isClosed, seatOf } from '../../src/tables/table.js';
import { recordFile, recordOf } from '../announce/result.js';
import { say, type TableHandler } from '../command.js';
import { drawAll } from '../pictures.js';
import { kitOf } from '../services.js';
import { castOf, voiceOf } from '../words.js';

export const exportRecord: TableHandler = async (context, table) => {
  if (!isClosed(table)) return say(context, 'export-early');
  if (!table.play) return say(context, 'export-never-started');
  return {
    text: context.t('export-attached'),
    files: [recordFile(table, await recordOf(context.store, table, context.t))],
  };
};

export const showReview: TableHandler = async (context, table) => {
  const { t, store, workshop } = context;
  const seat = seatOf(table, context.request.user.id);
  if (table.status !== 'finished') return say(context, 'review-early');
  if (seat === null) return say(context, 'review-stranger');
  const kit = kitOf(context, table);
  const record = await recordOf(store, table, t);
  const page = await workshop.run('review', kit, {
    record,
    seat,
    language: t.language,
    names: voiceOf(table, t).names,
  });
  if (!page) return say(context, 'review-none');
  return { text: page.text, files: await drawAll(workshop, kit, page.pictures, castOf(table, t)) };
};
