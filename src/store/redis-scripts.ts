import { chunks } from '../lists.js';
import type { Content, Expectation, Ranked, Write } from './store.js';

/**
 * Each operation has one key and three arguments. Redis does not undo a failed script, so the first loop checks
 * every operation before anything is written. A full or read-only Redis can refuse only the first write, so a
 * commit is never half made.
 */
export const COMMIT_SCRIPT = `
local needs = { RPUSH = 'list', LPOP = 'list', ZADD = 'zset', ZREM = 'zset' }
local kinds = {}
for index, key in ipairs(KEYS) do
  local op, value = ARGV[index * 3 - 2], ARGV[index * 3 - 1]
  local kind = kinds[key] or redis.call('TYPE', key).ok
  if op == 'holds' then
    if kind ~= 'string' or redis.call('GET', key) ~= value then return 0 end
  elseif op == 'vacant' then
    if kind == 'string' then return 0 end
  elseif op == 'SET' then kind = 'string'
  elseif op == 'DEL' then kind = 'none'
  elseif kind ~= 'none' and kind ~= needs[op] then
    return redis.error_reply('WRONGTYPE ' .. key .. ' does not hold a ' .. needs[op])
  elseif op == 'RPUSH' or op == 'ZADD' then kind = needs[op] end
  kinds[key] = kind
end
for index, key in ipairs(KEYS) do
  local op, value = ARGV[index * 3 - 2], ARGV[index * 3 - 1]
  if op == 'ZADD' then redis.call(op, key, ARGV[index * 3], value)
  elseif op == 'DEL' or op == 'LPOP' then redis.call(op, key)
  elseif op ~= 'holds' and op ~= 'vacant' then redis.call(op, key, value) end
end
return 1`;

type Operation = readonly [name: string, op: string, value?: string, score?: number];

function operationsOf(write: Write): Operation[] {
  switch (write.op) {
    case 'put':
      return [[write.name, 'SET', write.value]];
    case 'append':
      return write.values.map((value) => [write.name, 'RPUSH', value]);
    case 'shift':
      return [[write.name, 'LPOP']];
    case 'rank':
      return [[write.name, 'ZADD', write.member, write.score]];
    case 'unrank':
      return [[write.name, 'ZREM', write.member]];
    case 'remove':
      return [[write.name, 'DEL']];
  }
}

export function commitArguments(expected: readonly Expectation[], writes: readonly Write[]) {
  const operations = [
    ...expected.map(
      ({ name, value }): Operation => (value === null ? [name, 'vacant'] : [name, 'holds', value]),
    ),
    ...writes.flatMap(operationsOf),
  ];
  return {
    names: operations.map(([name]) => name),
    values: operations.flatMap(([, op, value = '', score = 0]) => [op, value, String(score)]),
  };
}

export const SNAPSHOT_SCRIPT = `
local contents = {}
for index, key in ipairs(KEYS) do
  local kind, values = redis.call('TYPE', key).ok, {}
  if kind == 'string' then values = { redis.call('GET', key) }
  elseif kind == 'list' then values = redis.call('LRANGE', key, 0, -1)
  elseif kind == 'zset' then values = redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end
  contents[index] = { kind, values }
end
return contents`;

export type RawContent = readonly [kind: string, values: string[]];

export function contentOf([kind, values]: RawContent): Content | null {
  if (kind === 'string') return { kind: 'text', value: values.join('') };
  if (kind === 'list') return { kind: 'list', values };
  return kind === 'zset' ? { kind: 'ranking', members: rankedOf(values) } : null;
}

export function rankedOf(membersAndScores: readonly string[]): Ranked[] {
  return chunks(membersAndScores, 2).map(([member = '', score]) => ({ member, score: Number(score) }));
}
