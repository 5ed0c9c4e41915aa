import { configOf } from './test/support/suite.js';

export default configOf('usual');
