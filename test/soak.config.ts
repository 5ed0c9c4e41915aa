import { configOf } from './support/suite.js';

/** The long runs: chaos, whole games, and every seed. */
export default configOf('soak');
