## Names

name-computer = Комп’ютер ({ $level })
name-erased = Колишній гравець
table-number = Стіл { $number }
table-by-dm = в особистих
level-easy = легкий
level-casual = аматор
level-keen = вправний
level-normal = середній
level-sharp = сильний
level-hard = складний
level-expert = експерт
colour-0 = Червоний
colour-1 = Синій
colour-2 = Жовтий
colour-3 = Зелений
colour-4 = Фіолетовий
colour-5 = Помаранчевий
clock-days = { $count } { $count ->
        [one] день
        [few] дні
       *[other] днів
    }
clock-hours = { $count } { $count ->
        [one] година
        [few] години
       *[other] годин
    }
clock-minutes = { $count } { $count ->
        [one] хвилина
        [few] хвилини
       *[other] хвилин
    }
clock-seconds = { $count } { $count ->
        [one] секунда
        [few] секунди
       *[other] секунд
    }

## Opening a table

new-opened = Ваш стіл відкрито. Друзі можуть приєднатися через його повідомлення в каналі.
new-opened-private = Стіл відкрито. Запросіть кожного гравця через `/game invite`.
new-invited = Запрошення надіслано. Гра почнеться, щойно його приймуть.
new-against-self = Себе запросити не можна. Оберіть лише інших людей.
new-against-bot = Бот не може сісти за стіл, але я можу зіграти з вами сам.
new-wrong-count = Разом із вами гравців: { $seats }, а в цій грі їх від { $min } до { $max }.
new-challenge-in-dm = Тут можна грати лише з комп’ютером. Киньте людині виклик на спільному сервері.
new-busy = У цьому каналі вже є гра. Для вашої можна відкрити окрему гілку.
new-thread-opened = Ваш стіл відкрито в окремій гілці.
new-thread-opened-private = Ваш стіл відкрито в окремій гілці. Перейдіть туди й запросіть кожного гравця через `/game invite`.
new-thread-opening = Цей запит я вже отримав. Якщо стіл відкрився, він у новій гілці цього каналу.
new-no-thread = Тут не вдалося відкрити гілку. Почніть гру в іншому каналі.
new-private-thread = Мене немає в цій приватній гілці, тож я не можу тут писати. Згадайте мене тут у повідомленні, щоб додати, і спробуйте ще раз.
new-thread-forbidden = Тут для вашої гри потрібна гілка, а відкрити її мені не дозволено. Оберіть інший канал або попросіть модератора дати мені дозвіл **Створювати публічні гілки**.
new-too-many-threads = На цьому сервері вже стільки активних гілок, скільки дозволяє Discord. Спробуйте, коли якісь із них закриють, або почніть гру в іншому каналі.
new-rematch-early = Реванш можливий, лише коли ця гра завершиться.
new-rematch-stranger = Про реванш можуть просити лише ті, хто був за столом наприкінці, але ви можете відкрити нову гру.
new-rematch-running = Реванш уже триває, тож іншого не відкрито.
new-rematch-other-level = Стіл для реваншу вже відкрито, але комп’ютер там іншого рівня. Хто відкрив стіл, може прибрати його й додати іншого.
new-playing-on = Ви дограєте з комп’ютером. Ця гра не зараховується.

## The lobby

lobby-seats = Зайнято місць: { $taken } з { $max }; для початку досить { $min }.
lobby-seats-short = Місць зайнято: { $taken } з { $max }
lobby-under-way = Гра почалася. Черговість ходів за жеребом:
lobby-match-choosing = Зробіть свій вибір. Гра почнеться, щойно оберуть усі, або { $relative }; решту тоді визначить жереб.
lobby-match-under-way = Гра почалася. Черговість ходів:
lobby-closed = Цей стіл закрито до початку гри.
lobby-awaited = Запрошені: { $guests }
lobby-challenge = ⚔️ **{ $name }** кидає виклик { $guests }: **{ $title }**
lobby-rematch = ⚔️ **{ $name }** пропонує реванш { $guests }: **{ $title }**
lobby-declined = Ви відмовилися.
lobby-withdrawn = Ваше запрошення відкликано.
lobby-clock = На хід: { $length }
lobby-no-clock = Без годинника
lobby-hints = з підказками, без рейтингу
lobby-length = Приблизно { $count } { $count ->
    [one] хід
    [few] ходи
   *[many] ходів
} на гравця
lobby-invite-only = за запрошенням
lobby-joined = Ви за столом.
lobby-left = Ви вийшли з-за столу.
lobby-took-over = Тепер це ваше місце. Ця гра не піде у ваші результати.
lobby-returned = Місце знову ваше, і гра зарахується вам так, ніби ви не виходили.
lobby-started = Гра почалася.
lobby-which-level = Який рівень комп’ютера обрати? Найслабший іде першим. Гра з комп’ютером не впливає на рейтинг.
lobby-bot-added = Комп’ютер ({ $level }) сів за стіл.
lobby-bot-alike = У цій грі він такий самий за силою, як рівень «{ $level }».
lobby-bot-removed = Комп’ютер вийшов з-за столу.
lobby-invited = Запрошення надіслано: { $player }.
lobby-choose = Оберіть…
lobby-chosen = Ваш вибір: { $picks }

## Told to the channel. These ids are stored in outboxes, so they must stay.

remark-full = { $players }, ваш стіл повний, можна починати.
remark-guests-seated = { $players }, усі запрошені за столом, можна починати.
remark-declines-invitation = { $players }, **{ $name }** відхиляє ваше запрошення.
remark-start-by-hand = Стіл відкритий для решти, доки хтось із вас не натисне **Почати**.
remark-withdraws-invitation = **{ $name }** відкликає запрошення.
remark-settings-changed = { $players }, **{ $name }** змінює умови: { $settings }
remark-settings-changed-again = **{ $name }** знову змінює умови: { $settings }
remark-clock-shortened = { $players }, **{ $name }** скорочує час на хід. Приєднайтеся знову, якщо вам підходить: { $settings }
remark-has-left = **{ $name }** покидає гру.
remark-resigns = 🏳️ **{ $name }** здається.
remark-someone-left = Один із гравців покинув гру.
remark-removed = **{ $manager }** звільняє місце гравця **{ $name }**.
remark-counts-as-loss = Це зараховується як поразка.
remark-no-result = Це не зараховується як поразка.
remark-no-rival = Суперників не лишилося, тож гра завершується без результату.
remark-plays-on = **{ $name }** дограє з комп’ютером.
remark-seat-for-anyone = На цьому місці гратиме комп’ютер, доки хтось його не займе.
remark-seat-for-guest = На цьому місці гратиме комп’ютер, доки його не займе хтось із запрошених.
remark-forfeits-on-time = ⏰ **{ $name }** дістає технічну поразку: пропущено ходів поспіль — { $count }.
remark-forfeits = **{ $name }** вибуває й дістає в цій партії технічну поразку.
remark-seat-for-computer = За це місце до кінця гратиме комп’ютер.
remark-may-take-win = У грі лишається тільки **{ $name }** і може забрати перемогу.
remark-returned = **{ $name }** повертається і знову грає на результат.
remark-not-counted = У результати цього гравця гра не піде.
remark-seat-may-be-freed = До того часу ви на останньому місці, а інші можуть звільнити ваше місце за столом.
remark-proposes-cancel = { $players }, **{ $name }** пропонує скасувати гру.
remark-proposes-pause = { $players }, **{ $name }** пропонує призупинити гру.
remark-proposal-terms = Потрібна згода всіх; { $days } днів без відповіді й без ходу означають «так».
remark-accepts-cancel = **{ $name }** погоджується скасувати гру.
remark-accepts-pause = **{ $name }** погоджується призупинити гру.
remark-declines-cancel = **{ $name }** не хоче скасовувати гру, тож вона лишається.
remark-declines-pause = **{ $name }** не хоче паузи, тож гра триває.
remark-agreed-cancel = Усі погодилися, тож гру скасовано.
remark-agreed-pause = ⏸️ Усі погодилися, тож гру призупинено. Будь-хто з гравців може відновити її через `/game resume`.
remark-unanswered-cancel = За { $days } днів ніхто не заперечив, тож гру скасовано.
remark-unanswered-pause = ⏸️ За { $days } днів ніхто не заперечив, тож гру призупинено. Будь-хто з гравців може відновити її через `/game resume`.
remark-proposal-lapsed = Склад гравців змінився, тож пропозицію знято.
remark-invited = { $players }, **{ $name }** запрошує вас за цей стіл.
remark-took-over = **{ $name }** сідає на місце комп’ютера.
remark-seat-kept = ⏰ { $players }, ви пропустили { $count } ходи поспіль. Комп’ютер гратиме за вас, доки ви не натиснете кнопку.
remark-back = **{ $name }** знову за столом.
remark-dormant = ⏸️ Усі гравці затихли, тож гру призупинено. Вона продовжиться, щойно хтось із них натисне кнопку.
remark-paused = ⏸️ **{ $name }** призупиняє гру. Продовжити її можна через `/game resume`.
remark-resumed = ▶️ **{ $name }** відновлює гру.
remark-cancelled = **{ $name }** скасовує гру.
remark-deserted = Людей не лишилося, тож стіл закрито.
remark-abandoned = Тут нічого не відбувалося { $days } { $days ->
        [one] день
        [few] дні
       *[other] днів
    }, тож стіл закрито.
remark-too-long = Гра сягнула межі в { $limit } дій, тож її скасовано. Запис можна взяти через `/game export`.
remark-restored = ♻️ Цю гру відновлено з резервної копії. Ходи, зроблені після її створення, втрачено; гра триває з цього місця.
remark-dms-closed = { $players }, я не можу надсилати вам особисті повідомлення. Щоб отримувати їх, відкрийте меню сервера, оберіть **Налаштування конфіденційності** й дозвольте **Особисті повідомлення**. Грати можна й так: `/game hand` покаже карти лише вам.
remark-dms-suspended = { $players }, Discord поки не дозволяє мені нікому надсилати особисті повідомлення. З вашими налаштуваннями все гаразд. Я кликатиму вас тут, а `/game hand` покаже карти лише вам.

## Only outboxes of earlier formats hold these.

remark-rematch-offered = { $players }, **{ $name }** запрошує вас на реванш.
remark-rematch = { $players }, **{ $name }** хоче реваншу, ваші місця збережено. Щоб відмовитися, натисніть **Вийти**.
remark-left = **{ $name }** покидає гру. На цьому місці гратиме комп’ютер, доки хтось його не займе.
remark-erased = Один із гравців покинув гру. На цьому місці гратиме комп’ютер, доки хтось його не займе.
remark-replaced = **{ $keeper }** звільняє місце гравця **{ $name }**. На ньому гратиме комп’ютер, доки хтось його не займе.

## Confirmations

confirm-cancel = Скасувати цю гру для всіх? Повернути її буде неможливо.
confirm-propose-cancel = Ця гра рейтингова, тож скасування можна лише запропонувати. Запропонувати?
confirm-accept-cancel = Цю гру запропоновано скасувати. Погодитися?
confirm-counts-for-nobody = Скасована гра нікому не зараховується.
confirm-leavers-lose = Скасована гра лишається поразкою для тих, хто її покинув, а іншим не зараховується.
confirm-pause = Призупинити гру? До відновлення ніхто не зможе ходити.
confirm-propose-pause = Ця гра рейтингова, тож паузу можна лише запропонувати. Запропонувати?
confirm-accept-pause = Цю гру запропоновано призупинити. Погодитися?
confirm-proposal-terms = Потрібна згода всіх за столом; { $days } днів мовчання означають «так».
confirm-decline = Гру не призупинено, але є відкрита пропозиція. Відхилити її?
confirm-resume = Відновити гру?
confirm-full-clock = Час на поточний хід піде спочатку.
confirm-leave = Покинути гру?
confirm-resign = Здатися в цій грі?
confirm-rival-wins = Вона завершиться зараз, і переможе ваш суперник.
confirm-loss-leave = Коли гра завершиться, вам зарахується поразка, якщо ви доти не повернетеся на своє місце.
confirm-no-result-leave = Це нічого вам не коштує: гра не піде у ваші результати.
confirm-replace = Звільнити місце гравця **{ $name }**?
confirm-loss-replace = Коли гра завершиться, цьому гравцеві зарахується поразка.
confirm-no-result-replace = У результати цього гравця гра не піде.
confirm-loss = Це зарахується як поразка.
confirm-forfeit = Це технічна поразка, і повернутися не можна. Після другої такої ви вибуваєте з турніру.
confirm-computer-plays = Місце займе комп’ютер.
confirm-closes = Людей не лишиться, тож стіл закриється.
confirm-ends = Лишиться тільки один гравець, тож гра завершиться.
confirm-stays-out = Повернутися можна буде лише за запрошенням.
confirm-win = Інші вийшли або перестали грати, тож ви можете завершити гру зараз і забрати перемогу. Зробити так?
confirm-forget = Стерти ваші налаштування, результати, рейтинги, титули й серію задач на всіх серверах? Ви також вийдете з турнірів і поточних ігор (для суперників це буде ваша поразка), а ваше ім’я зникне зі збережених. Блокування й повідомлення в Discord залишаться. Скасувати це неможливо.
confirm-dismissed = Нічого не змінилося.
confirmed-cancel = Гру скасовано.
confirmed-pause = Гру призупинено.
confirmed-resume = Гра триває.
confirmed-leave = Ви покинули гру.
confirmed-loss = Ви покинули гру, і це зараховується як поразка.
confirmed-resign = Ви здалися.
confirmed-win = 🏆 Гру завершено, перемога ваша.
confirmed-propose = Інших запитано. Доки вони не погодяться, нічого не зміниться.
confirmed-accept = Ви погодилися. Відповіли ще не всі.
confirmed-decline = Пропозицію знято, тож нічого не змінюється.
confirmed-replace = Місце вільне. Хтось інший може зайняти його кнопкою **Приєднатися**.
confirmed-replace-invite-only = Місце вільне. Зайняти його може лише той, кого запросять через `/game invite`.
confirmed-replace-closed = Місце звільнено. Людей не лишилося, тож стіл закрито.
proposal-open-cancel = Гру запропоновано скасувати. Якщо ніхто не заперечить і не походить, це станеться { $relative }.
proposal-open-pause = Гру запропоновано призупинити. Якщо ніхто не заперечить і не походить, це станеться { $relative }.
confirmed-forget = Ваші дані стерто.
