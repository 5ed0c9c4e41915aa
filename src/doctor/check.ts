import type { Report } from './report.js';

export type Finding = { readonly pass: string } | { readonly warn: string } | { readonly skip: string };

/** One line of the live check. It fails by throwing. */
export interface Check {
  readonly name: string;
  run(): Promise<Finding>;
}

export async function runChecks(report: Report, checks: readonly Check[], stop: AbortSignal): Promise<void> {
  for (const { name, run } of checks) {
    if (stop.aborted) return;
    const finding = await report.check(name, run);
    if (!finding) continue;
    if ('pass' in finding) report.pass(name, finding.pass);
    else if ('warn' in finding) report.warn(name, finding.warn);
    else report.skip(name, finding.skip);
  }
}
