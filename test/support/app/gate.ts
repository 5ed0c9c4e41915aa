import { onTestFinished } from 'vitest';

/** Holds up whatever calls `wait`, until it is opened. It opens at the end of the test at the latest. */
export function closedGate() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  const gate = {
    open,
    /** How many calls have reached it. */
    reached: 0,
    wait() {
      gate.reached++;
      return opened;
    },
  };
  onTestFinished(() => open());
  return gate;
}
