let last = 0;

/** A string of digits, like Discord's ids. Ids always increase, even across a restart. */
export function nextId(): string {
  last = Math.max(last + 1, Date.now() * 1000);
  return String(last);
}
