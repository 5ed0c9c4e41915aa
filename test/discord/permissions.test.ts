import { PermissionFlagsBits } from 'discord.js';
import { expect, it } from 'vitest';
import { fetchLacking, LEAST_PERMISSIONS } from '../../src/discord/permissions.js';
import { createRest } from '../../src/discord/rest.js';
import { accessTo, placeOf, startStandIn } from '../support/stand-in.js';

const { AttachFiles, Administrator } = PermissionFlagsBits;

it.each([
  ['a denial to everyone holds', [['everyone', 'deny']], LEAST_PERMISSIONS, ['attach']],
  [
    "a role's allowance beats it",
    [
      ['role', 'allow'],
      ['everyone', 'deny'],
    ],
    LEAST_PERMISSIONS,
    [],
  ],
  [
    "the member's denial beats that",
    [
      ['bot', 'deny'],
      ['role', 'allow'],
    ],
    LEAST_PERMISSIONS,
    ['attach'],
  ],
  ['the role may lack it from the start', [], LEAST_PERMISSIONS & ~AttachFiles, ['attach']],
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
  expect(await fetchLacking(createRest(accessTo(discord)), placeOf(channel), discord.bot.id)).toEqual(
    lacking,
  );
});
