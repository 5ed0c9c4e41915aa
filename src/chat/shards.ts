/** Discord's formula. A DM has no server, and arrives on shard 0. The playground's ids need not be numbers, but it has only one shard. */
export function shardOf(serverId: string | null, shardCount: number): number {
  return serverId !== null && shardCount > 1 ? Number((BigInt(serverId) >> 22n) % BigInt(shardCount)) : 0;
}
