## Commands

voyage-command = Морями світу: перегони, експедиція або перевезення вантажів
voyage-command-roll = Кинути кубик. У перегонах це весь ваш хід
voyage-command-sail = Плисти після кидка: до порту або власним шляхом
voyage-command-cargo = Узяти картку вантажу або відповісти на пропозицію
voyage-command-course = Постійний наказ: корабель сам кидає кубик і пливе
voyage-option-variant = У який варіант грати
voyage-option-goal = Жетонів для перемоги. Менше — коротша гра (зазвичай 14 в експедиції, 10 у вантажах)
voyage-option-wind = Додати вітер до експедиції або вантажів
voyage-option-sail-to = Порт: корабель піде найкоротшим шляхом, скільки дозволить кидок
voyage-option-path = Напрямок для кожної точки, як-от Пн ПнСх Сх, або «стояти»
voyage-option-action = Що зробити
voyage-option-course-to = Зупинитися в цьому порту. Не вказуйте, щоб плисти до кінця гри
voyage-option-offers = Що робити з пропозиціями вантажів (типово — питати вас)
voyage-option-detour = Відхиляти пропозиції, якщо гак довший за стільки точок (типово — 14)
voyage-option-stop = Відкликати постійний наказ
voyage-choice-race = Перегони: з Одеси до Гданська, один дотик на хід
voyage-choice-wind = Вітер: перегони з попутним і зустрічним вітром
voyage-choice-expedition = Експедиція: відвідайте 14 портів зі своєї картки
voyage-choice-cargo = Вантажі: возіть товари між портами за призові жетони
voyage-choice-draw = Узяти картку
voyage-choice-accept = Прийняти пропозицію
voyage-choice-refuse = Відхилити пропозицію

## Titles

voyage-title = Вояж
voyage-title-race = перегони
voyage-title-wind = перегони з вітром
voyage-title-expedition = експедиція
voyage-title-cargo = вантажі
voyage-title-goal = { $goal ->
    [one] до { $goal } жетона
    [few] до { $goal } жетонів
   *[many] до { $goal } жетонів
}
voyage-title-windy = з вітром

## Refusals

voyage-new-variant = Оберіть варіант: перегони, вітер, експедиція або вантажі.
voyage-new-wind = У перегонах вітер залежить від варіанта. Не вказуйте цей параметр, а оберіть «Вітер», щоб грати з ним, або «Перегони», щоб без нього.
voyage-new-no-goal = Перегони завжди закінчуються в Гданську. Не вказуйте мету або оберіть експедицію чи вантажі.
voyage-new-goal = У цьому варіанті мета має бути від { $min } до { $max } жетонів.
voyage-name-near = Назви «{ $text }» немає. Може, { $names }?
voyage-name-unknown = Назви «{ $text }» немає. Введіть перші літери й оберіть зі списку.
voyage-not-on-card = Порту { $port } немає на вашій картці експедиції. Почніть в одному з цих: { $ports }.
voyage-in-port-already = Ваш корабель уже в порту { $port }. Назвіть інший.
voyage-sail-both = Укажіть або порт, або шлях, але не обидва разом.
voyage-path-stay = стояти
voyage-path-unknown = «{ $word }» — не напрямок. Для кожної точки пишіть Пн, ПнСх, Сх, ПдСх, Пд, ПдЗх, Зх або ПнЗх через пробіл: `Пн ПнСх Сх`.
voyage-path-huge = Найбільша кількість символів у шляху — { $limit }, а жоден кидок не дає понад 8 точок. Скоротіть його.
voyage-cargo-action = Оберіть дію: узяти картку, прийняти або відхилити пропозицію.
voyage-order-no-offers = Пропозиції є лише у варіанті «Вантажі». Не вказуйте параметри offers і detour.
voyage-order-skip-detour = Корабель, що пропускає всі пропозиції, не робить гаків. Не вказуйте detour або накажіть питати про пропозиції чи приймати їх.
voyage-order-race = У перегонах корабель іде своїм маршрутом. Не вказуйте порт, і він попливе до фінішу.
voyage-order-unchanged = Нічого не змінилося. Щоб віддати наказ, не вказуйте `stop`; щоб відкликати його, вкажіть `stop:True`.
voyage-unknown-control = У «Вояжі» ця кнопка нічого не робить. Відкрийте свій хід знову.

## The lobby

voyage-lobby-route = **Оберіть маршрут** з Одеси до Гданська. У кожного корабля він свій, а шанси на всіх рівні.
voyage-lobby-card = **Оберіть картку експедиції.** На кожній 14 портів, і найкращі шляхи через них майже однакові завдовжки.
voyage-lobby-card-port = **Оберіть початковий порт**: він дає перший жетон. Порядок решти ви знаходите самі.
voyage-lobby-port = **Оберіть початковий порт.** Перший вантаж може чекати будь-де.
voyage-lobby-via = { voyage-dots }; дорогою: { $ports }
voyage-lobby-start = з порту { $port }

## What happened

voyage-narrate-wind = { $wind ->
    [N] вітер з півночі
    [E] вітер зі сходу
    [S] вітер з півдня
   *[W] вітер із заходу
}
voyage-narrate-shift = { $shift ->
    [2] попутний +2
    [-2] зустрічний −2
   *[other] бічний
}
voyage-narrate-stays = корабель стоїть на місці
voyage-narrate-left = до фінішу { $left }
voyage-narrate-to-go = до фінішу { voyage-dots }
voyage-narrate-finish = 🏁 фініш у Гданську
voyage-narrate-port = ⚓ **{ $port }**
voyage-narrate-passing = у порту { $port }
voyage-narrate-stops = ⚓ до порту **{ $port }** вистачило { $steps }
voyage-narrate-visit = зараховано: жетон № { $tokens }
voyage-narrate-mandatory = новий обов’язковий вантаж: { $goods } ({ $from } → { $to })
voyage-narrate-offer = пропозиція: { $goods } ({ $from } → { $to })
voyage-narrate-accept = прийнято: { $goods } ({ $from } → { $to })
voyage-narrate-refuse = відхилено: { $goods }
voyage-narrate-load = завантажено: { $goods } → { $to }
voyage-narrate-earned = { $earned ->
    [one] **+{ $earned } жетон**
    [few] **+{ $earned } жетони**
   *[many] **+{ $earned } жетонів**
}
voyage-narrate-unload = доставлено: { $goods }, { voyage-narrate-earned }
voyage-narrate-run = { $turns ->
    [one] { voyage-dots } за { $turns } хід
    [few] { voyage-dots } за { $turns } ходи
   *[many] { voyage-dots } за { $turns } ходів
}
voyage-narrate-visits = зараховано: { $ports }
voyage-narrate-accepted = { $count ->
    [one] прийнято { $count } пропозицію
    [few] прийнято { $count } пропозиції
   *[many] прийнято { $count } пропозицій
}
voyage-narrate-refused = { $count ->
    [one] відхилено { $count } пропозицію
    [few] відхилено { $count } пропозиції
   *[many] відхилено { $count } пропозицій
}
voyage-narrate-delivered = { $count ->
    [one] доставлено { $count } вантаж
    [few] доставлено { $count } вантажі
   *[many] доставлено { $count } вантажів
}, { voyage-narrate-earned }
voyage-narrate-tokens = Жетони: { $tokens } із { $goal }
voyage-narrate-owed = { $owed ->
    [one] потрібен ще { $owed } обов’язковий вантаж
    [few] потрібні ще { $owed } обов’язкові вантажі
   *[many] потрібно ще { $owed } обов’язкових вантажів
}

## The turn panel

voyage-panel-wind-ahead = Курс: { $heading }. Вітер { $fair }: +2. Вітер { $foul }: −2.
voyage-panel-ports = Точок до ваших портів: { $ports }.
voyage-panel-nearest = Від найближчого: { $way }
voyage-panel-mandatory = Обов’язковий: картка № { $card }, 2 жетони.
voyage-panel-optional = Попутний: картка № { $card }, 1 жетон.
voyage-panel-aboard = на борту
voyage-panel-visited = Відвідано: { $ports }.
voyage-panel-exits = Звідси море відкрите лише на: **{ $headings }**.
voyage-panel-may-draw = До кидка можна взяти пропозицію. Відмова безплатна.
voyage-panel-offer = 📜 **Пропозиція** за 1 жетон: № { $card }, { $goods }, { $from } → { $to }.
voyage-panel-detour = Гак: { $ways }.
voyage-panel-way = **{ voyage-dots }**, якщо везти { $carried ->
    [first] першим
   *[last] другим
}
voyage-panel-shorter = якщо везти першим, перемога ближча (**{ voyage-dots }**)
voyage-panel-never-carried = немає, якщо другим: ви переможете раніше
voyage-panel-orders-via = -# Через порт { $port }, за наказом: { $detour }.
voyage-panel-orders-carry = -# За наказом він поїде { $carried ->
    [first] першим
   *[last] другим
}. Змінити: **Маршрут**.
voyage-panel-reach = **{ voyage-dots }** на { $headings }
voyage-panel-pick = **Куди пливемо?** У вас { voyage-dots }{ $effect }.
voyage-panel-pick-wind = **Куди пливемо?** Вирішує перший крок:
voyage-panel-steer = Стрілка — крок на точку, ↩️ скасовує його. Корабель чекає підтвердження.
voyage-panel-steer-calm = **У вас { voyage-dots }.** { voyage-panel-steer }
voyage-panel-steer-wind = **Від першої стрілки залежить, скільки точок ви отримаєте.** { voyage-panel-steer }
voyage-panel-draft = Ваш шлях: **{ $steps }**, { $used } із { $reach }{ $effect }.
voyage-panel-draft-port = ⚓ Це порт **{ $port }**, тут можна зупинитися.
voyage-panel-draft-ports = Точок звідти: { $ports }.
voyage-panel-orders =
    {"**"}Постійний наказ**
    Корабель сам кидає кубик і пливе, починаючи з цього ходу, а коли наказ закінчиться, вас покличуть. Відкликати його можна будь-коли: `/voyage course stop:True`.
voyage-button-roll = 🎲 Кинути кубик
voyage-button-go = 🎲 Кинути й плисти: { $port }
voyage-button-sail-on = ⏩ Плисти туди за наказом
voyage-button-draw = 📜 Узяти картку
voyage-button-accept = Прийняти й кинути
voyage-button-refuse = Відхилити й кинути
voyage-button-accept-onward = ⏩ Прийняти, далі за наказом
voyage-button-refuse-onward = ⏩ Відхилити, далі за наказом
voyage-button-steer = 🧭 Стернувати
voyage-button-route = 📍 Маршрут
voyage-button-cut = { $dots ->
    [0] вітер не пускає
   *[other] вітер: лише { $dots }
}
voyage-button-orders = ⏩ Постійний наказ
voyage-button-confirm = Плисти цим шляхом
voyage-button-stay = Стояти на місці
voyage-button-back = Назад
voyage-button-hinted = Плисти за підказкою
voyage-button-world = 🗺️ Світ
voyage-button-close-up = 🔍 Зблизька
voyage-menu-sail = Плисти до порту…
voyage-menu-arrive = Прибудете цього ходу
voyage-menu-left = Після ходу лишиться { $left }
voyage-menu-course = Віддайте наказ…
voyage-menu-only-to = Лише до порту { $port }

## Standing orders

voyage-onward-race = ⏩ Плисти до фінішу
voyage-onward-expedition = Пройти всю експедицію
voyage-onward-plan = Вашим маршрутом, а далі — до найближчого порту
voyage-onward-nearest = До найближчого порту, доки не складете маршрут
voyage-offers-ask = Плисти й питати про пропозиції
voyage-offers-take = Плисти й приймати пропозиції
voyage-offers-skip = Плисти й пропускати всі пропозиції
voyage-offers-ask-all = Питати про кожну пропозицію
voyage-offers-within-ask = Питати, якщо гак — щонайбільше { voyage-dots }
voyage-offers-within-take = Приймати, якщо гак — щонайбільше { voyage-dots }
voyage-offers-about-all = Корабель пливе й кличе вас на кожну картку
voyage-offers-about-ask = Корабель пливе, а довші відхиляє
voyage-offers-about-take = Довші відхиляє; вас не турбуватимуть
voyage-offers-about-skip = Без пропозицій; вас не турбуватимуть
voyage-order-onward = плисти до кінця гри
voyage-order-to = плисти до порту { $port }
voyage-order-skipping = пропускати всі пропозиції
voyage-order-asking = питати про пропозиції, якщо гак — щонайбільше { voyage-dots }
voyage-order-all-asking = питати про кожну пропозицію
voyage-order-all-taking = приймати кожну пропозицію
voyage-order-taking = приймати пропозиції, якщо гак — щонайбільше { voyage-dots }

## Hints

voyage-hint-race = Кидайте кубик. У перегонах нічого вирішувати, тож їх можна пройти за постійним наказом.
voyage-hint-roll = Кидайте кубик. До кидка вирішувати нічого.
voyage-hint-draw = Візьміть картку. Це нічого не коштує, а пропозицію можна відхилити.
voyage-hint-accept = **Прийміть.** Гак — лише { voyage-dots }: це швидкий шлях до жетона.
voyage-hint-keep = **Прийміть.** Зараз гак довгий, але вантаж не має терміну, і цей жетон, найпевніше, ще заощадить вам час.
voyage-hint-refuse = **Відхиліть.** Гак — { voyage-dots }, і один жетон цього не вартий.
voyage-hint-wait = **Відхиліть.** Гак короткий, але решту жетонів, найпевніше, швидше здобути без цього вантажу.
voyage-hint-no-need = **Відхиліть.** До мети вам вистачить самих обов’язкових вантажів.
voyage-hint-needless = **Відхиліть.** Обов’язковий вантаж принесе вам перемогу, до того ж раніше.
voyage-hint-sail = **Тримайте курс на порт { $port }**: { $steps }.
voyage-hint-stay = **Стійте на місці.** Жоден напрямок, який дозволяє вітер, не наближає вас до мети.
voyage-hint-wins = Цей хід виграє гру.
voyage-hint-tour = Це найшвидший шлях через ваші порти: ще приблизно { $turns ->
    [one] { $turns } хід.
    [few] { $turns } ходи.
   *[many] { $turns } ходів.
}
voyage-hint-order = Із двох ваших вантажів цей краще забрати першим.
voyage-hint-shortest = Ближче не підійти.
voyage-hint-best = Найшвидший шлях починається так: { $ports }.
