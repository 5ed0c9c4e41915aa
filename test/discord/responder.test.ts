import { describe, expect, it } from 'vitest';
import { attach, message } from '../../src/chat/message.js';
import { FAILURES } from '../stand-in/faults.js';
import { startStandIn } from '../support/stand-in.js';
import { PICTURE, serve } from './harness.js';

const PANEL_TEXT = 'Your turn, see https://example.com';
const PANEL = message(
  PANEL_TEXT,
  attach(PICTURE),
  {
    kind: 'menu',
    id: 'cards',
    placeholder: 'Pick',
    options: [{ value: 'a', label: 'First', description: '', emoji: '💀' }],
  },
  [
    { kind: 'button', id: 'go', label: 'Go', style: 'primary' },
    { kind: 'button', id: 'undo', label: 'Undo', disabled: true },
    { kind: 'link', label: 'Table', url: 'https://discord.com/channels/1/2' },
  ],
);

function deferred() {
  let resolve: () => void;
  const promise = new Promise<void>((resolvePromise) => {
    resolve = resolvePromise;
  });
  return { resolve, promise };
}

describe('a request', () => {
  it('says who asked, where and with what', async () => {
    const { discord, server, channel } = await startStandIn();
    const { requests } = await serve(discord);
    const host = discord.addUser('Host', { locale: 'uk', nick: 'Капітан', isModerator: true });
    const guest = discord.addUser('Guest', { nick: 'Юнга' });
    await host.command(channel, 'ship sail', { dots: 0, to: 'odesa', wind: false, with: guest });
    expect(requests).toEqual([
      {
        id: expect.stringMatching(/^\d+$/),
        user: { id: host.id, name: 'Капітан', handle: 'host' },
        locale: 'uk',
        place: { serverId: server.id, serverName: 'Harbour', channelId: channel.id, channelName: 'games' },
        channelKind: 'text',
        isModerator: true,
        member: { roleIds: [], managesServer: false, isAdministrator: false },
        lacking: [],
        input: {
          kind: 'command',
          command: 'ship',
          subcommand: 'sail',
          options: {
            dots: 0,
            to: 'odesa',
            wind: false,
            with: { id: guest.id, name: 'Юнга', handle: 'guest' },
          },
        },
      },
    ]);
  });

  it('tells DMs, channels and threads apart, and lists the missing permissions', async () => {
    const { discord, channel, blue } = await startStandIn();
    const { requests } = await serve(discord);
    channel.deny('SendMessages', 'SendMessagesInThreads', 'AttachFiles');
    for (const place of [blue.dm, channel, channel.addThread('Slow game')])
      await blue.command(place, 'ship look');
    expect(requests).toMatchObject([
      {
        place: { serverId: null, channelId: blue.dm.id },
        lacking: [],
        user: { name: 'Blue' },
        isModerator: false,
      },
      { channelKind: 'text', lacking: ['send', 'attach'], isModerator: false },
      { channelKind: 'thread', lacking: ['send-in-threads', 'attach'], place: { channelName: 'Slow game' } },
    ]);
  });

  it('is read from a payload with no optional field', async () => {
    const { discord, channel, blue } = await startStandIn();
    const { requests } = await serve(discord);
    const dispatch = discord.dispatch;
    discord.dispatch = (server, event, { id, token, type, data, guild_id, channel_id }) =>
      dispatch(server, event, {
        id,
        token,
        type,
        data,
        guild_id,
        channel_id,
        member: { user: { id: blue.id, username: 'blue' } },
      });
    expect((await blue.command(channel, 'ship look')).text).toBe('Aye');
    expect(requests).toMatchObject([
      { user: { name: 'blue' }, locale: 'en', lacking: [], place: { channelName: 'games' } },
    ]);
  });

  it('for autocomplete names the option being typed', async () => {
    const { discord, channel, blue } = await startStandIn();
    await serve(discord, {
      suggest: async ({ input }, focused) => [
        { name: `${focused} ${JSON.stringify(input.options)}`, value: 3 },
      ],
    });
    expect(await blue.suggestions(channel, 'ship sail', 'dots', '3', { wind: true })).toEqual([
      { name: 'dots {"wind":true,"dots":"3"}', value: 3 },
    ]);
  });
});

describe('a reply', () => {
  it('is acknowledged privately before the handler has answered (discord.js#7005, #9307)', async () => {
    const { discord, channel, blue } = await startStandIn();
    const { resolve, promise } = deferred();
    await serve(discord, { answer: () => promise.then(() => PANEL) });
    const replying = blue.command(channel, 'ship look');
    await expect.poll(() => channel.messages).toMatchObject([{ loading: true, viewer: { id: blue.id } }]);
    discord.skip(60_000);
    resolve();
    const reply = await replying;
    expect(reply).toMatchObject({
      text: PANEL_TEXT,
      showsLinkPreviews: false,
      files: [{ name: 'board.png', alt: 'The board' }],
    });
    expect([...reply.files[0].data]).toEqual([...PICTURE.data]);
    expect(reply.buttons.map(({ style, disabled }) => [style, disabled])).toEqual([
      [1, undefined],
      [2, true],
      [5, undefined],
    ]);
    expect(channel.posts).toEqual([]);
  });

  it('replaces a private panel, its picture and its controls (discord-api-docs#5675)', async () => {
    const { discord, channel, blue } = await startStandIn();
    const { requests } = await serve(discord, {
      answer: async ({ input }) => (input.id === 'go' ? message('Done') : PANEL),
    });
    const panel = await blue.command(channel, 'ship look');
    expect((await blue.pick(panel, 'First')).files).toHaveLength(1);
    await blue.press(panel, 'Go');
    expect(channel.messages).toMatchObject([{ text: 'Done', files: [], rows: [] }]);
    expect(requests.slice(1).map(({ input }) => input)).toEqual([
      { kind: 'control', id: 'cards', value: 'a' },
      { kind: 'control', id: 'go' },
    ]);
  });

  it('never replaces a message that others see', async () => {
    const { discord, channel, server, blue } = await startStandIn();
    const { messenger } = await serve(discord);
    await messenger.post({ serverId: server.id, channelId: channel.id }, PANEL, 'n');
    expect(await blue.press(channel.posts[0], 'Go')).toMatchObject({ text: 'Aye', viewer: { id: blue.id } });
    expect(channel.posts).toMatchObject([{ text: PANEL_TEXT }]);
  });

  it('falls back to its text if Discord refuses the rest', async () => {
    const { discord, channel, blue } = await startStandIn();
    const rows = [[{ kind: 'button', id: 'x', label: 'Skull'.repeat(20) }]];
    const { lines } = await serve(discord, { answer: async () => message('Saved', ...rows) });
    expect(await blue.command(channel, 'ship look')).toMatchObject({ text: 'Saved', rows: [] });
    expect(lines.join()).toMatch(/refused a reply/);
    expect(lines.join()).not.toMatch(/Skull/);
  });
});

describe('a reply that is shown in order', () => {
  const [text, files, ...rows] = PANEL.blocks;
  const IN_ORDER = { blocks: [files, text, text, ...rows], inOrder: true };
  const RECORD = { name: 'game.json', data: Buffer.from('{}') };

  it('is Components V2: the picture, the words and the controls', async () => {
    const { discord, channel, blue } = await startStandIn();
    await serve(discord, { answer: async () => IN_ORDER });
    const reply = await blue.command(channel, 'ship look');
    expect(reply.components.map(({ type }) => type)).toEqual([12, 10, 1, 1]);
    expect(reply).toMatchObject({ text: `${PANEL_TEXT}\n${PANEL_TEXT}`, files: [{ alt: PICTURE.alt }] });
  });

  it('replaces a plain reply, and is replaced by one, with nothing left over', async () => {
    const { discord, channel, blue } = await startStandIn();
    const answers = [PANEL, IN_ORDER, message('Over', attach(RECORD))];
    await serve(discord, { answer: async () => answers.shift() });
    const reply = await blue.command(channel, 'ship look');
    expect(reply.isV2).toBe(false);
    expect((await blue.press(reply, 'Go')).files).toHaveLength(1);
    expect(await blue.press(reply, 'Go')).toMatchObject({
      text: 'Over',
      rows: [],
      files: [{ name: 'game.json' }],
    });
    expect(discord.violations).toEqual([]);
  });

  it('can be followed by a plain answer to the same interaction, when that arrives twice', async () => {
    const { discord, channel, blue } = await startStandIn();
    const answers = [IN_ORDER, message('Saved')];
    await serve(discord, { answer: async () => answers.shift() });
    const interaction = blue.sendCommand(channel, 'ship look');
    const reply = await interaction.outcome;
    interaction.deliver();
    await expect.poll(() => reply.text).toBe('Saved');
    expect(discord.violations).toEqual([]);
  });

  it('is not overwritten by a retry of the reply that was pressed to get it', async () => {
    const { discord, channel, blue } = await startStandIn();
    const answers = [PANEL, IN_ORDER];
    const { outcomes } = await serve(discord, { answer: async () => answers.shift() });
    // The first retry is at once, and the second half a second later.
    discord.faults.fail('reply', 'done-then-502', 2);
    const reply = await blue.command(channel, 'ship look');
    await blue.press(reply, 'Go');
    await expect.poll(() => outcomes).toEqual(['answered', 'answered']);
    expect([reply.components.map(({ type }) => type), discord.violations]).toEqual([[12, 10, 1, 1], []]);
  });

  it('waits for a plain copy of the pressed reply that is still on its way', async () => {
    const { discord, channel, blue } = await startStandIn();
    const answers = [PANEL, PANEL, IN_ORDER];
    const { requests, outcomes } = await serve(discord, { answer: async () => answers.shift() });
    const interaction = blue.sendCommand(channel, 'ship look');
    const reply = await interaction.outcome;
    // discord.js repeats a rate-limited request by itself, a fifth of a second later.
    discord.faults.fail('reply', '429');
    interaction.deliver();
    await expect.poll(() => requests, { interval: 5 }).toHaveLength(2);
    blue.sendPress(reply, 'Go');
    await expect.poll(() => outcomes).toEqual(['answered', 'answered', 'answered']);
    expect([reply.components.map(({ type }) => type), discord.violations]).toEqual([[12, 10, 1, 1], []]);
  });

  it('waits for a plain answer to the same interaction that is still on its way', async () => {
    const { discord, channel, blue } = await startStandIn();
    const answers = [message('Saved'), IN_ORDER];
    const { outcomes } = await serve(discord, { answer: async () => answers.shift() });
    discord.faults.fail('reply', '429');
    const interaction = blue.sendCommand(channel, 'ship look');
    await expect.poll(() => discord.callsTo('reply'), { interval: 5 }).toHaveLength(1);
    interaction.deliver();
    await expect.poll(() => outcomes).toEqual(['answered', 'answered']);
    expect([(await interaction.outcome).isV2, discord.violations]).toEqual([true, []]);
  });

  it('keeps its words and controls if its picture is refused', async () => {
    const { discord, server, channel, blue } = await startStandIn();
    await serve(discord, { answer: async () => IN_ORDER });
    server.uploadsLimited = true;
    const reply = await blue.command(channel, 'ship look');
    expect(reply.components.map(({ type }) => type)).toEqual([10, 1, 1]);
    expect(reply.text).toContain(PICTURE.alt);
  });
});

describe('when Discord fails', () => {
  it.each(
    FAILURES.flatMap((failure) => [
      ['acknowledge', failure],
      ['reply', failure],
    ]),
  )('if %s fails with %s, the handler runs once and the player gets the reply', async (route, failure) => {
    const { discord, channel, blue } = await startStandIn();
    const { requests, outcomes } = await serve(discord);
    discord.faults.fail(route, failure, 2);
    await blue.command(channel, 'ship look');
    await expect.poll(() => outcomes).toContain('answered');
    expect(discord.callsTo(route).length).toBeGreaterThanOrEqual(3);
    expect(requests).toHaveLength(1);
    expect(channel.messages).toMatchObject([{ text: 'Aye' }]);
  });

  it('an interaction that expired before it was acknowledged is not handled', async () => {
    const { discord, channel, blue } = await startStandIn();
    const { requests, outcomes } = await serve(discord);
    blue.sendCommand(channel, 'ship look');
    discord.skip(3001);
    await expect.poll(() => outcomes).toEqual(['unacknowledged']);
    expect(discord.calls.at(-1)).toMatchObject({ route: 'acknowledge', code: 10062 });
    expect(requests).toEqual([]);
    expect((await blue.command(channel, 'ship look')).text).toBe('Aye');
  });

  it('an interaction that expired between two attempts is not handled', async () => {
    const { discord, channel, blue } = await startStandIn();
    const { requests, outcomes } = await serve(discord);
    discord.faults.fail('acknowledge', 'reset');
    blue.sendCommand(channel, 'ship look');
    discord.skip(3001);
    await expect.poll(() => outcomes).toEqual(['unacknowledged']);
    expect(discord.calls.at(-1)).toMatchObject({ route: 'readReply', code: 10015 });
    expect(requests).toEqual([]);
  });

  it('an interaction is handled if the first attempt arrived, even if the retry gets "unknown"', async () => {
    const { discord, channel, blue } = await startStandIn();
    const { requests } = await serve(discord);
    discord.faults.fail('acknowledge', 'done-then-reset');
    const retry = discord.faults.hold('acknowledge');
    const interaction = blue.sendCommand(channel, 'ship look');
    await retry.reached;
    Object.assign(interaction, { id: '1' });
    retry.release();
    expect((await interaction.outcome).text).toBe('Aye');
    expect(discord.callsTo('acknowledge').at(-1).code).toBe(10062);
    expect(requests).toHaveLength(1);
  });

  it('an expired token is tried once, and neither it nor the reply is logged', async () => {
    const { discord, channel, blue } = await startStandIn();
    const answer = async () => {
      discord.skip(16 * 60_000);
      return message('You hold a skull');
    };
    const { outcomes, lines } = await serve(discord, { answer });
    const { token } = blue.sendCommand(channel, 'ship look');
    await expect.poll(() => outcomes).toEqual(['unanswered']);
    expect(discord.callsTo('reply')).toMatchObject([{ code: 50027 }]);
    expect(lines.join()).toMatch(/50027/);
    expect(lines.join()).not.toMatch(new RegExp(`skull|${token}`));
  });

  it('a repeated interaction reaches the handler with the same id, and makes one message', async () => {
    const { discord, channel, blue } = await startStandIn();
    const { requests, outcomes } = await serve(discord);
    const interaction = blue.sendCommand(channel, 'ship look');
    interaction.deliver();
    await expect.poll(() => outcomes).toEqual(['answered', 'answered']);
    expect(requests.map(({ id }) => id)).toEqual([interaction.id, interaction.id]);
    expect(channel.messages).toHaveLength(1);
  });
});

it('finishes pending replies before it stops', async () => {
  const { discord, channel, blue } = await startStandIn();
  const { resolve, promise } = deferred();
  const { requests, stop } = await serve(discord, { answer: () => promise.then(() => message('Late')) });
  void blue.command(channel, 'ship look');
  await expect.poll(() => requests).toHaveLength(1);
  const stopped = stop();
  await expect.poll(() => discord.gateway.connectedShards).toEqual([]);
  resolve();
  await stopped;
  expect(channel.messages).toMatchObject([{ text: 'Late' }]);
});
