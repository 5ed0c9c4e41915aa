import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/package-path.js';
import { scratchFolder } from '../support/scratch.js';
import { until } from '../support/until.js';

/** Runs the real `portolan playground` until the test ends. */
export class PlaygroundProcess {
  url = '';
  stdout = '';
  stderr = '';
  exited: Promise<number | string>;
  #child: ChildProcess;

  constructor(
    readonly env: Record<string, string> = {},
    readonly folder = scratchFolder(),
  ) {
    onTestFinished(async () => void (await this.stop('SIGKILL')));
  }

  /** A restart reuses the same port. */
  launch(): this {
    this.stdout = '';
    this.#child = spawn(process.execPath, [packagePath('dist/src/cli/main.js'), 'playground'], {
      cwd: this.folder,
      env: { HTTP_PORT: this.url ? new URL(this.url).port : '0', ...this.env },
    });
    for (const stream of ['stdout', 'stderr']) {
      this.#child[stream].on('data', (text) => {
        this[stream] += text;
      });
    }
    this.exited = once(this.#child, 'close').then(([code, signal]) => code ?? signal);
    return this;
  }

  async start(): Promise<this> {
    this.launch();
    this.url = await until('the playground’s address', () => {
      if (this.#child.exitCode !== null) throw new Error(`The playground has exited: ${this.stderr}`);
      return /open at (\S+)\n/.exec(this.stdout)?.[1];
    });
    return this;
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | string> {
    this.#child?.kill(signal);
    return this.exited;
  }

  /** Warnings and errors in the log, and all of stderr. */
  get warningsAndErrors(): string[] {
    const logged = this.stdout.split('\n').filter((line) => /"level":"(warn|error|fatal)"/.test(line));
    return this.stderr ? [...logged, this.stderr] : logged;
  }
}
