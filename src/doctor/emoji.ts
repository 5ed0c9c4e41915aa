import { readOwnEmoji } from '../chat/emoji-files.js';
import { readEmojiIds, uploadedName } from '../discord/emoji.js';
import { createRest } from '../discord/rest/rest.js';
import type { Bot } from './application.js';
import type { Report } from './report.js';

/** The bot plays without its own emoji, so no finding is a failure. */
export async function checkEmoji(report: Report, { access, id }: Bot): Promise<void> {
  const ids = await readEmojiIds(createRest(access), id).catch(() => null);
  if (!ids) return report.warn('Emoji', 'Discord did not list them. Run the check again later.');
  const wanted = readOwnEmoji();
  const missing = wanted.filter((emoji) => !ids.has(uploadedName(emoji))).length;
  if (missing === 0) return report.pass('Emoji', `Discord has all ${wanted.length} of the bot's own.`);
  report.add('Emoji', {
    skip: `${missing} of the bot's ${wanted.length} are not uploaded, so standard ones serve. The bot uploads them when it runs, and logs any refusal.`,
  });
}
