// Joins the compiled program and its libraries into dist/bundle/. The bot then starts sooner and takes less memory.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';

/** These load other files by their paths, or are native and optional. */
const LEFT_OUT = ['@napi-rs/canvas', 'lmdb', 'piscina', 'zlib-sync', 'bufferutil', 'utf-8-validate'];

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

function licenceOf(folder) {
  const {
    name,
    version,
    license,
    author = 'its authors',
  } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8'));
  return [`# ${name} ${version}, by ${author.name ?? author} (${license})`, ...texts].join('\n\n');
}

/** The package ships the bundle, so the libraries' licences must go with it. */
const licences = {
  name: 'licences',
  generateBundle() {
    const folders = new Set([...this.getModuleIds()].flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []));
    const source = [...folders].sort().map(licenceOf).join('\n\n');
    this.emitFile({ type: 'asset', fileName: 'LICENCES.txt', source });
  },
};

await build({
  input: ['dist/src/cli/run.js', 'dist/commands/tasks/thread.js'],
  platform: 'node',
  external: LEFT_OUT,
  plugins: [licences],
  output: {
    dir: 'dist/bundle',
    // A thread imports `gameModule` from a game's file, so the names of both must stay.
    chunkFileNames: '[name].js',
    minifyInternalExports: false,
    // V8 keeps the source in memory, at two bytes a character if any is outside Latin-1.
    charset: 'ascii',
    comments: false,
  },
});
