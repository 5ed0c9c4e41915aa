// The bot lowers the priority of its worker threads. Beside other tests they would get almost no processor time, so
// this is loaded before the bot, and replaces the module with which Piscina lowers it.
const path = require.resolve('@napi-rs/nice', { paths: [require.resolve('piscina')] });
require.cache[path] = { id: path, loaded: true, exports: { nice() {} } };
