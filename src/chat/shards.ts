/** Discord's formula. The playground's ids need not be numbers, but it has only one shard. */
export function shardOf(serverId: string, shardCount: number): number {
  return shardCount > 1 ? Number((BigInt(serverId) >> 22n) % BigInt(shardCount)) : 0;
}
