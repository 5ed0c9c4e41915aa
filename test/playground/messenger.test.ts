import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { describe, expect, it } from 'vitest';
import { attach, message } from '../../src/chat/message.js';
import { range } from '../../src/lists.js';
import { Channels } from '../../src/playground/channels.js';
import { playgroundMessenger } from '../../src/playground/messenger.js';
import { screenOf } from '../../src/playground/screen.js';
import { Seats, userIdOf } from '../../src/playground/seats.js';
import { translator } from '../../src/text/translate.js';
import { scratchFolder } from '../support/scratch.js';

const log = pino({ level: 'silent' });
const limits = { channels: 3, messages: 4, replies: 2, fileBytes: 250 };
const withFile = (text) => message(text, attach({ name: 'record.json', data: new Uint8Array(100) }));

function open(folder = scratchFolder()) {
  const channels = new Channels(folder, log, limits);
  const channel = channels.list()[0] ?? channels.open('Harbour', null);
  const screen = (seat) =>
    screenOf(
      { channels, seats: new Seats(folder, log), slashCommands: [] },
      { seat, channel: channel.id },
      translator('en'),
    );
  return {
    folder,
    channels,
    channel,
    screen,
    place: { channelId: channel.id },
    messenger: playgroundMessenger(channels),
    texts: (seat = 0) => screen(seat).channel.messages.map(({ blocks }) => blocks[0].text),
    fileBytes: () =>
      readdirSync(join(folder, 'files')).reduce(
        (sum, name) => sum + statSync(join(folder, 'files', name)).size,
        0,
      ),
  };
}

describe('the playground’s messenger', () => {
  it('posts once for a nonce, also after an edit and a restart', async () => {
    const { messenger, place, folder } = open();
    const first = await messenger.post(place, message('one'), 'a');
    await messenger.edit(place, first.id, message('edited'));
    const again = open(folder);
    expect(await again.messenger.post(place, message('one'), 'a')).toEqual(first);
    await again.messenger.post(place, message('two'), 'b');
    expect(again.texts()).toEqual(['edited', 'two']);
  });

  it('shows a DM or a private reply only to its seat', async () => {
    const { messenger, channels, channel, screen } = open();
    const direct = await messenger.openDirect(userIdOf(1));
    await messenger.postDirect(direct.id, message('secret DM'), 'a');
    await messenger.postDirect(direct.id, message('secret DM'), 'a');
    channels.add(channel, message('secret reply'), { onlyFor: 1 });
    const secrets = range(6).map((seat) => new Set(JSON.stringify(screen(seat)).match(/secret \w+/g)).size);
    expect(secrets).toEqual([0, 2, 0, 0, 0, 0]);
    expect(screen(1).direct.messages).toHaveLength(1);
  });

  it('lists a thread under its channel, and deletes both together', async () => {
    const { messenger, channels, channel, place, screen, fileBytes } = open();
    channels.open('Harbour', null);
    const thread = await messenger.openThread(place, 'Second table');
    await messenger.post({ channelId: thread.id }, withFile('board'), 'a');
    expect(screen(0).channels.map(({ name, isThread }) => [name, isThread])).toEqual([
      ['Harbour 2', false],
      ['Harbour', false],
      ['Second table', true],
    ]);
    expect((await messenger.openThread(place, 'One too many')).obstacle.kind).toBe('too-many-threads');

    channels.delete(channel.id);
    expect(screen(0).channels.map(({ name }) => name)).toEqual(['Harbour 2']);
    expect(fileBytes()).toBe(0);
    expect((await messenger.post({ channelId: thread.id }, message('late'), 'b')).obstacle.kind).toBe(
      'channel-gone',
    );
  });

  it('keeps the newest messages, with a separate limit for private replies', async () => {
    const { messenger, channels, channel, place, texts } = open();
    const oldest = await messenger.post(place, message('oldest'), 'oldest');
    for (const index of range(5)) await messenger.post(place, message(`turn ${index}`), `n${index}`);
    for (const index of range(5)) channels.add(channel, message(`reply ${index}`), { onlyFor: 0 });
    expect(texts()).toEqual(['turn 1', 'turn 2', 'turn 3', 'turn 4', 'reply 3', 'reply 4']);
    expect((await messenger.edit(place, oldest.id, message('late'))).obstacle.kind).toBe('message-gone');
  });

  it('keeps attachments within the limit after a restart, and deletes those that an edit replaces', async () => {
    const { messenger, place, folder } = open();
    await messenger.post(place, withFile('first'), 'a');
    await messenger.post(place, withFile('second'), 'b');
    const again = open(folder);
    const third = await again.messenger.post(place, withFile('third'), 'c');
    expect(again.screen(0).channel.messages.map(({ blocks }) => blocks[1].files[0].url !== null)).toEqual([
      false,
      true,
      true,
    ]);
    expect(again.fileBytes()).toBe(200);
    await again.messenger.edit(place, third.id, message('no file'));
    expect(again.fileBytes()).toBe(100);
  });

  it('opens a channel that was saved before messages had blocks', () => {
    const { folder, channel } = open();
    const file = { key: '1.png', name: 'board.png', alt: 'A board', size: { width: 4, height: 3 } };
    const rows = [[{ kind: 'button', id: 'go', label: 'Go' }]];
    const saved = { revision: 0, time: 0, text: 'Your turn', files: [file], rows, pings: [] };
    const messages = [
      { ...saved, id: '1' },
      { ...saved, id: '2', filesFirst: true },
    ];
    writeFileSync(join(folder, 'rooms', `${channel.id}.json`), JSON.stringify({ ...channel, messages }));
    const text = { kind: 'text', text: 'Your turn' };
    const files = { kind: 'files', files: [{ name: 'board.png', url: null }] };
    const row = { kind: 'row', row: rows[0] };
    expect(open(folder).screen(0).channel.messages).toMatchObject([
      { blocks: [text, files, row] },
      { blocks: [files, text, row] },
    ]);
  });

  it('keeps the order of a message’s blocks over a restart', async () => {
    const { messenger, place, folder } = open();
    const { blocks } = message('one', 'two', ...withFile('three').blocks, 'four');
    await messenger.post(place, { blocks, inOrder: true }, 'a');
    expect(open(folder).screen(0).channel.messages[0]).toMatchObject({
      blocks: [{ text: 'one\ntwo\nthree' }, { files: [{ name: 'record.json' }] }, { text: 'four' }],
    });
  });

  it('renames a damaged channel file and loads the others', () => {
    const { channels, folder } = open();
    const path = join(folder, 'rooms', `${channels.open('Damaged', null).id}.json`);
    writeFileSync(path, '{"id":');
    expect(
      open(folder)
        .channels.list()
        .map(({ name }) => name),
    ).toEqual(['Harbour']);
    expect(existsSync(`${path}.damaged`)).toBe(true);
  });
});
