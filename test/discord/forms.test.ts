import { ChannelType, Routes } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { button, message } from '../../src/chat/message.js';
import { modalOf } from '../../src/discord/form-payload.js';
import { createRest } from '../../src/discord/rest/rest.js';
import { checkForm } from '../stand-in/limits.js';
import { accessTo, placeOf, startStandIn } from '../support/stand-in.js';
import { serve } from './harness.js';

const options = ['north', 'south'].map((value) => ({ value, label: value.toUpperCase(), emoji: '🧭' }));
const PANEL = message('Panel', [button('Edit', 'edit')]);

function formWith(userIds: string[], channelIds: string[]) {
  const fields = [
    { kind: 'text', name: 'name', label: 'Name', values: ['Argo'], maxLength: 10, placeholder: 'A ship' },
    {
      kind: 'choice',
      name: 'course',
      label: 'Course',
      description: 'Where to',
      values: ['south'],
      options,
      required: true,
    },
    { kind: 'checks', name: 'winds', label: 'Winds', values: ['north'], options },
    { kind: 'user', name: 'crew', label: 'Crew', values: userIds, max: 2 },
    { kind: 'text-channel', name: 'ports', label: 'Ports', values: channelIds, max: 2 },
  ];
  return { id: 'edit|1', title: 'Ship', fields };
}

/** Blue has a private panel, whose button is answered by `world.open`. */
async function setUp() {
  const standIn = await startStandIn();
  const { discord, channel, blue } = standIn;
  const world = { open: async () => formWith([blue.id], [channel.id]) };
  const served = await serve(discord, {
    openForm: ({ input }) => (input.kind === 'control' ? world.open() : null),
    answer: async ({ input }) => (input.kind === 'form' ? message('Saved') : PANEL),
  });
  return Object.assign(world, standIn, served, { panel: await blue.command(channel, 'ahoy') });
}

describe('a form', () => {
  it('opens filled in, gives its answers, and replaces the private message that opened it', async () => {
    const { discord, server, channel, blue, panel, requests } = await setUp();
    const form = await blue.openForm(panel, 'Edit');
    expect(form.shown).toEqual({
      name: ['Argo'],
      course: ['south'],
      winds: ['north'],
      crew: [blue.id],
      ports: [channel.id],
    });
    expect(() => blue.sendSubmit(form, { Course: [] })).toThrow('Course cannot be []');
    expect(() => blue.sendSubmit(form, { Ports: channel.addThread('side') })).toThrow('Ports cannot be');

    const robot = discord.addUser('Robot', { isBot: true });
    const gone = server.addChannel('gone');
    server.deleteChannel(gone);
    const answers = {
      Name: ' Beagle ',
      Course: 'NORTH',
      Winds: ['north', 'south'],
      Crew: robot,
      Ports: [channel, gone],
    };
    expect(await blue.submit(form, answers)).toBe(panel);
    expect(panel.text).toBe('Saved');
    await blue.submit(form, { Name: ' ', Winds: [], Crew: [], Ports: [] });

    expect(requests.slice(1).map(({ input }) => input)).toEqual(
      [
        {
          ...{ name: ['Beagle'], course: ['north'], winds: ['north', 'south'] },
          crew: [{ id: robot.id, name: 'Robot', handle: 'robot', isBot: true }],
          ports: [{ channelId: channel.id, channelName: 'games' }],
        },
        { name: [], course: ['south'], winds: [], crew: [], ports: [] },
      ].map((values) => ({ kind: 'form', id: 'edit|1', values })),
    );
    expect(discord.violations).toEqual([]);
  });

  it('leaves a public message as it is, and answers privately', async () => {
    const { channel, blue, messenger } = await setUp();
    await messenger.post(placeOf(channel), PANEL, 'nonce');
    const reply = await blue.submit(await blue.openForm(channel.posts[0], 'Edit'));
    expect([reply.text, reply.viewer, channel.posts.map(({ text }) => text)]).toEqual([
      'Saved',
      blue,
      ['Panel'],
    ]);
  });

  it('gives way to a reply that says why not', async () => {
    const world = await setUp();
    world.open = async () => message('Not yours');
    expect(await world.blue.press(world.panel, 'Edit')).toBe(world.panel);
    expect([world.panel.text, world.requests.length]).toEqual(['Not yours', 1]);
  });

  it('opens past a failure, a lost answer and a duplicate, with nothing else sent', async () => {
    const { discord, blue, panel, outcomes } = await setUp();
    discord.faults.fail('acknowledge', '500');
    discord.faults.fail('acknowledge', 'done-then-reset');
    const press = blue.sendPress(panel, 'Edit');
    expect((await press.outcome).body.title).toBe('Ship');
    press.deliver();
    await expect.poll(() => outcomes.toSorted()).toEqual(['answered', 'form_shown', 'repeated']);
    expect(discord.shown).toHaveLength(1);
  });

  it('opens without a user and a channel that no longer exist, or that cannot be picked', async () => {
    const world = await setUp();
    const { server, channel, blue, panel } = world;
    const gone = server.addChannel('gone');
    server.deleteChannel(gone);
    const media = server.addChannel('media', ChannelType.GuildMedia);
    world.open = async () => formWith(['1234'], [gone.id, channel.id]);
    expect((await blue.openForm(panel, 'Edit')).shown).toMatchObject({
      name: ['Argo'],
      crew: [],
      ports: [channel.id],
    });
    world.open = async () => formWith([], [media.id]);
    expect((await blue.openForm(panel, 'Edit')).shown).toMatchObject({ name: ['Argo'], ports: [] });
  });

  it.each([
    [
      'the store is slow',
      (world) => {
        const { open, discord } = world;
        const { reached, release } = discord.faults.hold('acknowledge', 'after');
        world.open = () => reached.then(release).then(open);
      },
    ],
    [
      'Discord refuses it',
      ({ discord }) => discord.faults.refuse('acknowledge', { status: 400, code: 50035 }, 3),
    ],
  ])('says to press again, and keeps the button, if %s', async (_, arrange) => {
    const world = await setUp();
    const { blue, panel } = world;
    arrange(world);
    const reply = await blue.sendPress(panel, 'Edit').outcome;
    expect([reply.text, reply.viewer]).toEqual([
      'The form did not open in time. Press the button again.',
      blue,
    ]);
    expect((await blue.openForm(panel, 'Edit')).body.title).toBe('Ship');
  });
});

describe('the stand-in', () => {
  it('takes a form only as the first response, and not in answer to a form', async () => {
    const { discord, blue, panel, stop } = await setUp();
    const form = await blue.openForm(panel, 'Edit');
    await stop();
    const rest = createRest(accessTo(discord));
    const respond = ({ id, token }, body) => rest.post(Routes.interactionCallback(id, token), { body });
    const modal = { type: 9, data: form.body };
    const press = blue.sendPress(panel, 'Edit');
    await respond(press, { type: 6 });
    await expect(respond(press, modal)).rejects.toMatchObject({ code: 40060 });
    await expect(respond(blue.sendSubmit(form), modal)).rejects.toThrow('response 9 does not fit');
  });

  const many = (count: number) =>
    Array.from({ length: count }, (_, at) => ({ label: `${at}`, value: `${at}` }));
  it.each([
    ['title must', (form) => Object.assign(form, { title: 'x'.repeat(46) })],
    ['custom_id must have', (form) => Object.assign(form, { custom_id: 'x'.repeat(101) })],
    ['1 to 5 fields', ({ components }) => components.push(components[0])],
    ['label must', ({ components }) => Object.assign(components[0], { label: 'x'.repeat(46) })],
    ['description must', ({ components }) => Object.assign(components[0], { description: '' })],
    ['must be unique', (_, [text]) => Object.assign(text, { custom_id: 'crew' })],
    ['value must', (_, [text]) => Object.assign(text, { max_length: 3 })],
    ['at least one value', (_, [, menu]) => Object.assign(menu, { min_values: 0 })],
    ['1 to 25 menu options', (_, [, menu]) => Object.assign(menu, { options: many(26) })],
    ['1 to 10 menu options', (_, [, , checks]) => Object.assign(checks, { options: many(11) })],
    ['default values', (_, [, , , users]) => Object.assign(users, { max_values: 1 })],
  ])('refuses a form: %s', (problem, spoil) => {
    const form = modalOf(formWith(['1', '2'], []));
    checkForm(form);
    spoil(
      form,
      form.components.map(({ component }) => component),
    );
    expect(() => checkForm(form)).toThrow(problem);
  });
});
