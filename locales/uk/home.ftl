## The score in a list of games

score-aboard = { $score } у шлюпці
score-to-go = { $score } до фінішу
score-tokens = жетони { $score }

## The welcome

welcome =
    ### ⚓ Настільні ігри, хід за ходом
    Я веду ігри { $games }. Ходіть, коли маєте хвилинку, а я покличу наступного.
    -# Почати завжди можна з `/play`.
button-play = ▶️ Грати
button-set-up = ⚙️ Налаштувати
