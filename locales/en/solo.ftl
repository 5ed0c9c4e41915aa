## Play with no table

command-learn = Learn the game by playing, in five minutes
command-puzzle = Solve the day’s puzzle: win in one turn
name-you = You
button-learn = 🎓 Learn to play
button-try-again = Try again
button-first-game = Play the easy computer
button-waiting-table = Your turn: { $table }
button-puzzle = 🧩 Today’s puzzle
button-give-up = Give up
button-show-answer = Show the answer
button-keep-trying = Keep trying
button-play-through = Play it through
button-share = Share the result
learn-heading = 🎓 **{ $number }/{ $count } · { $title }**
learn-done = That is all you need. Are you ready for a real game?
puzzle-heading = 🧩 **Puzzle of { $date }** { $difficulty }
puzzle-task = You are { $seat }. Win in this turn.
puzzle-streak = 🔥 Streak: { $streak } { $streak ->
        [one] day
       *[other] days
    }.
puzzle-already-solved = You have solved this one. { puzzle-streak }
puzzle-already-given-up = You have seen the answer, so this one no longer counts.
puzzle-missed = 🤔 Not that way: the turn is over, with { $standing }.
puzzle-solved = 🏆 Solved on try { $tries }! { puzzle-streak }
puzzle-solved-late = ✅ That wins. { puzzle-already-given-up }
puzzle-answer = The answer: { $told }
puzzle-ways = Winning ways to play this turn: { $winning } of { $all }.
puzzle-next = The next puzzle comes { $relative }.
puzzle-next-ready = The next puzzle is out already.
puzzle-confirm-give-up = Seeing the answer ends your streak of { $streak } { $streak ->
        [one] day
       *[other] days
    }.
puzzle-too-old = ⚠️ That puzzle is over. Here is today’s.
puzzle-shared =
    🧩 { $player } solved the { $game } puzzle of { $date } on try { $tries }.
    { $difficulty } · { puzzle-streak }
puzzle-share-done = Your result is in the channel. It shows no move.
puzzle-share-nothing = I have no solved puzzle of yours for that day, so nothing was posted.
puzzle-share-twice = You have shared this result already.
puzzle-share-banned = You are banned from this server’s games, so I post nothing for you here.
puzzle-share-elsewhere = On this server I post only in { $channels }. Open the puzzle there to share your result.
puzzle-share-failed = I could not post here. Your result is saved: try again, or open the puzzle in another channel.
