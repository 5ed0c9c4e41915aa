// `node portolan doctor` works in every shell, with nothing installed. PowerShell drops the flags of `npm run`.
import './dist/src/cli/main.js';
