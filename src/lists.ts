/** The item at an index that the caller knows to be in range. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((index) => items.slice(index * size, (index + 1) * size));
}

/** Whether two lists hold the same items, in any order. */
export function sameItems<T extends string | number>(left: readonly T[], right: readonly T[]): boolean {
  const sorted = right.toSorted();
  return left.length === right.length && left.toSorted().every((item, index) => item === sorted[index]);
}
