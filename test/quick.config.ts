import { configOf } from './support/suite.js';

/** The tests that need no build, no server and no browser. */
export default configOf('quick');
