import { describe, expect, it } from 'vitest';
import { range } from '../../src/lists.js';
import { skipUnlessInCi } from '../support/programs.js';
import { startStandIn } from '../support/stand-in.js';
import { HAS_OPENAPI, OPENAPI_ADVICE } from './openapi.js';

const button = (id = 'a', more = {}) => ({ type: 2, style: 2, label: 'Go', custom_id: id, ...more });
const row = (...components) => ({ type: 1, components });
const option = (value, more = {}) => ({ label: 'Option', value: `${value}`, ...more });
const menu = (...options) => ({ type: 3, custom_id: 'menu', options });
const rows = (...components) => ({ components });
const long = (length: number) => 'x'.repeat(length);
const part = (name, more = {}) => ({ name, description: 'About', ...more });
const command = (...options) => part('ship', { options: [part('sail', { type: 1, options })] });
const FILE = Buffer.from('picture');

async function setUp() {
  const standIn = await startStandIn();
  const { discord, channel, blue } = standIn;

  /** Uses plain `fetch`, so that these tests do not depend on the bot's code. */
  async function call(
    method: string,
    path: string,
    json?: object,
    files: Buffer[] = [],
    token = discord.token,
  ) {
    const form = new FormData();
    form.append('payload_json', JSON.stringify(json));
    for (const [index, data] of files.entries())
      form.append(`files[${index}]`, new Blob([data]), 'board.png');
    const body = files.length > 0 ? form : JSON.stringify(json);
    const response = await fetch(`${discord.url}/v10${path}`, {
      method,
      body,
      headers: { authorization: `Bot ${token}` },
    });
    return { status: response.status, ...(await response.json().catch(() => ({}))) };
  }
  const messages = `/channels/${channel.id}/messages`;
  const register = (body) => call('PUT', `/applications/${discord.applicationId}/commands`, body);
  await register([
    command(part('to', { type: 3, autocomplete: true }), part('dots', { type: 4, max_value: 6 })),
  ]);
  const webhook = ({ token }) => `/webhooks/${discord.applicationId}/${token}`;
  return {
    ...standIn,
    call,
    messages,
    register,
    webhook,
    post: (body, files?) => call('POST', messages, body, files),
    sail: () => blue.sendCommand(channel, 'ship sail'),
    respond: ({ id, token }, body) => call('POST', `/interactions/${id}/${token}/callback`, body),
  };
}

describe('limits', () => {
  it.each([
    ['content', 2000, (n) => ({ content: long(n) })],
    ['rows', 5, (n) => rows(...range(n).map((id) => row(button(`${id}`))))],
    ['buttons in a row', 5, (n) => rows(row(...range(n).map((id) => button(`${id}`))))],
    ['a custom_id', 100, (n) => rows(row(button(long(n))))],
    ['a label', 80, (n) => rows(row(button('a', { label: long(n) })))],
    ['menu options', 25, (n) => rows(row(menu(...range(n).map((value) => option(value)))))],
    ["an option's value", 100, (n) => rows(row(menu(option(long(n)))))],
    ["an option's label", 100, (n) => rows(row(menu(option(1, { label: long(n) }))))],
    ["an option's description", 100, (n) => rows(row(menu(option(1, { description: long(n) }))))],
    ['a nonce', 25, (n) => ({ content: 'Go', nonce: long(n) })],
    ['embeds', 10, (n) => ({ embeds: range(n).map(() => ({ title: 'Go' })) })],
    [
      'embeds in all',
      6000,
      (n) => ({ embeds: [{ description: long(4000) }, { description: long(n - 4000) }] }),
    ],
  ])('%s: %i, and no more', async (_, limit, body) => {
    const { discord, post } = await setUp();
    expect((await post(body(limit))).status).toBe(200);
    expect((await post(body(limit + 1))).code).toBe(50035);
    expect(discord.violations).toHaveLength(1);
  });

  it.each([
    ['two equal ids', rows(row(button()), row(button())), 50035],
    ['two equal values', rows(row(menu(option(1), option(1)))), 50035],
    ['an empty menu', rows(row(menu())), 50035],
    ['a menu beside a button', rows(row(menu(option(1)), button())), 50035],
    ['a symbol that is no emoji', rows(row(menu(option(1, { emoji: { name: '→' } })))), 50035],
    ['an attachment that was not uploaded', { content: 'Go', attachments: [{ id: '0' }] }, 50035],
    ['an empty message', { content: ' ' }, 50006],
  ])('refuses %s', async (_, body, code) => {
    const { channel, post } = await setUp();
    expect((await post(body)).code).toBe(code);
    expect(channel.posts).toEqual([]);
  });

  it('refuses a large file, and long alt text', async () => {
    const { post } = await setUp();
    expect((await post({}, [Buffer.alloc(10 * 1024 * 1024 + 1)])).code).toBe(40005);
    expect((await post({ attachments: [{ id: '0', description: long(1025) }] }, [FILE])).code).toBe(50035);
  });

  it("checks against Discord's OpenAPI description", async ({ skip }) => {
    if (!HAS_OPENAPI) skipUnlessInCi(skip, OPENAPI_ADVICE);
    const { post } = await setUp();
    expect((await post({ content: 'Go', tts: 'yes' })).status).toBe(400);
  });

  it.each([
    ['a name in capitals', part('Ship')],
    ['a long translation', part('ship', { description_localizations: { uk: long(101) } })],
    ['a required option last', command(part('a', { type: 3 }), part('b', { type: 3, required: true }))],
    ['26 options', command(...range(26).map((n) => part(`o${n}`, { type: 3 })))],
  ])('refuses a command with %s', async (_, definition) => {
    const { register } = await setUp();
    expect((await register([definition])).code).toBe(50035);
  });

  it('refuses a wrong token, and a route that it does not know', async () => {
    const { call, messages } = await setUp();
    expect((await call('POST', messages, { content: 'Go' }, [], 'wrong')).status).toBe(401);
    expect((await call('GET', '/users/@me/connections')).status).toBe(404);
  });

  it('allows 50 requests a second', async () => {
    const { call } = await setUp();
    const burst = async () => Promise.all(range(120).map(() => call('GET', '/gateway/bot')));
    await expect.poll(burst).toContainEqual(expect.objectContaining({ status: 429, global: true }));
  });
});

describe('messages', () => {
  it('stops a duplicate only if the nonce is enforced and recent', async () => {
    const { discord, channel, post } = await setUp();
    const counts = [];
    for (const [enforce_nonce, wait] of [
      [true, 0],
      [true, 0],
      [false, 0],
      [true, 600_000],
    ]) {
      discord.skip(wait);
      await post({ content: 'Go', nonce: 'one', enforce_nonce });
      counts.push(channel.posts.length);
    }
    expect(counts).toEqual([1, 1, 2, 3]);
  });

  it('keeps old attachments on an edit that does not replace them', async () => {
    const { channel, call, messages, post } = await setUp();
    const { id } = await post({}, [FILE]);
    await call('PATCH', `${messages}/${id}`, {}, [FILE]);
    expect(channel.posts[0].files).toHaveLength(2);
    await call('PATCH', `${messages}/${id}`, { attachments: [{ id: '0' }] }, [FILE]);
    expect(channel.posts[0].files).toHaveLength(1);
  });

  it('pings everyone mentioned if there is no allowed_mentions', async () => {
    const { channel, blue, post } = await setUp();
    await post({ content: `@everyone <@${blue.id}>` });
    expect(channel.posts[0].pinged).toEqual([blue.id, 'everyone']);
  });
});

describe('interactions', () => {
  it('take one response, within three seconds, and edits for 15 minutes', async () => {
    const { discord, sail, respond, call, webhook } = await setUp();
    const [onTime, late] = [sail(), sail()];
    const edit = (interaction) =>
      call('PATCH', `${webhook(interaction)}/messages/%40original`, { content: 'Go' });
    expect((await edit(onTime)).code).toBe(10015);
    expect((await respond(onTime, { type: 6 })).code).toBe(50035);
    expect((await respond(onTime, { type: 5 })).status).toBe(204);
    expect((await respond(onTime, { type: 5 })).code).toBe(40060);
    expect(await late.outcome).toBeNull();
    expect((await respond(late, { type: 5 })).code).toBe(10062);
    expect((await edit(onTime)).status).toBe(200);
    discord.skip(15 * 60_000);
    expect((await edit(onTime)).code).toBe(50027);
  });

  it('make a "private" follow-up public after a public defer', async () => {
    const { channel, sail, respond, call, webhook } = await setUp();
    const interaction = sail();
    await respond(interaction, { type: 5 });
    await call('POST', webhook(interaction), { content: 'Secret', flags: 64 });
    expect(channel.posts).toMatchObject([{ text: 'Secret' }]);
  });

  it('cannot defer autocomplete, or offer more than 25 choices', async () => {
    const { channel, blue, respond } = await setUp();
    const interaction = blue.sendTyping(channel, 'ship sail', 'to');
    const offer = (count) =>
      respond(interaction, {
        type: 8,
        data: { choices: range(count).map((n) => ({ name: 'Port', value: `${n}` })) },
      });
    expect((await respond(interaction, { type: 5 })).code).toBe(50035);
    expect((await offer(26)).code).toBe(50035);
    await offer(25);
    expect(await interaction.outcome).toHaveLength(25);
  });
});

describe('a user', () => {
  it('can send only commands as they are registered', async () => {
    const { channel, blue } = await setUp();
    expect(() => blue.sendCommand(channel, 'ship sink')).toThrow(/not registered/);
    expect(() => blue.sendCommand(channel, 'ship sail', { speed: 1 })).toThrow(/no option speed/);
    expect(() => blue.sendCommand(channel, 'ship sail', { dots: 7 })).toThrow(/cannot be 7/);
    await expect(blue.suggestions(channel, 'ship sail', 'dots')).rejects.toThrow(/no autocomplete/);
  });

  it('can use only controls that are enabled and visible to them', async () => {
    const { discord, blue, sail, respond } = await setUp();
    const interaction = sail();
    const controls = rows(row(button(), button('b', { label: 'Undo', disabled: true })));
    await respond(interaction, { type: 4, data: { ...controls, flags: 64 } });
    const panel = await interaction.outcome;
    expect(() => discord.addUser('Red').sendPress(panel, 'Go')).toThrow(/Red cannot see/);
    expect(() => blue.sendPress(panel, 'Undo')).toThrow(/no button/);
    expect(blue.sendPress(panel, 'Go').user).toBe(blue);
  });
});
