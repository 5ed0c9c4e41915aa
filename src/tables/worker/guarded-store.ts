import type { Store } from '../../store/store.js';

/** The same store, but each commit first waits for `guard`, and is not made if that throws. */
export function guardedStore(store: Store, guard: () => Promise<void>): Store {
  return {
    ...store,
    async commit(...args) {
      await guard();
      return store.commit(...args);
    },
  };
}
