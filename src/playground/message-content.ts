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

const blocksSchema = z.object({ blocks: z.array(blockSchema) });
type Content = z.infer<typeof blocksSchema>;

/** Migrates a message that was saved before messages had blocks. */
const withoutBlocksSchema = z
  .object({
    text: z.string(),
    files: filesSchema,
    rows: z.array(z.custom<Row>()),
    filesFirst: z.boolean().optional(),
  })
  .transform(({ text, files, rows, filesFirst }): Content => {
    const body: StoredBlock[] = [];
    if (text) body.push({ kind: 'text', text });
    if (files.length > 0) body.push({ kind: 'files', files });
    if (filesFirst) body.reverse();
    return { blocks: [...body, ...rows.map((row) => ({ kind: 'row' as const, row }))] };
  });

export const contentSchema = z.union([blocksSchema, withoutBlocksSchema]);

type SaveFile = (file: Attachment) => CachedAttachment;

function storedBlockOf(block: Block, save: SaveFile): StoredBlock {
  if (block.kind === 'text') return block;
  if (block.kind === 'files') return { kind: 'files', files: block.files.map(save) };
  return { kind: 'row', row: block.kind === 'menu' ? block : block.buttons };
}

/** Orders the blocks as Discord does. */
export function contentOf(message: Message, save: SaveFile): Content {
  return { blocks: withTextsJoined(inPlainOrder(message).blocks).map((block) => storedBlockOf(block, save)) };
}

export function filesOf({ blocks }: Content): CachedAttachment[] {
  return blocks.flatMap((block) => (block.kind === 'files' ? block.files : []));
}
