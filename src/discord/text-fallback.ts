import { LIMITS, withinLimits } from '../chat/limits.js';
import { type Attachment, attach, flatten, type Message, message } from '../chat/message.js';
import { translator } from '../text/translate.js';
import { escapeMarkdown } from '../text/user-text.js';
import { type Meaning, meaningOf } from './error-codes.js';

/** The refusals that a file may have caused. Discord calls some bad files an invalid form. */
const MAY_BE_FILES: readonly Meaning[] = ['files-refused', 'our-bug', 'unlisted'];

/** The same message with only the `kept` files. A line for each other file says what it showed. */
function keepingOnly(kept: readonly Attachment[], original: Message): Message {
  const t = translator(original.language ?? 'en');
  const notes = flatten(original)
    .files.filter((file) => !kept.includes(file))
    .map(({ name, alt }) =>
      alt
        ? t({ code: 'refused-picture', args: { description: escapeMarkdown(alt, LIMITS.text) } })
        : t({ code: 'refused-file', args: { name: escapeMarkdown(name, LIMITS.label) } }),
    );
  const texts = original.blocks.filter(({ kind }) => kind === 'text');
  // The notes come last, so that they are what is cut short, and never the mention.
  return withinLimits({
    ...original,
    ...message(...texts, ...notes, attach(...kept), ...flatten(original).rows),
  });
}

/**
 * Sends a message. If Discord refuses its files, sends it without its pictures, and then without any file.
 * The text, the controls and the pings stay. `onRefusal` hears of each refusal that leads to another try.
 */
export async function sendWithTextFallback<T>(
  original: Message,
  send: (message: Message) => Promise<T>,
  onRefusal: (error: unknown) => void,
): Promise<T> {
  let current = original;
  for (;;) {
    try {
      return await send(current);
    } catch (error) {
      const { files } = flatten(current);
      if (files.length === 0 || !MAY_BE_FILES.includes(meaningOf(error))) throw error;
      onRefusal(error);
      const records = files.filter(({ name }) => name.endsWith('.json'));
      current = keepingOnly(records.length < files.length ? records : [], original);
    }
  }
}
