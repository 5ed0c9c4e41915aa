## Planning a route

voyage-plan-length = **Ваш маршрут: { voyage-dots }.** Він таємний.
voyage-plan-first = Який порт перший? Решта — від найближчого.
voyage-plan-after = Куди після { $port }? Решта — від найближчого.
voyage-plan-farther = Дальший порт…
voyage-plan-change = Змінити зупинку…
voyage-plan-keep = Зберегти
voyage-plan-kept = ✅ Маршрут збережено: { voyage-dots }.
voyage-plan-none = ✅ Власного маршруту немає. Постійний наказ веде до найближчого порту.
voyage-plan-stale = Цей вибір уже не підходить вашому кораблю. Ось ваш теперішній маршрут.
voyage-plan-cargo = **Який вантаж перший?** Ваш вибір бачите лише ви.
voyage-plan-offer = **Якщо приймете, який вантаж перший?** Ваш вибір бачите лише ви.
voyage-plan-cargo-first = Спершу { $port } · разом { voyage-dots }

## The review

voyage-review-title = Розбір вашого плавання
voyage-review-race = У перегонах нічого вирішувати, тож усе це — удача. Чесний кубик дає в середньому 3,5.
voyage-review-basis = Рішення оцінено за середнім кидком 3,5 і без вітру.
voyage-review-dice = 🎲 у середньому { $mean }
voyage-review-wind-gave = вітер: +{ voyage-dots }
voyage-review-wind-took = вітер: −{ voyage-dots }
voyage-review-turns = { $turns ->
    [one] приблизно { $turns } хід
    [few] приблизно { $turns } ходи
   *[many] приблизно { $turns } ходів
}
voyage-review-no-port = Корабель не дійшов до другого порту.
voyage-review-as-quick = Цей порядок портів не повільніший за найкращий шлях.
voyage-review-slower = Цей порядок портів програв найкращому шляху { voyage-review-turns }. Найдорожчий перехід — { $from } → { $port }; краще було йти в порт { $better }.
voyage-review-own = -# Ваш маршрут: { $ports }.
voyage-review-best = -# Найкращий шлях: { $ports }.
voyage-review-no-offers = Ваш корабель не брав пропозицій. Вантаж по дорозі — швидкий жетон, а відмова безплатна.
voyage-review-offers = **Вдалих відповідей вашого корабля на пропозиції: { $sound } із { $count }.**
voyage-review-offer = **Хід { $turn }:** { $answer ->
    [accept] прийнято: { $goods } ({ $from } → { $to }). Відмова
   *[refuse] відхилено: { $goods } ({ $from } → { $to }). Згода
} заощадила б { voyage-review-turns }.
