/**
 * The signals that ask a command to stop. Windows never delivers SIGTERM. It sends SIGBREAK for Ctrl+Break,
 * and SIGHUP when the console's window is closed.
 */
export function stopSignals(): NodeJS.Signals[] {
  return process.platform === 'win32' ? ['SIGINT', 'SIGBREAK', 'SIGHUP'] : ['SIGINT', 'SIGTERM'];
}
