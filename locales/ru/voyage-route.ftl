## Planning a route

voyage-plan-length = **Ваш маршрут: { voyage-dots }.** Он тайный.
voyage-plan-first = Какой порт первый? Остальные — от ближайшего.
voyage-plan-after = Куда после { $port }? Остальные — от ближайшего.
voyage-plan-farther = Порт подальше…
voyage-plan-change = Изменить остановку…
voyage-plan-keep = Готово
voyage-plan-kept = ✅ Маршрут сохранён: { voyage-dots }.
voyage-plan-none = ✅ Своего маршрута нет. Постоянный приказ ведёт к ближайшему порту.
voyage-plan-stale = Этот выбор уже не подходит вашему кораблю. Вот ваш нынешний маршрут.
voyage-plan-cargo = **Какой груз первый?** Ваш выбор видите только вы.
voyage-plan-offer = **Если примете, какой груз первый?** Ваш выбор видите только вы.
voyage-plan-cargo-first = Сначала { $port } · всего { voyage-dots }

## The review

voyage-review-title = Разбор вашего плавания
voyage-review-race = В гонке решать нечего, так что всё это — удача. Честный кубик даёт в среднем 3,5.
voyage-review-basis = Решения оценены по среднему броску 3,5 и без ветра.
voyage-review-dice = 🎲 в среднем { $mean }
voyage-review-wind-gave = ветер: +{ voyage-dots }
voyage-review-wind-took = ветер: −{ voyage-dots }
voyage-review-turns = { $turns ->
    [one] примерно { $turns } ход
    [few] примерно { $turns } хода
   *[many] примерно { $turns } ходов
}
voyage-review-no-port = Корабль не дошёл до второго порта.
voyage-review-as-quick = Этот порядок портов не медленнее лучшего пути.
voyage-review-slower = Этот порядок портов проиграл лучшему пути { voyage-review-turns }. Самый дорогой переход — { $from } → { $port }; лучше было идти в порт { $better }.
voyage-review-own = -# Ваш маршрут: { $ports }.
voyage-review-best = -# Лучший путь: { $ports }.
voyage-review-no-offers = Ваш корабль не брал предложений. Груз по пути — быстрый жетон, а отказ бесплатен.
voyage-review-offers = **Удачных ответов вашего корабля на предложения: { $sound } из { $count }.**
voyage-review-offer = **Ход { $turn }:** { $answer ->
    [accept] принято: { $goods } ({ $from } → { $to }). Отказ
   *[refuse] отклонено: { $goods } ({ $from } → { $to }). Согласие
} { $answer ->
    [accept] сберёг
   *[refuse] сберегло
} бы { voyage-review-turns }.
