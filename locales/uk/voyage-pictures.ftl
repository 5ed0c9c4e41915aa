## On the chart

voyage-ocean-pacific = Тихий океан
voyage-ocean-atlantic = Атлантика
voyage-ocean-indian = Індійський океан
voyage-picture-to-move = ходить
voyage-picture-wins = перемагає
voyage-picture-leads = лідирує
voyage-picture-offer = Пропозиція: { $goods }, { $from } → { $to }
voyage-picture-to-go = ще { $dots }
voyage-picture-no-cargo = без вантажу
voyage-picture-delivered = Обов’язкових вантажів: { $count }
voyage-picture-stops = Точок до порту

## Figures

voyage-picture-routes = Чотири маршрути з Одеси до Гданська
voyage-picture-expeditions = Картки експедицій
voyage-picture-taken = { $name } (зайнято)
voyage-picture-tour = { $card }: найкоротший шлях
voyage-picture-ports = Порти світу
voyage-picture-holding-race = Ваш маршрут
voyage-picture-holding-expedition = Ваша експедиція
voyage-picture-holding-cargo = Ваші вантажі
voyage-picture-winds = Що вітер додає до кидка
voyage-picture-heading = Курс: { $heading }
voyage-picture-cargoes = Два вантажі за одне плавання
voyage-picture-empty-hold = З порожнім трюмом
voyage-picture-cargo-legend = № { $card }, { $goods }, { $from } → { $to }: { $earned ->
    [one] { $earned } жетон
    [few] { $earned } жетони
   *[many] { $earned } жетонів
}

## Alt text

voyage-alt-board = Морська карта світу. Вояж: { $variant }.
voyage-alt-turn = Ходить { $name }.
voyage-alt-winner = Перемагає { $name }.
voyage-alt-roll = { $name }: випало { $die } ({ $sum }).
voyage-alt-draft = Позначено задуманий хід: { voyage-dots }.
voyage-alt-place = місце { $place }
voyage-alt-at = { $dots ->
    [0] у порту { $port }
   *[other] до порту { $port } { voyage-dots }
}
voyage-alt-aboard = на борту { $goods } → { $to }
voyage-alt-ashore = { $goods }, { $from } → { $to }
voyage-text-ports = Корабель, що ходить, має зайти в порти: { $ports }.
voyage-text-headings = Він може вирушити на: { $headings }.
