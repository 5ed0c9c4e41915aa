/** npm passes Ctrl+C on to a process that has had it already, so one press can arrive twice. */
const SAME_PRESS = 1000;

/** Lets the check clean up after Ctrl+C or a closed output. A later Ctrl+C ends the process at once. */
export function interruption(): AbortSignal {
  const stop = new AbortController();
  let firstAt: number | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      firstAt ??= performance.now();
      if (performance.now() - firstAt > SAME_PRESS) process.exit(1);
      stop.abort();
    });
  }
  // The usual listener exits at once when a reader such as `head` stops reading.
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners('error').on('error', () => stop.abort());
  return stop.signal;
}
