## The score in a list of games

score-aboard = { $score } aboard
score-to-go = { $score } dots to go
score-tokens = { $score } tokens

## The welcome

welcome =
    ### ⚓ Board games, a turn at a time
    I run { $games }. Take a turn when you have a minute, and I call whoever is next.
    -# `/play` is always the way in.
button-play = ▶️ Play
button-set-up = ⚙️ Set up

## The home panel

home-newcomer = **New here?** Learn by playing, in five minutes.
home-waiting = Waiting for you: { $count }
home-invitation = ⚔️ Accept: { $rivals }
home-start = Start a game
home-open = Open to join: { $count }
home-running = Being played: { $count }
home-more = More
list-against = vs { $rivals }
button-computer = Play the computer
button-new-game = New game
button-all-tables = All tables

## The forms for a new game and for a lobby's settings

form-new-game = New game
form-table-settings = Table settings
form-game = Game and length
form-people = People to invite
form-people-help = With no people and no computers, anyone may join.
form-computers = Computer players
form-no-computers = None
form-level = The computer’s level
form-level-help = A game with fewer levels takes the nearest.
form-clock = Time for a turn
form-extras = Also
form-hints = Hints on, unrated
form-invite-only = By invitation only
form-language = Language of the table’s messages
button-back-to-form = Back to the form

## A game in the DM

direct-busy = You have a game against the computer already. End it to start another.
direct-started = Only you see this game. `/play` brings it back.
direct-no-clock = A game here has no clock. Leave `turn-time` out.
direct-no-dm = This game is kept in your DM with me, and Discord will not open that. Use **New game** in `/play` to play the computer here.
direct-not-member = I play only with members of the servers that I serve. Join one of them first.
direct-unchecked = Discord did not tell me which servers you are in. Try again in a minute.
direct-too-many-games = You can start { $limit } games an hour against me. Try again in five minutes.
direct-too-many-moves = That is the limit of { $limit } moves and hints an hour. Your game is saved: go on in a few minutes.
direct-too-many-reviews = That is the limit of { $limit } reviews and replays an hour. Try again in a few minutes.
button-go-on = Go on with it
button-end-game = End it

## Help

help-intro =
    ### ⚓ Board games, a turn at a time
    Take your turn when you have a minute. I call you when the next one comes.
    - `/play` has it all: your games, a new game, settings.
help-new = - { $commands } open a table. Add `opponent` to challenge a friend.
help-new-in-dm = - { $commands } start a game against me.
help-playing =
    - `/game turn` opens your turn.
    - `/game rules` teaches a game.
    - `/game leave` gives up your seat.
    - `/game settings` has your quiet hours.
help-tournament = - `/tournament new` opens a sign-up.
help-server = - `/server settings` sets me up here.
