import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, it } from 'vitest';
import { fetchMissingPermissions, REQUIRED_PERMISSIONS } from '../../src/discord/permissions.js';
import { createRest } from '../../src/discord/rest/rest.js';
import { accessTo, placeOf, startStandIn } from '../support/stand-in.js';

const { AttachFiles, Administrator } = PermissionFlagsBits;

it.each([
  ['a deny for @everyone applies', [['everyone', 'deny']], REQUIRED_PERMISSIONS, ['attach']],
  [
    'an allow for a role overrides a deny for @everyone',
    [
      ['role', 'allow'],
      ['everyone', 'deny'],
    ],
    REQUIRED_PERMISSIONS,
    [],
  ],
  [
    'a deny for the member overrides an allow for a role',
    [
      ['bot', 'deny'],
      ['role', 'allow'],
    ],
    REQUIRED_PERMISSIONS,
    ['attach'],
  ],
  ["the bot's role may lack the permission", [], REQUIRED_PERMISSIONS & ~AttachFiles, ['attach']],
  ['an administrator lacks nothing', [['bot', 'deny']], Administrator, []],
])('%s', async (_, overwrites, rolePermissions, lacking) => {
  const { discord, server, channel } = await startStandIn();
  const ids = { everyone: server.id, role: server.botRoleId, bot: discord.bot.id };
  const permission_overwrites = overwrites.map(([who, side]) => ({
    id: ids[who],
    allow: '0',
    deny: '0',
    [side]: `${AttachFiles}`,
  }));
  channel.toJSON = () => ({ id: channel.id, type: 0, permission_overwrites });
  Object.defineProperty(server, 'roles', {
    value: [{ id: server.botRoleId, permissions: `${rolePermissions}` }],
  });
  expect(
    await fetchMissingPermissions(createRest(accessTo(discord)), placeOf(channel), discord.bot.id),
  ).toEqual(lacking);
});
