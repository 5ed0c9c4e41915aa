import { randomUUID } from 'node:crypto';
import type { RequestData } from '@discordjs/rest';
import type { Attachment } from '../../chat/message.js';

function contentTypeOf(name: string): string {
  const extension = name.slice(name.lastIndexOf('.') + 1);
  return extension === 'json' ? 'application/json' : `image/${extension}`;
}

/**
 * Builds a request with files as one buffer. discord.js would use Blobs and web streams, which keep copies
 * of each picture after the request. That cost a busy bot about 50 MB.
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
