import { pino } from 'pino';

/** A logger that hides nothing, and the lines that it has written. */
export function memoryLog() {
  const lines: string[] = [];
  return { lines, log: pino({ level: 'debug' }, { write: (line) => void lines.push(line) }) };
}
