import { z } from 'zod';

/** Backups read only this of a table, so that a damaged or newer one is copied like any other. */
const headSchema = z.object({
  place: z.object({ channelId: z.string(), serverId: z.string().catch('') }),
  status: z.string().catch(''),
  revision: z.number().catch(0),
  changedAt: z.number().catch(0),
});

export type TableHead = z.infer<typeof headSchema> & { readonly isClosed: boolean };

/** Null if there is no table, or not even this much of it can be read. */
export function headOf(table: string | null | undefined): TableHead | null {
  try {
    const head = headSchema.parse(JSON.parse(table ?? ''));
    return { ...head, isClosed: head.status === 'finished' || head.status === 'cancelled' };
  } catch {
    return null;
  }
}
