let last = 0;

/** Digits, like Discord's ids. A later one is greater, also after a restart. */
export function nextId(): string {
  last = Math.max(last + 1, Date.now() * 1000);
  return String(last);
}
