import type { Report } from './report.js';

export type Finding = { readonly pass: string } | { readonly warn: string } | { readonly skip: string };

/** One line of the live check. A step fails by throwing. */
export interface Step {
  readonly name: string;
  run(): Promise<Finding>;
}

export async function runSteps(report: Report, steps: readonly Step[], stop: AbortSignal): Promise<void> {
  for (const { name, run } of steps) {
    if (stop.aborted) return;
    const finding = await report.check(name, run);
    if (!finding) continue;
    if ('pass' in finding) report.pass(name, finding.pass);
    else if ('warn' in finding) report.warn(name, finding.warn);
    else report.skip(name, finding.skip);
  }
}
