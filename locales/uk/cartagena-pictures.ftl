cartagena-picture-winner = Перемагає
cartagena-picture-new-row = Буде викладено новий ряд
cartagena-picture-suggested = Підказка: ще не зіграно
cartagena-picture-answer = Відповідь
cartagena-picture-cards = { $count ->
    [one] { $count } карта
    [few] { $count } карти
   *[many] { $count } карт
}
cartagena-picture-empty-hand = Карт немає. Відступіть піратом, щоб узяти нові.
cartagena-picture-played = Ваш хід
cartagena-picture-better = Краще
cartagena-picture-race = Перегони до шлюпки
cartagena-picture-round = Раунд

cartagena-alt-turn = Поле «Картахени», { $mode }. Ходить { $name }.
cartagena-alt-winner = Поле «Картахени», { $mode }. Перемагає { $name }.
cartagena-alt-cell = { $count } у камері
cartagena-alt-spaces = на { $spaces }
cartagena-alt-aboard = { $count } у шлюпці
cartagena-alt-moves = Стрілки, { $name }: { $moves }.
cartagena-alt-suggested = Підказка, ще не зіграно: { $moves }.
cartagena-alt-forward = { $card } з { $from } на { $to }
cartagena-alt-back = назад з { $from } на { $to }, узято карт: { $count }
cartagena-alt-pass = пас
cartagena-alt-row = Ряд, від наступної карти: { $cards }.
cartagena-alt-holds = { $name } має: { $cards }.
cartagena-alt-hand = Ваші карти: { $cards }.
cartagena-alt-close-up = Поля від { $from } до { $to } зблизька.
cartagena-alt-arrows = Стрілки: { $moves }.
cartagena-alt-taken = Пірати на полях: { $spaces }.
cartagena-alt-comparison = Два способи зіграти хід. Зіграно: { $played }. Краще: { $better }.
cartagena-alt-race = Графік пройденого кожною командою шляху за раундами.
cartagena-alt-race-crew = { $name }: { $middle }% у середині гри, { $end }% наприкінці.
cartagena-alt-race-marks = Позначені раунди: { $rounds }.

cartagena-text-deck = Карт у колоді: { $count }.
cartagena-text-actions = Дій у цьому ході лишилося: { $left }.
cartagena-text-tunnel = Тунель, від камери до шлюпки:
cartagena-text-space = { $space } { $symbol }{ $pirates ->
    [0] {""}
    [one] , { $pirates } пірат
    [few] , { $pirates } пірати
   *[many] , { $pirates } піратів
}
