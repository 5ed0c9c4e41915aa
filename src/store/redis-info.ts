import type { Redis } from 'ioredis';

export type Info = Readonly<Record<string, string | undefined>>;

/** The fields of INFO. Many providers forbid CONFIG, so settings are read from here too. */
export async function readInfo(server: Redis): Promise<Info> {
  const fields = (await server.info()).matchAll(/^(\w+):(.*)$/gm);
  return Object.fromEntries([...fields].map(([, name, value]) => [name, value]));
}
