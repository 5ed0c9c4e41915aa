/** One Ctrl+C can arrive twice within this time: from the terminal, and again from npm. */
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
