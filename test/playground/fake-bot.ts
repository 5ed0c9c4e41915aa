import { createCanvas } from '@napi-rs/canvas';
import { attach, message } from '../../src/chat/message.js';
import { userIdOf } from '../../src/playground/seats.js';
import { servePlayground } from './serve.js';

const localised = { en: 'Echo', uk: 'Луна', ru: 'Эхо' };
const to = { name: 'to', description: localised, type: 'string', required: true, autocomplete: true };
const commands = [
  {
    name: 'ship',
    description: localised,
    subcommands: [{ name: 'sail', description: localised, options: [to] }],
  },
  { name: 'ashore', description: localised, subcommands: [] },
  { name: 'Hail', description: localised, menuLabel: { en: 'Hail them' }, subcommands: [] },
];
export const button = (label, more = {}) => ({ kind: 'button', id: label, label, ...more });
export const menu = {
  kind: 'menu',
  id: 'ports',
  placeholder: 'Pick a port',
  options: ['Odesa', 'Gdańsk', 'Maputo'].map((label) => ({
    value: label,
    label,
    description: `To ${label}`,
    emoji: '⚓',
  })),
};

/** It has every kind of field, and the button `Edit` opens it. */
const form = {
  id: 'crossing',
  title: 'A crossing',
  fields: [
    {
      kind: 'text',
      name: 'name',
      label: 'Name',
      description: 'On the stern',
      values: [],
      maxLength: 8,
      required: true,
    },
    { kind: 'choice', name: 'port', label: 'Port', options: menu.options, values: ['Gdańsk'] },
    { kind: 'user', name: 'crew', label: 'Crew', max: 2, values: [userIdOf(1)] },
    { kind: 'text-channel', name: 'log', label: 'Log', max: 1, values: [] },
    { kind: 'checks', name: 'calls', label: 'Calls', options: menu.options, values: ['Odesa'] },
  ],
};

export function picture(alt, width, height) {
  return { name: 'board.png', data: createCanvas(width, height).encodeSync('png'), alt };
}

/** Opens a channel whose request handler is a fake, so that a test can show any message and control. */
export async function openWithFakeBot(openPage, options = {}) {
  const requestHandler = {
    commands,
    requests: [],
    delay: Promise.resolve(),
    async answer(request) {
      requestHandler.requests.push(request);
      await requestHandler.delay;
      const rows = [
        [
          button('Scuttle', { style: 'danger' }),
          button('Off', { disabled: true }),
          button('North'),
          button('South'),
        ],
        menu,
        [button('Edit')],
      ];
      return message(`Answer ${requestHandler.requests.length}`, ...rows);
    },
    openForm: ({ input }) => (input.id === 'Edit' ? Promise.resolve(form) : null),
    suggest: async () => [
      { name: 'Odesa, 3 dots', value: 'odesa' },
      { name: 'Cape Town, 40 dots', value: 'cape-town' },
    ],
  };
  const { url, place, messenger, channels } = await servePlayground(() => ({
    requestHandler,
    noteDeletedChannel: async () => {},
  }));
  const page = await openPage(url, options);
  await page.goto(`${url}/#channel=${place.channelId}`);
  await page.locator('.current-channel .composer').waitFor();
  const post = ({ text, files = [], rows = [], pings }, where = place) =>
    messenger.post(where, { ...message(text, attach(...files), ...rows), pings }, crypto.randomUUID());
  return { page, requestHandler, place, messenger, channels, post };
}
