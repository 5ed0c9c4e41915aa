const MOST_STEPS = 10_000;

/** Lets time pass for test apps as it does for running bots, a tick at a time, until `isDone`. */
export async function runUntil(apps, isDone: () => boolean, step = 250): Promise<void> {
  for (let steps = 0; !isDone(); steps++) {
    if (steps > MOST_STEPS) throw new Error('It never happened');
    for (const app of apps) app.now += step;
    for (const app of apps) await app.tick();
  }
}
