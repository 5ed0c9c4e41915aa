import { finishAndCheckRecord } from '../support/app/any-game.js';
import { describeUpgrades } from './upgrade.js';

describeUpgrades(finishAndCheckRecord);
