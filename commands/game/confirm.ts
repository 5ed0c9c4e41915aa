import type { Message } from '../../src/chat/message.js';
import { button } from '../../src/chat/message.js';
import { secureChance } from '../../src/games/chance.js';
import { type PhraseArgs, refuse } from '../../src/result.js';
import { Change, type Operation } from '../../src/tables/change.js';
import { callOff, pause, resume } from '../../src/tables/keeping.js';
import { leave, replace } from '../../src/tables/seats.js';
import { copyOf, type Table } from '../../src/tables/table.js';
import { escapeMarkdown } from '../../src/text/user-text.js';
import { change, keeperOf, personOption, say, type TableHandler } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { controlId } from '../shared/controls.js';
import { tableReply } from '../shared/turn/status.js';

const DEEDS = ['cancel', 'pause', 'resume', 'leave', 'replace'] as const;
type Deed = (typeof DEEDS)[number];

function operationOf(context: Context, deed: Deed, playerId: string): Operation {
  return (changing) => {
    const keeper = keeperOf(context, changing.table);
    if (deed === 'leave') return leave(changing, context.request.user);
    if (deed === 'replace') return replace(changing, keeper, playerId);
    return { cancel: callOff, pause, resume }[deed](changing, keeper);
  };
}

/** Asks first, unless a trial on a copy of the table shows that the answer would be no anyway. */
function ask(context: Context, table: Table, deed: Deed, args: PhraseArgs = {}, playerId = ''): Message {
  const { t } = context;
  const trial = operationOf(context, deed, playerId)(new Change(copyOf(table), context.now(), secureChance));
  if (!trial.ok) return say(context, trial.refusal);
  const id = controlId('confirm', table.id, { argument: `${deed},${playerId}` });
  return tableReply(context, table, t(`confirm-${deed}`, args), [
    button(t(`button-confirm-${deed}`), id, deed === 'pause' || deed === 'resume' ? 'primary' : 'danger'),
    button(t('button-dismiss'), controlId('dismiss', '')),
  ]);
}

export function askTo(deed: 'cancel' | 'pause' | 'resume'): TableHandler {
  return async (context, table) => ask(context, table, deed);
}

/** Leaving a lobby costs nothing, so only leaving a game is confirmed. */
export const askToLeave: TableHandler = async (context, table) => {
  if (table.play) return ask(context, table, 'leave');
  const outcome = await change(context, table, (changing) =>
    changing.table.play ? refuse('table-already-started') : leave(changing, context.request.user),
  );
  return say(context, outcome.ok ? 'lobby-left' : outcome.refusal);
};

export const askToReplace: TableHandler = async (context, table, options) => {
  const player = personOption(options, 'player');
  if (!player) return say(context, 'request-name-player');
  return ask(context, table, 'replace', { name: escapeMarkdown(player.name) }, player.id);
};

export async function confirm(context: Context, table: Table, argument: string): Promise<Message> {
  const [word, playerId = ''] = argument.split(',');
  const deed = DEEDS.find((known) => known === word);
  if (!deed) return say(context, 'request-unknown-control');
  const outcome = await change(context, table, operationOf(context, deed, playerId));
  return say(context, outcome.ok ? `confirmed-${deed}` : outcome.refusal);
}
