## The score in a list of games

score-aboard = { $score } в шлюпке
score-to-go = { $score } до финиша
score-tokens = жетоны { $score }

## The welcome

welcome =
    ### ⚓ Настольные игры, ход за ходом
    Я веду игры { $games }. Ходите, когда есть минутка, а я позову следующего.
    -# Начать всегда можно с `/play`.
button-play = ▶️ Играть
button-set-up = ⚙️ Настроить
