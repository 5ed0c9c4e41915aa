import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { ChannelType, ComponentType, PermissionFlagsBits } from 'discord-api-types/v10';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { ControlRouter } from '../../commands/requests/control-router.js';
import { commandsOf, definitionOf } from '../../commands/requests/definitions.js';
import { TaskPools } from '../../commands/tasks/task-pools.js';
import { runTask } from '../../commands/tasks/tasks.js';
import { registerCommands } from '../../src/discord/commands.js';
import { createRest } from '../../src/discord/rest/rest.js';
import { obstacleAdvice } from '../../src/doctor/advice.js';
import { parseChannelId } from '../../src/doctor/channel.js';
import { packagePath } from '../../src/package-path.js';
import { ApiError } from '../stand-in/api-error.js';
import { setApplication } from '../stand-in/doctor-routes.js';
import { Message } from '../stand-in/message.js';
import { BotProcess } from '../support/bot-process.js';
import { portolanHere } from '../support/command-line.js';
import { scratchFolder } from '../support/scratch.js';
import { inSoak, sized } from '../support/soak.js';
import { accessTo, startStandIn } from '../support/stand-in.js';
import { until } from '../support/until.js';

const BUTTON = 'Finish the check';
const WITH_FILES = ['Cartagena turn', 'Voyage turn', 'Turn panel', 'Hand', 'Result', 'Replay'];

const drawn = new Map();

/** Draws each kind of picture once for all the tests of this file, on their own thread. */
function drawOnce() {
  vi.spyOn(TaskPools.prototype, 'run').mockImplementation(async (name, gameModule, input) => {
    if (!drawn.has(name)) drawn.set(name, runTask(name, gameModule, input));
    return drawn.get(name);
  });
}

/** Runs the monotonic clock fifty times as fast for the rest of the test, so that a minute passes in a second or so. */
function hurry() {
  const now = performance.now.bind(performance);
  const start = now();
  vi.spyOn(performance, 'now').mockImplementation(() => start + 50 * (now() - start));
}

async function setUp() {
  const standIn = await startStandIn();
  const { discord, server, channel, blue } = standIn;
  setApplication(discord, { owner: blue });
  onTestFinished(() => void vi.restoreAllMocks());

  const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.url };

  /** Every run is checked for secrets, pings and files left behind. */
  function audit(folder: string, code: unknown, output: string) {
    for (const secret of [discord.token, ...discord.interactions.keys()])
      expect(output).not.toContain(secret);
    expect(discord.shown.flatMap(({ pinged }) => pinged)).toEqual([]);
    expect([discord.violations, readdirSync(folder)]).toEqual([[], []]);
    const failed = [...output.matchAll(/^FAIL +([^:]+):/gm)].map(([, name]) => name);
    return { code, output, failed };
  }

  /** Starts the real command. */
  function start() {
    const folder = scratchFolder();
    const child = spawn(
      process.execPath,
      [packagePath('dist/src/cli/main.js'), 'doctor', '--channel', channel.id],
      {
        cwd: folder,
        env: { ...settings, TMPDIR: folder },
      },
    );
    onTestFinished(() => void child.kill('SIGKILL'));
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text;
      });
    }
    return { child, done: once(child, 'close').then(([code]) => audit(folder, code, output)) };
  }

  /** Runs the same command in the test's own process, which takes a fraction of the time. */
  async function run({ target = channel.id, env = {}, wait = false, language = 'en' } = {}) {
    const folder = scratchFolder();
    drawOnce();
    const args = ['doctor', '--channel', target, '--language', language, ...(wait ? [] : ['--no-wait'])];
    const { code, stdout, stderr } = await portolanHere(folder, args, { ...settings, ...env });
    return audit(folder, code, stdout + stderr);
  }

  return {
    ...standIn,
    start,
    run,
    prompt: (label = BUTTON) =>
      until('the button', () => channel.posts.find(({ buttons }) => buttons[0]?.label === label)),
    left: () => [...server.channels, blue.dm].flatMap(({ posts }) => posts),
  };
}

function giveType(channel, type: ChannelType) {
  const json = channel.toJSON();
  channel.toJSON = () => ({ ...json, type });
}

/** Changes the body of each post, edit and reply before the stand-in reads it. */
function intercept(change) {
  const { write } = Message.prototype;
  vi.spyOn(Message.prototype, 'write').mockImplementation(function (body, uploads) {
    write.call(this, body, change(body, this, uploads) ?? uploads);
  });
}

describe('a check that passes', () => {
  it('sends every kind of message, answers a press privately, and leaves only an archived thread', async () => {
    const { discord, channel, blue, start, prompt, left } = await setUp();
    await registerCommands(
      createRest(accessTo(discord)),
      discord.applicationId,
      commandsOf(GAME_MODULES).map(definitionOf),
    );
    const { done } = start();
    const asking = await prompt();
    expect(channel.posts.flatMap(({ files }) => files.map(({ name }) => name.split('.').at(-1)))).toEqual([
      ...['png', 'png', 'png', 'png', 'gif', 'json'],
    ]);
    expect([channel.threads[0].posts.length, blue.dm.posts.length]).toEqual([1, 1]);
    // The first form is closed without being sent.
    await blue.openForm(asking, BUTTON);
    const form = await blue.openForm(asking, BUTTON);
    const reply = await blue.submit(form);
    const { code, output } = await done;

    expect([code, left()]).toEqual([0, []]);
    for (const step of [
      ...WITH_FILES,
      'Gateway',
      'Nonce',
      'Lobby',
      'Remark',
      'Reminder',
      'Edit',
      'Thread',
      'DM',
      'Button',
      'Form',
      'Mention',
    ])
      expect(output).toContain(`ok    ${step}: `);
    expect(form.body.components.map(({ component }) => component.type)).toEqual([4, 3, 22, 5, 8]);
    expect([reply.viewer, reply.files.length, reply.isV2]).toEqual([blue, 1, true]);
    expect(channel.threads).toMatchObject([{ archived: true, deleted: false }]);
    expect(output).toMatch(new RegExp(`warn +Clean-up.*Manage Threads.*/${channel.threads[0].id}\n`));
    const ids = discord.shown.flatMap(({ controls }) => controls.map(({ custom_id }) => custom_id));
    const router = new ControlRouter(commandsOf(GAME_MODULES).flatMap(({ features }) => features));
    expect(new Set(ids.map((id) => router.find(id)))).toEqual(new Set([null]));
  });

  inSoak(() => {
    it('works beside a running bot, and leaves its players to it', async () => {
      const { discord, channel, blue, run, prompt } = await setUp();
      const bot = await new BotProcess(discord, { folder: scratchFolder() }).start();
      onTestFinished(async () => void (await bot.kill()));
      await blue.command(channel, 'cartagena new');
      const lobby = await until('the lobby', () => channel.posts[0]);
      const done = run({ wait: true });
      const asking = await prompt();
      await blue.press(lobby, 'Rules');
      const reply = await blue.submit(await blue.openForm(asking, BUTTON));
      const { code, output } = await done;

      expect([code, channel.posts]).toEqual([0, [lobby]]);
      expect(output).toMatch(/ok +Commands.*ok +Button.*ok +Form/s);
      expect(reply.text).toContain('The form arrived');
      // One each for the player's command and press, and for the check's button and form.
      expect(discord.callsTo('acknowledge')).toHaveLength(4);
    });
  });

  inSoak(() => {
    it("takes a link, another language, a team and the server's shard, and deletes the thread if it may", async () => {
      const { discord, blue, run } = await setUp();
      setApplication(discord, { owner: blue, inTeam: true });
      const channel = discord.addServer('Far', 1).addChannel('far');
      const granted = channel.botPermissions | PermissionFlagsBits.ManageThreads;
      Object.defineProperty(channel, 'botPermissions', { value: granted });
      const target = `https://discord.com/channels/${channel.server.id}/${channel.id}`;
      const { code, output } = await run({ target, language: 'uk', env: { SHARD_COUNT: '2' } });
      expect(code).toBe(0);
      expect(output).toMatch(/connected to shard 1.*skip +Button.*deleted the thread/s);
      expect(blue.dm.messages[0].text).toContain('Це зразок');
      expect(channel.threads).toMatchObject([{ name: 'Перевірка Portolan', deleted: true }]);
    });
  });

  it.each(sized(['a thread'], ['a thread', 'a voice chat']))('opens no thread in %s', async (kind) => {
    const { discord, channel, run, left } = await setUp();
    const target = kind === 'a thread' ? channel.addThread('side') : channel;
    if (kind === 'a voice chat') giveType(channel, ChannelType.GuildVoice);
    const { code, output } = await run({ target: target.id });
    expect([code, left(), discord.callsTo('openThread')]).toEqual([0, [], []]);
    expect(output).toContain(`skip  Thread: none can be opened in ${kind}`);
    expect(output).toMatch(/warn +Mention:.*plain text/);
  });
});

describe('a channel that cannot be used', () => {
  it.each([
    ['a wrong id', ({ server }) => ({ target: server.id }), 'no channel with this id'],
    ['a hidden channel', ({ channel }) => channel.deny('ViewChannel'), 'View Channel'],
    [
      'a category',
      ({ channel }) => giveType(channel, ChannelType.GuildCategory),
      'one of the channels in it',
    ],
    ['a forum', ({ channel }) => giveType(channel, ChannelType.GuildForum), 'Make a post'],
    ['a DM', ({ blue }) => ({ target: blue.dm.id }), 'text channel of a server'],
    ['a server that is not allowed', () => ({ env: { ALLOWED_SERVERS: '1' } }), 'to ALLOWED_SERVERS'],
  ])('fails on %s, and posts nothing', async (_, arrange, cure) => {
    const world = await setUp();
    const { code, output, failed } = await world.run(arrange(world));
    expect([code, failed, world.discord.shown]).toEqual([1, ['Channel'], []]);
    expect(output).toContain(cure);
  });

  it('reads the id from a mention or a link, and does not quote anything else', () => {
    const id = '123456789012345678';
    for (const text of [` ${id}`, `<#${id}>`, `https://ptb.discord.com/channels/1/${id}/987654321098765432`])
      expect(parseChannelId(text)).toBe(id);
    expect(() => parseChannelId('pasted.token')).toThrow(/^(?!.*pasted).*Copy Link/);
  });
});

it('warns if the Add App button would leave the bot out', async () => {
  const { discord, server, blue, run } = await setUp();
  const outputWith = async (...installScopes: string[]) => {
    setApplication(discord, { owner: blue, installScopes });
    return (await run({ target: server.id })).output;
  };
  expect(await outputWith('applications.commands')).toMatch(/warn +Application:.*Add App.*Installation/);
  expect(await outputWith('applications.commands', 'bot')).toMatch(/ok +Application/);
});

describe('a step that fails', () => {
  it('names the permission without which a thread cannot be reopened', async () => {
    const { channel, run } = await setUp();
    channel.deny('SendMessages');
    const { output, failed } = await run({ target: channel.addThread('side').id });
    expect(failed).toEqual(['Thread']);
    expect(output).toMatch(/Thread:.*reopen.*Send Messages/);
  });

  it('names each missing permission and closed DMs, and goes on', async () => {
    const { channel, blue, run, left } = await setUp();
    channel.deny('AttachFiles', 'CreatePublicThreads');
    blue.dmsOpen = false;
    const { code, output, failed } = await run();
    expect([code, failed, left()]).toEqual([1, [...WITH_FILES, 'Thread', 'DM'], []]);
    expect(output).toMatch(/Replay:.*Attach Files.*\n(.*\n)*.*Thread:.*Create Public Threads/);
    expect(output).toMatch(/DM:.*Privacy Settings/);
  });

  it('does not pass a message or a reply that has lost its picture or its controls', async () => {
    const { blue, run, prompt, left } = await setUp();
    intercept((body) => {
      body.attachments = [];
      body.components = body.components.filter(({ type }) => type !== ComponentType.MediaGallery);
      if (body.content?.includes('gone quiet')) body.components = [];
      return [];
    });
    const done = run({ wait: true });
    await blue.submit(await blue.openForm(await prompt(), BUTTON));
    const { code, output, failed } = await done;
    expect([code, left()]).toEqual([1, []]);
    expect(failed.toSorted()).toEqual([...WITH_FILES, 'Remark', 'Thread', 'DM', 'Form'].toSorted());
    expect(output).toContain('Voyage turn: It arrived without board.png');
    expect(output).toContain('Remark: It arrived without 1 control');
  });

  it('notices an ignored nonce, a doubled picture and a refusal, and hides a quoted token', async () => {
    const { discord, channel, run, left } = await setUp();
    vi.spyOn(discord.nonces, 'get').mockReturnValue(undefined);
    intercept((body, message) => {
      if (message.channel === channel && message.files.length > 0) body.attachments = undefined;
      if (body.content?.includes('gone quiet')) throw new ApiError('acknowledged', discord.token);
    });
    const { output, failed } = await run();
    expect([failed, left()]).toEqual([['Nonce', 'Remark', 'Edit'], []]);
    expect(output).toContain('2 files instead of 1');
    expect(output).toMatch(/Remark:.*40060.*\[hidden\]/);
  });

  it('says what is left when answers are lost and deleting fails', async () => {
    const { discord, blue, run } = await setUp();
    discord.faults.fail('openThread', 'done-then-502');
    discord.faults.fail({ route: 'deleteMessage', channel: blue.dm }, '500', 10);
    const { output, failed } = await run();
    expect(failed).toEqual(['Thread', 'Clean-up']);
    expect(output).toContain(`/@me/${blue.dm.id}/${blue.dm.posts[0].id}`);
    expect(output).toContain('a thread may be left');
  });

  it('does not wait for a press without the gateway', async () => {
    const { discord, run } = await setUp();
    discord.gateway.fewestShards = 2;
    const { output, failed } = await run({ wait: true });
    expect(failed).toEqual(['Gateway']);
    expect(output).toContain('Raise SHARD_COUNT');
    expect(output).toMatch(/skip +Button.*without the gateway/);
  });

  it('gives up on a gateway that cannot be reached', async () => {
    const { discord, run } = await setUp();
    discord.gateway.down = true;
    const done = run();
    await until('a handshake', () => discord.gateway.handshakes > 0);
    hurry();
    const { output, failed } = await done;
    expect([failed, output]).toEqual([['Gateway'], expect.stringContaining('allows WebSockets')]);
  });

  it('does not wait for a press that would go to an endpoint URL', async () => {
    const { discord, blue, run } = await setUp();
    setApplication(discord, { owner: blue, endpointUrl: 'https://example.com' });
    const { output, failed } = await run({ wait: true });
    expect([failed, output]).toEqual([['Application'], expect.stringMatching(/skip +Button.*endpoint URL/)]);
  });

  it('fails if a press cannot be acknowledged in time', async () => {
    const { discord, blue, run, prompt } = await setUp();
    const held = discord.faults.hold('acknowledge');
    const done = run({ wait: true });
    blue.sendPress(await prompt(), BUTTON);
    await held.reached;
    discord.skip(4000);
    held.release();
    const { output, failed } = await done;
    expect([failed, output]).toEqual([['Button'], expect.stringMatching(/could not be answered.*10062/)]);
  });

  it('fails if nobody presses', async () => {
    const { run, prompt, left } = await setUp();
    const done = run({ wait: true });
    await prompt();
    hurry();
    const { output, failed } = await done;
    expect([failed, left(), output]).toEqual([['Button'], [], expect.stringContaining('add --no-wait')]);
  });

  it('fails if the form is not sent', async () => {
    const { blue, run, prompt } = await setUp();
    const done = run({ wait: true });
    await blue.openForm(await prompt(), BUTTON);
    hurry();
    const { output, failed } = await done;
    expect([failed, output]).toEqual([['Form'], expect.stringContaining('not sent in a minute')]);
  });

  it("gives Discord's reason for an obstacle that it has no advice for", () => {
    expect(obstacleAdvice({ kind: 'new-kind' }, 'code 1: No')).toContain('(new-kind; code 1: No)');
  });
});

inSoak(() => {
  describe('an interrupted check', () => {
    it('removes even the post that was on its way at Ctrl+C', async () => {
      const { discord, blue, start, left } = await setUp();
      const held = discord.faults.hold({ route: 'post', channel: blue.dm }, 'after');
      const { child, done } = start();
      await held.reached;
      child.kill('SIGINT');
      held.release();
      const { code, failed } = await done;
      expect([code, failed, left()]).toEqual([1, ['Live check'], []]);
    });

    it('cleans up when its output is closed', async () => {
      const { discord, start, left } = await setUp();
      const held = discord.faults.hold('post', 'after');
      const { child, done } = start();
      await held.reached;
      child.stdout.destroy();
      held.release();
      expect([(await done).code, left()]).toEqual([1, []]);
    });
  });
});
