/** Text from a file may hold escape sequences, which a terminal would obey. */
export function printable(text: string): string {
  return `${text.replace(/(?!\n)[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd')}\n`;
}

export function print(text: string): void {
  process.stdout.write(printable(text));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** Also makes the exit code 1. */
export function printError(text: string): void {
  process.exitCode = 1;
  process.stderr.write(printable(text));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
