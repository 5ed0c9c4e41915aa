import { z } from 'zod';
import { readOwnEmoji } from '../chat/emoji-files.js';
import {
  type Attachment,
  type Block,
  inPlainOrder,
  type Message,
  type Row,
  withTextsJoined,
} from '../chat/message.js';
import { type EmojiTags, emojiTag, withOwnEmoji } from '../chat/own-emoji.js';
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

const OWN_EMOJI = readOwnEmoji();

/** The page finds an emoji by its name, so any id will do. */
function emojiTagsOf({ game }: Message): EmojiTags {
  const own = OWN_EMOJI.filter((emoji) => emoji.game === game);
  return new Map(own.map(({ symbol, name }) => [symbol, emojiTag(name, '1')]));
}

/** Orders the blocks as Discord does, and puts in the bot's own emoji. */
export function contentOf(message: Message, save: SaveFile): Content {
  const { blocks } = inPlainOrder(withOwnEmoji(message, emojiTagsOf(message)));
  return { blocks: withTextsJoined(blocks).map((block) => storedBlockOf(block, save)) };
}

export function filesOf({ blocks }: Content): CachedAttachment[] {
  return blocks.flatMap((block) => (block.kind === 'files' ? block.files : []));
}
