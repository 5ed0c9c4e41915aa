import type { OptionValues } from '../../src/chat/request.js';
import type { GameTypes, Level } from '../../src/games/game.js';
import { playsLike } from '../../src/games/levels.js';
import { unwrap } from '../../src/result.js';
import type { GameModule } from './game-module.js';

/** A game with the options that it is played with. */
export interface Variant {
  readonly gameModule: GameModule;
  readonly options: GameTypes['options'];
}

/** A variant that is offered in a menu. Its name fits in a control's id. */
export interface NamedVariant extends Variant {
  readonly name: string;
}

function variantOf(gameModule: GameModule, values: OptionValues): NamedVariant {
  const name = [gameModule.game.id, ...Object.values(values)].join();
  return { gameModule, options: unwrap(gameModule.readOptions(values)), name };
}

/** Each game's variants at their usual length. The first is a beginner's. */
export function variantsOf(gameModules: readonly GameModule[]): NamedVariant[] {
  return gameModules.flatMap((each) => each.showcase.map((values) => variantOf(each, values)));
}

export function variantsInEachLength(gameModules: readonly GameModule[]): NamedVariant[] {
  return gameModules.flatMap((each) =>
    each.showcase.flatMap((values) =>
      [{}, ...(each.otherLengths ?? [])].map((length) => variantOf(each, { ...values, ...length })),
    ),
  );
}

/** The level that stands for this one in a variant, which may have fewer. */
export function levelIn({ gameModule: { game }, options }: Variant, level: Level): Level {
  return playsLike({ game, options }, level);
}
