## On the chart

voyage-ocean-pacific = Тихий океан
voyage-ocean-atlantic = Атлантика
voyage-ocean-indian = Индийский океан
voyage-picture-to-go = ещё { $dots }

## Figures

voyage-picture-routes = Четыре маршрута из Одессы в Гданьск
voyage-picture-expeditions = Карточки экспедиций
voyage-picture-taken = занято
voyage-picture-length = Маршрут: { voyage-dots }
voyage-picture-unfinished = Начало: { voyage-dots }
voyage-picture-best = Лучший: { voyage-dots }
voyage-picture-ports = Порты мира
voyage-picture-holding-race = Ваш маршрут
voyage-picture-holding-expedition = Ваша экспедиция
voyage-picture-holding-cargo = Ваши грузы
voyage-picture-winds = Что ветер добавляет к броску
voyage-picture-heading = Курс: { $heading }
voyage-picture-cargoes = Два груза за одно плавание
voyage-picture-cargo-legend = № { $card }, { $goods }, { $from } → { $to }: { $earned ->
    [one] { $earned } жетон
    [few] { $earned } жетона
   *[many] { $earned } жетонов
}
voyage-sign-ship = Корабли
voyage-sign-closed = Закрытые курсы
voyage-sign-route = Маршрут корабля
voyage-sign-course = Путь к остановке
voyage-sign-later = Путь после неё
voyage-sign-stops = Порядок остановок
voyage-sign-edge = Остановка за краем
voyage-sign-reach = Доступные точки
voyage-sign-port = Порт
voyage-sign-load = Погрузка
voyage-sign-unload = Доставка
voyage-sign-finish = Финиш
voyage-sign-offer = Порт предложения
voyage-sign-played = Сделанный ход
voyage-sign-draft = Задуманный ход
voyage-sign-hint = Подсказка
voyage-sign-wind = Ветер с запада

## Alt text

voyage-alt-turn = Ходит { $name }.
voyage-alt-winner = Побеждает { $name }.
voyage-alt-roll = { $name }: выпало { $die } ({ $sum }).
voyage-alt-draft = Отмечен задуманный ход: { voyage-dots }.
voyage-alt-close-up = Вояж: { $variant }. Морская карта вблизи, вокруг корабля игрока { $name }.
voyage-alt-world = Вояж: { $variant }. Морская карта мира.
voyage-alt-hint = Подсказка советует ещё не сделанный ход: { voyage-dots }.
voyage-alt-offer = Предложение: { $goods }, { $from } → { $to }.
voyage-alt-stops = Остановки по порядку: { $stops }. Всего — { voyage-dots }.
voyage-alt-signs = Знаки на карте: { $signs }.
voyage-alt-place = место { $place }
voyage-alt-at = { $dots ->
    [0] в порту { $port }
   *[other] до порта { $port } { voyage-dots }
}
voyage-alt-aboard = на борту { $goods } → { $to }
voyage-alt-ashore = { $goods }, { $from } → { $to }
voyage-text-ports = Корабль, который ходит, должен зайти в порты: { $ports }.
voyage-text-headings = Он может отправиться на: { $headings }.
voyage-text-way = Путь к первой остановке начинается так: { $steps }.
voyage-text-reach = Доступные порты: { $ports }.
voyage-text-route = Дальше на маршруте корабля, который ходит: { $ports }.
