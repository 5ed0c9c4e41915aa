import { z } from 'zod';
import { ok, unwrap } from '../result.js';
import type { Store } from '../store/store.js';
import { StoredKind } from '../store/stored-kind.js';
import { tableNumbersKey } from './keys.js';

const REQUESTS_REMEMBERED = 128;

/** The last number given out, and the requests that got the latest numbers, in order. */
const numbersKind = new StoredKind(z.object({ last: z.int(), requests: z.array(z.string()) }));

export interface TableNumber {
  readonly number: number;
  /** The request had been given this number before. */
  readonly isRepeat: boolean;
}

/** The next number for a table on this server. A request that asks twice gets the same one. */
export async function takeTableNumber(
  store: Store,
  serverId: string,
  requestId: string,
): Promise<TableNumber> {
  let isRepeat = false;
  const updated = await numbersKind.update(store, tableNumbersKey(serverId), (old) => {
    const { last, requests } = old ?? { last: 0, requests: [] };
    isRepeat = requests.some((id) => id === requestId);
    return ok(
      isRepeat
        ? { last, requests }
        : { last: last + 1, requests: [...requests, requestId].slice(-REQUESTS_REMEMBERED) },
    );
  });
  const { last, requests } = unwrap(updated);
  return { number: last - (requests.length - 1 - requests.indexOf(requestId)), isRepeat };
}
