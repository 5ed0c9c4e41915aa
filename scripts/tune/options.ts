export function wholeNumber<Option extends string>(
  values: Record<NoInfer<Option>, string>,
  option: Option,
): number {
  if (/^[1-9]\d*$/.test(values[option])) return Number(values[option]);
  console.error(`--${option} takes a whole number from 1 up, not "${values[option]}".`);
  return process.exit(1);
}
