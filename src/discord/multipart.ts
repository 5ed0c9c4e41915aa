import { randomUUID } from 'node:crypto';
import type { RequestData } from 'discord.js';
import type { Attachment } from '../chat/message.js';

function contentTypeOf(name: string): string {
  const ending = name.slice(name.lastIndexOf('.') + 1);
  return ending === 'json' ? 'application/json' : `image/${ending}`;
}

/**
 * A request with files, as one buffer. Left to discord.js they go through Blobs and web streams, whose
 * copies of each picture outlive the request: a busy bot was some 50 MB larger for it.
 */
export function multipart(json: object, files: readonly Attachment[]): RequestData {
  const boundary = randomUUID();
  const part = (disposition: string, type: string, content: Uint8Array) => [
    Buffer.from(
      `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`,
    ),
    content,
    Buffer.from('\r\n'),
  ];
  const body = Buffer.concat([
    ...part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(json))),
    ...files.flatMap(({ name, data }, index) =>
      part(`name="files[${index}]"; filename="${encodeURIComponent(name)}"`, contentTypeOf(name), data),
    ),
    Buffer.from(`--${boundary}--\r\n`),
  ]);
  return {
    body,
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
  };
}
