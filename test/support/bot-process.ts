import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packagePath } from '../../src/package-path.js';
import type { Discord } from '../stand-in/index.js';
import { until } from './until.js';

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

export interface BotOptions {
  /** Its working folder, which holds the embedded store. */
  readonly folder: string;
  readonly env?: Readonly<Record<string, string>>;
  /** The package to run, if not this checkout. */
  readonly root?: string;
}

/** Runs the unmodified `portolan start` as a child process, connected to the stand-in. */
export class BotProcess {
  /** Every line of stdout, and all of stderr, over all its runs. */
  readonly lines: string[] = [];
  stderr = '';
  /** The exit code of the latest run, or the signal that ended it. Null before the first run. */
  exited: Promise<number | string | null> = Promise.resolve(null);
  #child: ChildProcess | undefined;
  #firstLine = 0;

  constructor(
    private readonly discord: Discord,
    private readonly options: BotOptions,
  ) {}

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  get isRunning(): boolean {
    return this.#child !== undefined && running.has(this.#child);
  }

  /** Starts it without waiting. */
  launch(): this {
    const { folder, env, root = packagePath() } = this.options;
    const child = spawn(process.execPath, [join(root, 'dist/src/cli/main.js'), 'start'], {
      cwd: folder,
      env: { DISCORD_TOKEN: this.discord.token, HTTP_PORT: '0', ...env, DISCORD_API_URL: this.discord.url },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.#child = child;
    this.#firstLine = this.lines.length;
    running.add(child);
    createInterface(child.stdout).on('line', (line) => this.lines.push(line));
    child.stderr.on('data', (text) => {
      this.stderr += text;
    });
    this.exited = new Promise((resolve) => {
      child.on('close', (code, signal) => {
        running.delete(child);
        resolve(code ?? signal);
      });
    });
    return this;
  }

  /** Starts it, and waits until it is healthy. */
  async start(): Promise<this> {
    await this.launch().healthy();
    return this;
  }

  async healthy(): Promise<void> {
    await this.logged(/Connected to Discord/);
    await until('the bot to be healthy', async () => (await this.get('/healthz')).ok);
  }

  /** Waits for a line in the latest run's log, and gives its fields. */
  async logged(pattern: RegExp): Promise<Record<string, unknown>> {
    const line = await until(`${pattern} in the log`, () => {
      const found = this.lines.slice(this.#firstLine).find((each) => pattern.test(each));
      if (!found && !this.isRunning)
        throw new Error(`The bot has exited:\n${this.lines.slice(-10).join('\n')}\n${this.stderr}`);
      return found;
    });
    return JSON.parse(line);
  }

  async get(path: '/healthz' | '/metrics'): Promise<Response> {
    const { port } = await this.logged(/Serving \/healthz/);
    return fetch(`http://127.0.0.1:${port}${path}`);
  }

  async health(): Promise<unknown> {
    return (await this.get('/healthz')).json();
  }

  /** The value of one of its Prometheus metrics that has no labels. */
  async metric(name: string): Promise<number> {
    const text = await (await this.get('/metrics')).text();
    const value = new RegExp(`^${name} (.+)$`, 'm').exec(text)?.[1];
    if (value === undefined) throw new Error(`The bot has no metric ${name}`);
    return Number(value);
  }

  /** Sends a signal, and waits for the exit. */
  kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | string | null> {
    this.#child?.kill(signal);
    return this.exited;
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }
}
