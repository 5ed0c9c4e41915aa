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
