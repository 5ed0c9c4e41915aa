import { constants, setPriority } from 'node:os';

/**
 * Vitest's global set-up. The bot lowers the priority of its worker threads, which would then get almost no processor
 * time beside other tests. Every process of the run inherits the lowest priority, so all of them are equal.
 */
export default function lowerPriority(): void {
  setPriority(constants.priority.PRIORITY_LOW);
}
