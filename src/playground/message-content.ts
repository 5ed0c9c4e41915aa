import { z } from 'zod';
import {
  type Attachment,
  type Block,
  inPlainOrder,
  type Message,
  type Row,
  withTextsJoined,
} from '../chat/message.js';
import { type CachedAttachment, cachedAttachmentSchema } from './attachment-cache.js';

const filesSchema = z.array(cachedAttachmentSchema);
const blockSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('text'), text: z.string() }),
  z.object({ kind: z.literal('files'), files: filesSchema }),
  z.object({ kind: z.literal('row'), row: z.custom<Row>() }),
]);
type StoredBlock = z.infer<typeof blockSchema>;

/** What a stored message shows. `text`, `files` and `rows` gather its blocks by kind. */
export const contentSchema = z.object({
  text: z.string(),
  files: filesSchema,
  rows: z.array(z.custom<Row>()),
  filesFirst: z.boolean().optional(),
  /** Missing from messages that earlier versions saved. */
  blocks: z.array(blockSchema).optional(),
});
type Content = z.infer<typeof contentSchema>;
type SaveFile = (file: Attachment) => CachedAttachment;

function storedBlockOf(block: Block, save: SaveFile): StoredBlock {
  if (block.kind === 'text') return block;
  if (block.kind === 'files') return { kind: 'files', files: block.files.map(save) };
  return { kind: 'row', row: block.kind === 'menu' ? block : block.buttons };
}

/** Orders the blocks as Discord does. */
export function contentOf(message: Message, save: SaveFile): Content {
  const blocks = withTextsJoined(inPlainOrder(message).blocks).map((block) => storedBlockOf(block, save));
  return {
    blocks,
    text: blocks.flatMap((block) => (block.kind === 'text' ? block.text : [])).join('\n'),
    files: blocks.flatMap((block) => (block.kind === 'files' ? block.files : [])),
    rows: blocks.flatMap((block) => (block.kind === 'row' ? [block.row] : [])),
    filesFirst: Boolean(message.inOrder) && blocks[0]?.kind === 'files',
  };
}

export function blocksOf({ blocks, text, files, rows, filesFirst }: Content): StoredBlock[] {
  if (blocks) return blocks;
  const body: StoredBlock[] = [];
  if (text) body.push({ kind: 'text', text });
  if (files.length > 0) body.push({ kind: 'files', files });
  return [...(filesFirst ? body.reverse() : body), ...rows.map((row) => ({ kind: 'row' as const, row }))];
}
