import { ChannelType, OverwriteType, PermissionFlagsBits } from 'discord-api-types/v10';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ChannelVisibility } from '../../src/discord/visibility.js';

const { Administrator, Connect, ViewChannel } = PermissionFlagsBits;
const SERVER = 'everyone';
const ROLES = ['a', 'b', 'c', 'd'];
const MEMBERS = ['ann', 'bob'];

/** The algorithm of Discord's page on permissions, step by step. */
function canRead(roles, channel, userId: string, roleIds: string[]): boolean {
  let bits = 0n;
  for (const role of roles)
    if (role.id === SERVER || roleIds.includes(role.id)) bits |= BigInt(role.permissions);
  if (bits & Administrator) return true;
  for (const layer of [[SERVER], roleIds, [userId]]) {
    const overwrites = channel.permission_overwrites.filter(({ id }) => layer.includes(id));
    for (const { deny } of overwrites) bits &= ~BigInt(deny);
    for (const { allow } of overwrites) bits |= BigInt(allow);
  }
  return (bits & ViewChannel) !== 0n && (channel.type !== ChannelType.GuildVoice || (bits & Connect) !== 0n);
}

async function isShown(roles, board, table): Promise<boolean> {
  const rest = { get: async (route: string) => (route.endsWith('roles') ? roles : [board, table]) };
  return (await new ChannelVisibility(rest, 'bot').seenBy(SERVER, { readersOf: board.id })).has(table.id);
}

const anyBits = fc.constantFrom(0n, ViewChannel, Connect, ViewChannel | Connect);
const anyRoles = fc.tuple(
  ...[SERVER, ...ROLES].map((id) =>
    fc
      .oneof({ arbitrary: anyBits, weight: 12 }, fc.constant(Administrator))
      .map((bits) => ({ id, permissions: `${bits}` })),
  ),
);
const anyOverwrite = fc
  .tuple(fc.constantFrom(SERVER, ...ROLES, ...MEMBERS), anyBits, anyBits)
  .map(([id, allow, deny]) => ({
    id,
    type: MEMBERS.includes(id) ? OverwriteType.Member : OverwriteType.Role,
    allow: `${allow & ~deny}`,
    deny: `${deny}`,
  }));
const anyChannel = (id: string, ...types: ChannelType[]) =>
  fc.record({
    id: fc.constant(id),
    type: fc.constantFrom(...types),
    permission_overwrites: fc.uniqueArray(anyOverwrite, { selector: (overwrite) => overwrite.id }),
  });

it('shows a table exactly when every possible reader of the board can see it', async () => {
  const mixes = ROLES.reduce((all, role) => all.flatMap((mix) => [mix, [...mix, role]]), [[]]);
  const verdicts = [];
  const anyBoard = anyChannel('board', ChannelType.GuildText);
  const anyTable = anyChannel('table', ChannelType.GuildText, ChannelType.GuildVoice);
  await fc.assert(
    fc.asyncProperty(anyRoles, anyBoard, anyTable, async (roles, board, table) => {
      const isSafe = [...MEMBERS, 'anyone'].every((userId) =>
        mixes.every((mix) => !canRead(roles, board, userId, mix) || canRead(roles, table, userId, mix)),
      );
      verdicts.push(isSafe);
      expect(await isShown(roles, board, table)).toBe(isSafe);
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(new Set(verdicts).size).toBe(2);
});

it('keeps an age-restricted channel off a board that is not', async () => {
  const roles = [{ id: SERVER, permissions: `${ViewChannel}` }];
  const shown = [false, true].map((nsfw) =>
    isShown(roles, { id: 'board', nsfw }, { id: 'table', nsfw: true }),
  );
  expect(await Promise.all(shown)).toEqual([false, true]);
});
