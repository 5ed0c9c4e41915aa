import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { message } from '../../src/chat/message.js';
import { Channels } from '../../src/playground/channels.js';
import { memoryLog } from '../support/memory-log.js';
import { scratchFolder } from '../support/scratch.js';

it('reads the messages of earlier releases, and saves each in one shape', () => {
  const folder = scratchFolder();
  const path = join(folder, 'rooms', '1.json');
  const metadata = { id: '2', revision: 1, time: 5, pings: ['7'], onlyFor: 3 };
  const file = { key: '1.png', name: 'board.png', alt: 'A board', size: null };
  const gathered = { text: 'Your turn', files: [file], rows: [], filesFirst: true };
  const blocks = [
    { kind: 'files', files: [file] },
    { kind: 'text', text: 'Your turn' },
  ];
  const messages = [
    { ...metadata, ...gathered },
    { ...metadata, ...gathered, blocks: blocks.toReversed() },
  ];
  mkdirSync(join(folder, 'rooms'));
  writeFileSync(path, JSON.stringify({ id: '1', name: 'games', parent: null, messages }));

  const channels = new Channels(folder, memoryLog().log);
  expect(channels.list()).toMatchObject([{ name: 'games', server: 1 }]);
  const id = channels.add(channels.find('1'), message('New'), {});
  expect(JSON.parse(readFileSync(path, 'utf8')).messages).toEqual([
    { ...metadata, blocks },
    { ...metadata, blocks: blocks.toReversed() },
    { id, revision: 0, time: expect.any(Number), pings: [], blocks: [{ kind: 'text', text: 'New' }] },
  ]);
});
