## On the chart

voyage-ocean-pacific = Тихий океан
voyage-ocean-atlantic = Атлантика
voyage-ocean-indian = Индийский океан
voyage-picture-to-move = ходит
voyage-picture-wins = побеждает
voyage-picture-leads = лидирует
voyage-picture-offer = Предложение: { $goods }, { $from } → { $to }
voyage-picture-to-go = ещё { $dots }
voyage-picture-no-cargo = без груза
voyage-picture-delivered = Обязательных грузов: { $count }
voyage-picture-stops = Точек до порта

## Figures

voyage-picture-routes = Четыре маршрута из Одессы в Гданьск
voyage-picture-expeditions = Карточки экспедиций
voyage-picture-taken = { $name } (занято)
voyage-picture-tour = { $card }: кратчайший путь
voyage-picture-ports = Порты мира
voyage-picture-holding-race = Ваш маршрут
voyage-picture-holding-expedition = Ваша экспедиция
voyage-picture-holding-cargo = Ваши грузы
voyage-picture-winds = Что ветер добавляет к броску
voyage-picture-heading = Курс: { $heading }
voyage-picture-cargoes = Два груза за одно плавание
voyage-picture-empty-hold = С пустым трюмом
voyage-picture-cargo-legend = № { $card }, { $goods }, { $from } → { $to }: { $earned ->
    [one] { $earned } жетон
    [few] { $earned } жетона
   *[many] { $earned } жетонов
}

## Alt text

voyage-alt-board = Морская карта мира. Вояж: { $variant }.
voyage-alt-turn = Ходит { $name }.
voyage-alt-winner = Побеждает { $name }.
voyage-alt-roll = { $name }: выпало { $die } ({ $sum }).
voyage-alt-draft = Отмечен задуманный ход: { voyage-dots }.
voyage-alt-place = место { $place }
voyage-alt-at = { $dots ->
    [0] в порту { $port }
   *[other] до порта { $port } { voyage-dots }
}
voyage-alt-aboard = на борту { $goods } → { $to }
voyage-alt-ashore = { $goods }, { $from } → { $to }
voyage-text-ports = Корабль, который ходит, должен зайти в порты: { $ports }.
voyage-text-headings = Он может отправиться на: { $headings }.
