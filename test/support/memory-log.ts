import { pino } from 'pino';

/** A logger that keeps its lines in memory, and does not remove secrets from them. */
export function memoryLog() {
  const lines: string[] = [];
  return { lines, log: pino({ level: 'debug' }, { write: (line) => void lines.push(line) }) };
}
