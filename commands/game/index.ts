import { choosing } from '../any-game/lobby/choose.js';
import { openingThread } from '../any-game/lobby/thread.js';
import { learning } from '../any-game/solo/learn.js';
import { solvingPuzzle } from '../any-game/solo/puzzle.js';
import { sharingPuzzle } from '../any-game/solo/share.js';
import { moving, withdrawing } from '../any-game/turn/moves.js';
import { planning } from '../any-game/turn/planning.js';
import type { Command } from '../shared/command.js';
import { dismissing } from '../shared/dismiss.js';
import { exportRecord } from './afterwards/export.js';
import { playingOn } from './afterwards/play-on.js';
import { rematch } from './afterwards/rematch.js';
import { review } from './afterwards/review.js';
import { addBot } from './lobby/add-bot.js';
import { declining } from './lobby/decline.js';
import { invite } from './lobby/invite.js';
import { join } from './lobby/join.js';
import { lobbySettings } from './lobby/settings.js';
import { start } from './lobby/start.js';
import { tables } from './lobby/tables.js';
import { claimingWin } from './managing/claim-win.js';
import { confirming } from './managing/confirm.js';
import { leave } from './managing/leave.js';
import { cancel, pause, resume } from './managing/pause-resume-cancel.js';
import { proposals } from './managing/proposal.js';
import { replace } from './managing/replace.js';
import { pastGames } from './past/list.js';
import { sharingResults } from './past/share.js';
import { forget } from './personal/forget.js';
import { list } from './personal/list.js';
import { settings } from './personal/settings.js';
import { stats } from './personal/stats.js';
import { board } from './playing/board.js';
import { hand } from './playing/hand.js';
import { hint } from './playing/hint.js';
import { history } from './playing/history.js';
import { nudge } from './playing/nudge.js';
import { overview } from './playing/overview.js';
import { rules } from './playing/rules.js';
import { turn } from './playing/turn.js';
import { undo } from './playing/undo.js';
/** `/game`: what is the same for every game. It also has the controls of the subcommands that each game gets. */
export const gameCommand: Command = {
  name: 'game',
  description: 'command-game',
  features: [
    ...[join, leave, start, addBot, invite, declining, lobbySettings, choosing, openingThread],
    ...[
      turn,
      moving,
      board,
      hand,
      history,
      overview,
      planning,
      undo,
      withdrawing,
      hint,
      nudge,
      exportRecord,
      review,
    ],
    ...[pause, resume, replace, cancel, rematch, confirming, claimingWin, proposals, playingOn, dismissing],
    ...[
      list,
      tables,
      stats,
      pastGames,
      sharingResults,
      rules,
      settings,
      forget,
      learning,
      solvingPuzzle,
      sharingPuzzle,
    ],
  ],
};
