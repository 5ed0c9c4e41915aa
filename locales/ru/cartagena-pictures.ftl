cartagena-picture-winner = Побеждает
cartagena-picture-new-row = Будет выложен новый ряд
cartagena-picture-suggested = Подсказка: ещё не сыграно
cartagena-picture-answer = Ответ
cartagena-picture-cards = { $count ->
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}
cartagena-picture-empty-hand = Карт нет. Отступите пиратом, чтобы взять новые.
cartagena-picture-played = Ваш ход
cartagena-picture-better = Лучше
cartagena-picture-race = Гонка к шлюпке
cartagena-picture-round = Раунд

cartagena-alt-turn = Поле «Картахены», { $mode }. Ходит { $name }.
cartagena-alt-winner = Поле «Картахены», { $mode }. Побеждает { $name }.
cartagena-alt-cell = { $count } в камере
cartagena-alt-spaces = на { $spaces }
cartagena-alt-aboard = { $count } в шлюпке
cartagena-alt-moves = Стрелки, { $name }: { $moves }.
cartagena-alt-suggested = Подсказка, ещё не сыграно: { $moves }.
cartagena-alt-forward = { $card } с { $from } на { $to }
cartagena-alt-back = назад с { $from } на { $to }, взято карт: { $count }
cartagena-alt-pass = пас
cartagena-alt-row = Ряд, от следующей карты: { $cards }.
cartagena-alt-holds = Карты игрока { $name }: { $cards }.
cartagena-alt-hand = Ваши карты: { $cards }.
cartagena-alt-close-up = Поля с { $from } по { $to } крупным планом.
cartagena-alt-arrows = Стрелки: { $moves }.
cartagena-alt-taken = Пираты на полях: { $spaces }.
cartagena-alt-comparison = Два способа сыграть ход. Сыграно: { $played }. Лучше: { $better }.
cartagena-alt-race = График пройденного каждой командой пути по раундам.
cartagena-alt-race-crew = { $name }: { $middle }% в середине игры, { $end }% в конце.
cartagena-alt-race-marks = Отмеченные раунды: { $rounds }.

cartagena-text-deck = Карт в колоде: { $count }.
cartagena-text-actions = Действий в этом ходу осталось: { $left }.
cartagena-text-tunnel = Туннель, от камеры до шлюпки:
cartagena-text-space = { $space } { $symbol }{ $pirates ->
    [0] {""}
    [one] , { $pirates } пират
    [few] , { $pirates } пирата
   *[many] , { $pirates } пиратов
}
