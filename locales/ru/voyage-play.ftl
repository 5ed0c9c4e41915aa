## Commands

voyage-command = По морям мира: гонка, экспедиция или перевозка грузов
voyage-command-roll = Бросить кубик. В гонке это весь ваш ход
voyage-command-sail = Плыть после броска: к порту или своим путём
voyage-command-cargo = Взять карточку груза или ответить на предложение
voyage-command-course = Постоянный приказ: корабль сам бросает кубик и плывёт
voyage-option-variant = В какой вариант играть
voyage-option-goal = Жетонов для победы. Меньше — короче игра (обычно 14 в экспедиции, 10 в грузах)
voyage-option-wind = Добавить ветер в экспедицию или грузы
voyage-option-sail-to = Порт: корабль пойдёт кратчайшим путём, насколько хватит броска
voyage-option-path = Направление для каждой точки, например С СВ В, или «стоять»
voyage-option-action = Что сделать
voyage-option-course-to = Остановиться в этом порту. Не указывайте, чтобы плыть до конца игры
voyage-option-offers = Что делать с предложениями грузов (по умолчанию — спрашивать вас)
voyage-option-detour = Отклонять предложения, если крюк длиннее стольких точек (по умолчанию — 14)
voyage-option-stop = Отозвать постоянный приказ
voyage-choice-race = Гонка: из Одессы в Гданьск, одно нажатие за ход
voyage-choice-wind = Ветер: гонка с попутным и встречным ветром
voyage-choice-expedition = Экспедиция: посетите 14 портов со своей карточки
voyage-choice-cargo = Грузы: возите товары между портами за призовые жетоны
voyage-choice-draw = Взять карточку
voyage-choice-accept = Принять предложение
voyage-choice-refuse = Отклонить предложение

## Titles

voyage-title = Вояж
voyage-title-race = гонка
voyage-title-wind = гонка с ветром
voyage-title-expedition = экспедиция
voyage-title-cargo = грузы
voyage-title-goal = { $goal ->
    [one] до { $goal } жетона
    [few] до { $goal } жетонов
   *[many] до { $goal } жетонов
}
voyage-title-windy = с ветром

## Refusals

voyage-new-variant = Выберите вариант: гонка, ветер, экспедиция или грузы.
voyage-new-wind = В гонках ветер зависит от варианта. Не указывайте этот параметр, а выберите «Ветер», чтобы играть с ним, или «Гонка», чтобы без него.
voyage-new-no-goal = Гонка всегда заканчивается в Гданьске. Не указывайте цель или выберите экспедицию либо грузы.
voyage-new-goal = В этом варианте цель должна быть от { $min } до { $max } жетонов.
voyage-name-near = Названия «{ $text }» нет. Может быть, { $names }?
voyage-name-unknown = Названия «{ $text }» нет. Введите первые буквы и выберите из списка.
voyage-not-on-card = Порта { $port } нет на вашей карточке экспедиции. Начните в одном из этих: { $ports }.
voyage-in-port-already = Ваш корабль уже в порту { $port }. Назовите другой.
voyage-sail-both = Укажите либо порт, либо путь, но не то и другое сразу.
voyage-path-stay = стоять
voyage-path-unknown = «{ $word }» — не направление. Для каждой точки пишите С, СВ, В, ЮВ, Ю, ЮЗ, З или СЗ через пробел: `С СВ В`.
voyage-path-huge = Наибольшее число символов в пути — { $limit }, а ни один бросок не даёт больше 8 точек. Сократите его.
voyage-cargo-action = Выберите действие: взять карточку, принять или отклонить предложение.
voyage-order-no-offers = Предложения есть только в варианте «Грузы». Не указывайте параметры offers и detour.
voyage-order-skip-detour = Корабль, который пропускает все предложения, не делает крюков. Не указывайте detour или прикажите спрашивать о предложениях либо принимать их.
voyage-order-race = В гонке корабль идёт своим маршрутом. Не указывайте порт, и он поплывёт к финишу.
voyage-order-unchanged = Ничего не изменилось. Чтобы отдать приказ, не указывайте `stop`; чтобы отозвать его, укажите `stop:True`.
voyage-unknown-control = В «Вояже» эта кнопка ничего не делает. Откройте свой ход заново.

## The lobby

voyage-lobby-route = **Выберите маршрут** из Одессы в Гданьск. У каждого корабля он свой, а шансы на всех равны.
voyage-lobby-card = **Выберите карточку экспедиции.** На каждой 14 портов, и лучшие пути через них почти одной длины.
voyage-lobby-card-port = **Выберите начальный порт**: он даёт первый жетон. Порядок остальных вы находите сами.
voyage-lobby-port = **Выберите начальный порт.** Первый груз может ждать где угодно.
voyage-lobby-via = { voyage-dots }; по пути: { $ports }
voyage-lobby-start = из порта { $port }

## What happened

voyage-narrate-wind = { $wind ->
    [N] ветер с севера
    [E] ветер с востока
    [S] ветер с юга
   *[W] ветер с запада
}
voyage-narrate-shift = { $shift ->
    [2] попутный +2
    [-2] встречный −2
   *[other] боковой
}
voyage-narrate-stays = корабль стоит на месте
voyage-narrate-left = до финиша { $left }
voyage-narrate-to-go = до финиша { voyage-dots }
voyage-narrate-finish = 🏁 финиш в Гданьске
voyage-narrate-port = ⚓ **{ $port }**
voyage-narrate-passing = в порту { $port }
voyage-narrate-stops = ⚓ до порта **{ $port }** хватило { $steps }
voyage-narrate-visit = засчитано: жетон № { $tokens }
voyage-narrate-mandatory = новый обязательный груз: { $goods } ({ $from } → { $to })
voyage-narrate-offer = предложение: { $goods } ({ $from } → { $to })
voyage-narrate-accept = принято: { $goods } ({ $from } → { $to })
voyage-narrate-refuse = отклонено: { $goods }
voyage-narrate-load = погружено: { $goods } → { $to }
voyage-narrate-earned = { $earned ->
    [one] **+{ $earned } жетон**
    [few] **+{ $earned } жетона**
   *[many] **+{ $earned } жетонов**
}
voyage-narrate-unload = доставлено: { $goods }, { voyage-narrate-earned }
voyage-narrate-run = { $turns ->
    [one] { voyage-dots } за { $turns } ход
    [few] { voyage-dots } за { $turns } хода
   *[many] { voyage-dots } за { $turns } ходов
}
voyage-narrate-visits = засчитано: { $ports }
voyage-narrate-accepted = { $count ->
    [one] принято { $count } предложение
    [few] принято { $count } предложения
   *[many] принято { $count } предложений
}
voyage-narrate-refused = { $count ->
    [one] отклонено { $count } предложение
    [few] отклонено { $count } предложения
   *[many] отклонено { $count } предложений
}
voyage-narrate-delivered = { $count ->
    [one] доставлен { $count } груз
    [few] доставлено { $count } груза
   *[many] доставлено { $count } грузов
}, { voyage-narrate-earned }
voyage-narrate-tokens = Жетоны: { $tokens } из { $goal }
voyage-narrate-owed = { $owed ->
    [one] нужен ещё { $owed } обязательный груз
    [few] нужно ещё { $owed } обязательных груза
   *[many] нужно ещё { $owed } обязательных грузов
}

## The turn panel

voyage-panel-wind-ahead = Курс: { $heading }. Ветер { $fair }: +2. Ветер { $foul }: −2.
voyage-panel-ports = Точек до ваших портов: { $ports }.
voyage-panel-nearest = От ближайшего: { $way }
voyage-panel-mandatory = Обязательный: карточка № { $card }, 2 жетона.
voyage-panel-optional = Попутный: карточка № { $card }, 1 жетон.
voyage-panel-aboard = на борту
voyage-panel-visited = Посещено: { $ports }.
voyage-panel-exits = Отсюда море открыто только на: **{ $headings }**.
voyage-panel-may-draw = До броска можно взять предложение. Отказ бесплатен.
voyage-panel-offer = 📜 **Предложение** за 1 жетон: № { $card }, { $goods }, { $from } → { $to }.
voyage-panel-detour = Крюк: { $ways }.
voyage-panel-way = **{ voyage-dots }**, если везти { $carried ->
    [first] первым
   *[last] вторым
}
voyage-panel-shorter = если везти первым, победа ближе (**{ voyage-dots }**)
voyage-panel-never-carried = нет, если вторым: вы победите раньше
voyage-panel-orders-via = -# Через порт { $port }, по приказу: { $detour }.
voyage-panel-orders-carry = -# По приказу он поедет { $carried ->
    [first] первым
   *[last] вторым
}. Изменить: **Маршрут**.
voyage-panel-reach = **{ voyage-dots }** на { $headings }
voyage-panel-pick = **Куда плывём?** У вас { voyage-dots }{ $effect }.
voyage-panel-pick-wind = **Куда плывём?** Решает первый шаг:
voyage-panel-steer = Стрелка — шаг на точку, ↩️ отменяет его. Корабль ждёт подтверждения.
voyage-panel-steer-calm = **У вас { voyage-dots }.** { voyage-panel-steer }
voyage-panel-steer-wind = **От первой стрелки зависит, сколько точек вы получите.** { voyage-panel-steer }
voyage-panel-draft = Ваш путь: **{ $steps }**, { $used } из { $reach }{ $effect }.
voyage-panel-draft-port = ⚓ Это порт **{ $port }**, здесь можно остановиться.
voyage-panel-draft-ports = Точек оттуда: { $ports }.
voyage-panel-orders =
    {"**"}Постоянный приказ**
    Корабль сам бросает кубик и плывёт, начиная с этого хода, а когда приказ закончится, вас позовут. Отозвать его можно в любой момент: `/voyage course stop:True`.
voyage-button-roll = 🎲 Бросить кубик
voyage-button-go = 🎲 Бросить и плыть: { $port }
voyage-button-sail-on = ⏩ Плыть туда по приказу
voyage-button-draw = 📜 Взять карточку
voyage-button-accept = Принять и бросить
voyage-button-refuse = Отклонить и бросить
voyage-button-accept-onward = ⏩ Принять, дальше по приказу
voyage-button-refuse-onward = ⏩ Отклонить, дальше по приказу
voyage-button-steer = 🧭 К штурвалу
voyage-button-route = 📍 Маршрут
voyage-button-cut = { $dots ->
    [0] ветер не пускает
   *[other] ветер: лишь { $dots }
}
voyage-button-orders = ⏩ Постоянный приказ
voyage-button-confirm = Плыть этим путём
voyage-button-stay = Стоять на месте
voyage-button-back = Назад
voyage-button-hinted = Плыть по подсказке
voyage-button-world = 🗺️ Мир
voyage-button-close-up = 🔍 Вблизи
voyage-menu-sail = Плыть к порту…
voyage-menu-arrive = Прибудете в этот ход
voyage-menu-left = После хода останется { $left }
voyage-menu-course = Отдайте приказ…
voyage-menu-only-to = Только до порта { $port }

## Standing orders

voyage-onward-race = ⏩ Плыть до финиша
voyage-onward-expedition = Пройти всю экспедицию
voyage-onward-plan = По вашему маршруту, а дальше — к ближайшему порту
voyage-onward-nearest = К ближайшему порту, пока не составите маршрут
voyage-offers-ask = Плыть и спрашивать о предложениях
voyage-offers-take = Плыть и принимать предложения
voyage-offers-skip = Плыть и пропускать все предложения
voyage-offers-ask-all = Спрашивать о каждом предложении
voyage-offers-within-ask = Спрашивать, если крюк — самое большее { voyage-dots }
voyage-offers-within-take = Принимать, если крюк — самое большее { voyage-dots }
voyage-offers-about-all = Корабль плывёт и зовёт вас на каждую карточку
voyage-offers-about-ask = Корабль плывёт, а более длинные отклоняет
voyage-offers-about-take = Более длинные отклоняет; вас не побеспокоят
voyage-offers-about-skip = Без предложений; вас не побеспокоят
voyage-order-onward = плыть до конца игры
voyage-order-to = плыть в порт { $port }
voyage-order-skipping = пропускать все предложения
voyage-order-asking = спрашивать о предложениях, если крюк — самое большее { voyage-dots }
voyage-order-all-asking = спрашивать о каждом предложении
voyage-order-all-taking = принимать каждое предложение
voyage-order-taking = принимать предложения, если крюк — самое большее { voyage-dots }

## Hints

voyage-hint-race = Бросайте кубик. В гонке решать нечего, так что её можно пройти по постоянному приказу.
voyage-hint-roll = Бросайте кубик. До броска решать нечего.
voyage-hint-draw = Возьмите карточку. Это ничего не стоит, а предложение можно отклонить.
voyage-hint-accept = **Примите.** Крюк — всего { voyage-dots }: это быстрый путь к жетону.
voyage-hint-keep = **Примите.** Сейчас крюк длинный, но у груза нет срока, и этот жетон, скорее всего, ещё сбережёт вам время.
voyage-hint-refuse = **Отклоните.** Крюк — { voyage-dots }, и один жетон того не стоит.
voyage-hint-wait = **Отклоните.** Крюк короткий, но остальные жетоны, скорее всего, быстрее получить без этого груза.
voyage-hint-no-need = **Отклоните.** До цели вам хватит одних обязательных грузов.
voyage-hint-needless = **Отклоните.** Обязательный груз принесёт вам победу, причём раньше.
voyage-hint-sail = **Держите курс на порт { $port }**: { $steps }.
voyage-hint-stay = **Стойте на месте.** Ни одно направление, которое позволяет ветер, не приближает вас к цели.
voyage-hint-wins = Этот ход выигрывает игру.
voyage-hint-tour = Это самый быстрый путь через ваши порты: ещё примерно { $turns ->
    [one] { $turns } ход.
    [few] { $turns } хода.
   *[many] { $turns } ходов.
}
voyage-hint-order = Из двух ваших грузов этот лучше забрать первым.
voyage-hint-shortest = Ближе не подойти.
voyage-hint-best = Самый быстрый путь начинается так: { $ports }.
