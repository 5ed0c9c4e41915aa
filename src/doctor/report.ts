import { textRedactor } from '../app/logger.js';
import { print, printError } from '../cli/output.js';
import { explain } from '../failure.js';
import type { Settings } from '../settings/settings.js';

export type Finding = { readonly pass: string } | { readonly warn: string } | { readonly skip: string };

/** Prints one line for each finding. A line can quote an error from elsewhere, so secrets are removed. */
export class Report {
  readonly #redact: (text: string) => string;

  constructor(settings: Partial<Settings> = {}) {
    this.#redact = textRedactor(settings);
  }

  pass(part: string, text: string): void {
    print(this.#line('ok', part, text));
  }

  warn(part: string, text: string): void {
    print(this.#line('warn', part, text));
  }

  /** Also makes the exit code 1. */
  fail(part: string, text: string): void {
    printError(this.#line('FAIL', part, text));
  }

  add(part: string, finding: Finding): void {
    if ('pass' in finding) this.pass(part, finding.pass);
    else if ('warn' in finding) this.warn(part, finding.warn);
    else print(this.#line('skip', part, finding.skip));
  }

  /** Reports what `run` throws as a failure, so that the other parts are still checked. */
  async check<T>(part: string, run: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await run();
    } catch (error) {
      this.fail(part, explain(error));
      return undefined;
    }
  }

  #line(mark: string, part: string, text: string): string {
    return `${mark.padEnd(6)}${part}: ${this.#redact(text).replace(/\s*\n\s*/g, ' ')}`;
  }
}
