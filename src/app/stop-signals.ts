/**
 * The signals that ask a command to stop. SIGHUP comes when the terminal's window is closed. Windows never
 * delivers SIGTERM, and sends SIGBREAK for Ctrl+Break.
 */
export function stopSignals(): NodeJS.Signals[] {
  return process.platform === 'win32' ? ['SIGINT', 'SIGBREAK', 'SIGHUP'] : ['SIGINT', 'SIGTERM', 'SIGHUP'];
}
