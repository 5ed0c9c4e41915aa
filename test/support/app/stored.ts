import { readStanding } from '../../../src/players/ratings.js';
import { SERVER } from './test-app.js';

export const standingOf = (app, { id }) => readStanding(app.store, SERVER, 'cartagena', id);

export async function everythingIn(store) {
  const contents = [];
  for await (const { bucket, name } of store.keys())
    contents.push([name, await store.snapshot(bucket, [name])]);
  return contents;
}
