## On the chart

voyage-ocean-pacific = Тихий океан
voyage-ocean-atlantic = Атлантика
voyage-ocean-indian = Індійський океан
voyage-picture-to-go = ще { $dots }

## Figures

voyage-picture-routes = Чотири маршрути з Одеси до Гданська
voyage-picture-expeditions = Картки експедицій
voyage-picture-taken = зайнято
voyage-picture-length = Маршрут: { voyage-dots }
voyage-picture-unfinished = Початок: { voyage-dots }
voyage-picture-best = Найкращий: { voyage-dots }
voyage-picture-ports = Порти світу
voyage-picture-holding-race = Ваш маршрут
voyage-picture-holding-expedition = Ваша експедиція
voyage-picture-holding-cargo = Ваші вантажі
voyage-picture-winds = Що вітер додає до кидка
voyage-picture-heading = Курс: { $heading }
voyage-picture-cargoes = Два вантажі за одне плавання
voyage-picture-cargo-legend = № { $card }, { $goods }, { $from } → { $to }: { $earned ->
    [one] { $earned } жетон
    [few] { $earned } жетони
   *[many] { $earned } жетонів
}
voyage-sign-ship = Кораблі
voyage-sign-closed = Закриті напрямки
voyage-sign-route = Маршрут корабля
voyage-sign-course = Шлях до зупинки
voyage-sign-later = Шлях після неї
voyage-sign-stops = Порядок зупинок
voyage-sign-edge = Зупинка за краєм
voyage-sign-reach = Досяжні точки
voyage-sign-port = Порт
voyage-sign-load = Завантаження
voyage-sign-unload = Доставка
voyage-sign-finish = Фініш
voyage-sign-offer = Порт пропозиції
voyage-sign-played = Зроблений хід
voyage-sign-draft = Задуманий хід
voyage-sign-hint = Підказка
voyage-sign-wind = Вітер із заходу

## Alt text

voyage-alt-turn = Ходить { $name }.
voyage-alt-winner = Перемагає { $name }.
voyage-alt-roll = { $name }: випало { $die } ({ $sum }).
voyage-alt-draft = Позначено задуманий хід: { voyage-dots }.
voyage-alt-close-up = Вояж: { $variant }. Морська карта зблизька, навколо корабля гравця { $name }.
voyage-alt-world = Вояж: { $variant }. Морська карта світу.
voyage-alt-hint = Підказка радить ще не зроблений хід: { voyage-dots }.
voyage-alt-offer = Пропозиція: { $goods }, { $from } → { $to }.
voyage-alt-stops = Порядок зупинок: { $stops }. Разом — { voyage-dots }.
voyage-alt-signs = Знаки на мапі: { $signs }.
voyage-alt-place = місце { $place }
voyage-alt-at = { $dots ->
    [0] у порту { $port }
   *[other] до порту { $port } { voyage-dots }
}
voyage-alt-aboard = на борту { $goods } → { $to }
voyage-alt-ashore = { $goods }, { $from } → { $to }
voyage-text-ports = Корабель, що ходить, має зайти в порти: { $ports }.
voyage-text-headings = Він може вирушити на: { $headings }.
voyage-text-way = Шлях до першої зупинки починається так: { $steps }.
voyage-text-reach = Досяжні порти: { $ports }.
voyage-text-route = Далі на маршруті корабля, що ходить: { $ports }.
