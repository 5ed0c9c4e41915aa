import { LIMITS, type Message, type Row } from '../src/chat/message.js';
import { clip } from '../src/text/user-text.js';

function fitRow(row: Row): Row {
  if (!('kind' in row))
    return row.map((control) => ({ ...control, label: clip(control.label, LIMITS.label) }));
  const options = row.options.map(({ label, description, ...rest }) => ({
    ...rest,
    label: clip(label, LIMITS.option),
    description: description && clip(description, LIMITS.option),
  }));
  return { ...row, placeholder: clip(row.placeholder, LIMITS.option), options };
}

/** The last guard before a message leaves: a line cut short is better than a turn never announced. */
export function withinLimits(message: Message): Message {
  const rows = message.rows?.filter((row) => ('kind' in row ? row.options : row).length > 0).map(fitRow);
  return { ...message, text: clip(message.text, LIMITS.text), rows };
}
