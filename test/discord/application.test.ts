import { describe, expect, it } from 'vitest';
import { checkToken, inviteLink } from '../../src/discord/application.js';
import { registerCommands } from '../../src/discord/commands.js';
import { createRest } from '../../src/discord/rest/rest.js';
import { setApplication } from '../stand-in/doctor-routes.js';
import { INVITE_PERMISSIONS } from '../stand-in/places.js';
import { accessTo, startStandIn } from '../support/stand-in.js';
import { COMMANDS } from './harness.js';

describe('checking a token', () => {
  it('returns the application that it belongs to', async () => {
    const { discord } = await startStandIn();
    expect(await checkToken(accessTo(discord))).toEqual({
      ok: true,
      application: {
        id: discord.applicationId,
        name: 'Portolan',
        botId: discord.bot.id,
        hostName: 'Portolan',
      },
      settings: {
        ownerId: undefined,
        hasEndpointUrl: false,
        requiresCodeGrant: false,
        installsWithoutBot: false,
      },
    });
  });

  it('finds the person who owns it, also through a team', async () => {
    const { discord, blue } = await startStandIn();
    for (const inTeam of [false, true]) {
      setApplication(discord, { owner: blue, inTeam });
      expect((await checkToken(accessTo(discord))).settings.ownerId).toBe(blue.id);
    }
  });

  it.each(['not-the-token', 'токен'])('says how to replace the wrong token %s', async (token) => {
    const { discord } = await startStandIn();
    const check = await checkToken({ token, apiUrl: discord.url });
    expect(check).toEqual({
      ok: false,
      problem: 'wrong-token',
      advice: expect.stringMatching(/Reset Token/),
    });
  });

  it('takes a stray 401 for no wrong token', async () => {
    const { discord } = await startStandIn();
    discord.faults.fail('application', '401');
    expect(await checkToken(accessTo(discord))).toMatchObject({ ok: true });
  });

  it('tells an outage from a wrong token', async () => {
    const { discord } = await startStandIn();
    discord.faults.fail('application', '500');
    expect(await checkToken(accessTo(discord))).toMatchObject({ problem: 'unreachable' });
    await discord.close();
    expect((await checkToken(accessTo(discord))).advice).toMatch(
      /cannot be reached at 127\.0\.0\.1.*DISCORD_API_URL/,
    );
  });
});

it('the invite link asks for exactly the permissions that the bot has in tests', () => {
  expect(Object.fromEntries(new URL(inviteLink('42')).searchParams)).toEqual({
    client_id: '42',
    scope: 'bot applications.commands',
    permissions: `${INVITE_PERMISSIONS}`,
  });
});

describe('registering commands', () => {
  async function setUp() {
    const { discord } = await startStandIn();
    const register = async (commands) =>
      (await registerCommands(createRest(accessTo(discord)), discord.applicationId, commands)).hasChanged;
    expect(await register(COMMANDS)).toBe(true);
    return { discord, register };
  }

  it('sends translations, and enables the commands in servers and DMs', async () => {
    const { discord } = await setUp();
    expect(discord.commands[0]).toMatchObject({
      description_localizations: { uk: 'A ship (uk)', ru: 'A ship (ru)' },
      contexts: [0, 1],
    });
    expect(discord.commands[0].options[1].options).toMatchObject([
      { type: 4, required: true, autocomplete: true, min_value: 0, max_value: 6 },
      { type: 3, choices: [{ value: 'odesa', name: 'Odesa', name_localizations: { uk: 'Odesa (uk)' } }] },
      { type: 5 },
      { type: 6 },
    ]);
  });

  it('does nothing when nothing has changed', async () => {
    const { discord, register } = await setUp();
    expect(await register(COMMANDS)).toBe(false);
    expect(discord.callsTo('register')).toHaveLength(1);
  });

  it.each([
    [
      'a translation',
      ([ship]) => Object.assign(ship.subcommands[1].options[1].choices[0].name, { uk: 'Одеса' }),
    ],
    ['a bound', ([ship]) => Object.assign(ship.subcommands[1].options[0], { min: undefined })],
    ['what is required', ([ship]) => Object.assign(ship.subcommands[1].options[0], { required: false })],
    ['a name in the Apps menu', (commands) => Object.assign(commands.at(-1).menuLabel, { uk: 'Гукнути' })],
    ['the list of commands', (commands) => commands.pop()],
  ])('notices a change of %s', async (_, change) => {
    const { register } = await setUp();
    const changed = structuredClone(COMMANDS);
    change(changed);
    expect([await register(changed), await register(changed)]).toEqual([true, false]);
  });
});
