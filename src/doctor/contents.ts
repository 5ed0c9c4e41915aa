// Compares a message that was sent with what Discord says it holds.
import { type APIMessage, ComponentType } from 'discord-api-types/v10';
import { flatten, type Message } from '../chat/message.js';
import { counted } from '../cli/output.js';

function controlIdsOf(sent: Message): string[] {
  return flatten(sent).rows.flatMap((row) =>
    'kind' in row ? [row.id] : row.flatMap((control) => (control.kind === 'button' ? [control.id] : [])),
  );
}

/** Searches nested components too, so that the layout of the controls does not matter. */
function heldControlIds(part: object): string[] {
  if ('custom_id' in part && typeof part.custom_id === 'string') return [part.custom_id];
  return 'components' in part && Array.isArray(part.components)
    ? part.components.flatMap(heldControlIds)
    : [];
}

export function textOf({ content, components = [] }: APIMessage): string {
  return [
    content,
    ...components.flatMap((part) => (part.type === ComponentType.TextDisplay ? part.content : [])),
  ].join('');
}

/** A Components V2 message shows its files in galleries. Each file's name is the end of its URL. */
function shownNames({ components = [] }: APIMessage): string[] {
  return components
    .flatMap((part) => (part.type === ComponentType.MediaGallery ? part.items : []))
    .map(({ media }) => /([^/?]+)(?:\?|$)/.exec(media.url)?.[1] ?? '');
}

/** How Discord's copy differs from what was sent, or null if it has the same files and controls. */
export function differenceOf(sent: Message, held: APIMessage): string | null {
  const { files } = flatten(sent);
  const heldNames = sent.inOrder ? shownNames(held) : held.attachments.map(({ filename }) => filename);
  const heldIds = heldControlIds(held);
  const lostControls = controlIdsOf(sent).filter((id) => !heldIds.includes(id)).length;
  const lost = [
    ...files.map(({ name }) => name).filter((name) => !heldNames.includes(name)),
    ...(lostControls > 0 ? [counted(lostControls, 'control')] : []),
  ];
  if (lost.length > 0) return `It arrived without ${lost.join(' and ')}`;
  if (heldNames.length === files.length) return null;
  return `It holds ${counted(heldNames.length, 'file')} instead of ${files.length}`;
}

/** Returns a text such as "board.png (84 kB), 2 controls". */
export function summaryOf(sent: Message): string {
  const files = flatten(sent).files.map(({ name, data }) => `${name} (${Math.ceil(data.length / 1000)} kB)`);
  return [...files, counted(controlIdsOf(sent).length, 'control')].join(', ');
}
