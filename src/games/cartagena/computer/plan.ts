import type { Chance } from '../../chance.js';
import type { Level } from '../../game.js';
import type { CartagenaAction } from '../actions.js';
import { foresee } from '../moves.js';
import type { CartagenaView } from '../view.js';
import { easyAction } from './easy.js';

export function plan(view: CartagenaView, _level: Level, chance: Chance): CartagenaAction[] {
  const actions: CartagenaAction[] = [];
  for (let now = view; ; ) {
    actions.push(easyAction(now, chance));
    const ahead = foresee(view, actions);
    const last = ahead.events.at(-1);
    if (ahead.endsTurn || (last?.type === 'back' && last.drew >= now.row.length)) return actions;
    now = ahead.view;
  }
}
