## The command

tournament-command = Турніри й ліги, що йдуть самі
tournament-command-new = Відкрити запис на турнір у цьому каналі
tournament-command-join = Записатися на турнір цього каналу
tournament-command-leave = Вийти з турніру цього каналу
tournament-command-start = Закрити запис і почати партії
tournament-command-standings = Показати таблицю й поточні партії
tournament-command-export = Отримати результати файлом для електронних таблиць
tournament-command-remove = Зняти гравця з турніру
tournament-command-cancel = Скасувати турнір
tournament-command-result = Призначити результат партії (для модератора, який не грає)
tournament-option-name = Назва турніру
tournament-option-game = Гра та її варіант
tournament-option-format = Хто з ким грає
tournament-option-turn-time = Час на хід, наприклад 12h або 2d. Типово 24h
tournament-option-starts = Коли він почнеться сам, наприклад: понеділок, 1 березня або 3d
tournament-option-players = Він почнеться, щойно запишеться стільки гравців
tournament-option-table-size = Швейцарка: найбільше гравців за столом. Типово 2
tournament-option-rounds = Швейцарка: кількість турів. Типово залежить від кількості гравців
tournament-option-all-at-once = Колова система: відкрити всі партії одразу
tournament-option-round-days = За скільки днів недограні партії туру оцінюють за поточним станом
tournament-option-away-days = Скільки днів відсутності зупиняють годинник у кожній партії. Типово 3
tournament-option-league = Коли сезон скінчиться, відкрити запис на наступний
tournament-option-language = Мова його повідомлень і партій
tournament-option-player = Кого зняти
tournament-option-table = Номер столу цієї партії
tournament-option-first = Хто посідає перше місце. Неназвані ділять останнє
tournament-option-second = Хто посідає друге місце
tournament-option-third = Хто посідає третє місце
tournament-option-fourth = Хто посідає четверте місце
tournament-option-level = Усі ділять перше місце
tournament-choice-round-robin = Колова: кожен із кожним, від 3 до 16 гравців
tournament-choice-swiss = Швейцарська: грають близькі за очками, від 3 до 128 гравців

## Refusals

tournament-in-dm = Турнір належить каналу. Скористайтеся цією командою там або в гілці однієї з його партій.
tournament-none = У цьому каналі немає турніру. Відкрити його можна через `/tournament new`.
tournament-gone = Цього турніру вже немає. `/tournament standings` покаже останній у цьому каналі.
tournament-needs-channel = Кожна партія турніру має свою гілку, тож відкрийте його в текстовому каналі сервера, а не в гілці чи голосовому чаті.
tournament-needs-threads = Кожна партія турніру має свою гілку. Попросіть модератора дозволити мені тут **{ permission-create-threads }**.
tournament-needs-name = У цій назві нічого не видно. Дайте турніру назву з літерами.
tournament-needs-clock = У турнірі завжди є годинник: від 30 секунд до 14 днів на хід. Напишіть, наприклад, `30m`, `24h` або `3d`.
tournament-bad-start = Потрібен час початку в межах найближчих { $days } днів, наприклад `понеділок`, `1 березня` або `3d`.
tournament-foreign-option = У цій грі немає параметра `{ $option }`. Не вказуйте його.
tournament-only-swiss = За коловою системою грають удвох, доки всі не зустрінуться. Для `table-size` чи `rounds` оберіть швейцарську.
tournament-only-round-robin = У швейцарській системі кожен тур залежить від попереднього. Для `all-at-once` оберіть колову.
tournament-too-large = У цій системі гравців може бути не більше ніж { $limit }. Найбільше вміщує швейцарська.
tournament-table-too-large = У цій грі місць за столом не більше ніж { $limit }. Оберіть менший стіл.
tournament-channel-busy = У цьому каналі вже є турнір. Перегляньте його через `/tournament standings` або оберіть інший канал.
tournament-over = Цей турнір завершено. `/tournament standings` покаже, чим він скінчився.
tournament-started = Турнір уже почався, тож запис закрито. `/tournament standings` покаже таблицю.
tournament-already-in = Ви вже берете участь у цьому турнірі.
tournament-not-in = Ви не берете участі в цьому турнірі, тож нічого не змінилося.
tournament-you-are-done = У вас не лишилося партій у цьому турнірі, тож нічого не змінилося. Ваші результати чинні.
tournament-player-is-done = У цього гравця не лишилося партій, тож нічого не змінилося. Результат партії виправляє `/tournament result`.
tournament-results-final = Цей турнір завершився понад { $days } днів тому, тож його результати остаточні.
tournament-same-result = Столу { $number } цей результат уже призначено. Нічого не змінилося.
tournament-barred = Вас зняли з цього турніру, і записатися знову не можна.
tournament-no-such-player = Ця людина не грає в цьому турнірі. `/tournament standings` покаже учасників.
tournament-too-few = Для турніру потрібно щонайменше { $min } гравці. Зачекайте, доки запишуться інші.
tournament-not-organiser = Це може зробити лише організатор або модератор, який не грає в цьому турнірі.
tournament-not-neutral = Після початку турніру гравець не може зняти іншого. Зверніться до модератора, який у ньому не грає.
tournament-not-referee = Призначити результат може лише модератор, який не грає в цьому турнірі.
tournament-no-such-table = Тут не можна призначити результат партії за столом { $number }. Доступні партії покаже **Керувати** під таблицею.
tournament-bad-order = Називайте лише гравців столу { $number }, і кожного один раз. Нічого не змінилося.
tournament-name-places = Або назвіть місця по черзі, починаючи з `first`, або вкажіть `level`. Нічого не змінилося.
tournament-no-results = Ще не завершено жодної партії, тож експортувати нічого.
tournament-no-games = Зараз не йде жодна партія цього турніру.
tournament-out-of-sight = Цей турнір у каналі, якого ви не бачите. Доступні вам покаже `/play`.
tournament-nobody-to-remove = Ніхто з інших гравців не має партій попереду, тож знімати нікого.

## Replies

tournament-opened = Запис відкрито. Грати вам не обов’язково, але можна.
tournament-joined = Вас записано. Я кликатиму вас до кожної партії.
tournament-joined-last = Ви зайняли останнє вільне місце, тож турнір почався. Я кликатиму вас до кожної партії.
tournament-begun = Турнір почався. Партії відкриваються самі, кожна у своїй гілці.
tournament-ask-leave = Вийти з турніру? Повернутися не можна.
tournament-ask-remove = Зняти з турніру гравця **{ $name }**? Повернення не буде.
tournament-ask-cancel = Скасувати турнір? Чемпіона не буде, і повернути це не можна.
tournament-ask-result = Призначити столу { $number } турніру **{ $title }** такий результат: { $outcome }?
tournament-ask-result-ends = Партія на цьому завершиться й назавжди так увійде в рейтинг.
tournament-ask-result-replaces = Він замінить результат партії в таблиці. Рейтинги не зміняться.
tournament-ask-result-podium = П’єдестал і титули буде оновлено.
tournament-ask-result-correctable = Таблицю можна виправляти ще { $days } днів після кінця турніру.
tournament-ask-games-go-on = Розпочаті партії буде дограно, і вони лишаться рейтинговими.
tournament-ask-forfeits-swiss = Поточна партія стане технічною поразкою, що вплине на рейтинг. Очки за завершені партії зберігаються.
tournament-ask-forfeits-round-robin = Поточні партії стануть технічними поразками, що вплине на рейтинг. Якщо зіграно не всі партії, завершені не зараховуються в таблиці нікому.
tournament-done-leave = Ви вийшли з турніру.
tournament-done-remove = Гравця знято з турніру.
tournament-done-cancel = Турнір скасовано.
tournament-done-result = Результат призначено. Повідомляю гравців.
tournament-exported = Результати: по рядку на кожного гравця в кожній завершеній партії та на кожен тур без суперника.
tournament-games-heading = **Поточних партій: { $count }**
tournament-button-standings = Таблиця
tournament-button-games = Партії
tournament-button-export = Експорт
tournament-button-leave = Вийти з турніру
tournament-button-remove = Зняти гравця
tournament-button-cancel = Скасувати турнір
tournament-button-result = Призначити результат
tournament-button-show = Турнір
tournament-button-join = Записатися: { $title }
tournament-signed-up = записалося: { $count }

## Managing

tournament-button-manage = Керувати
tournament-button-pick-removed = Зняти гравця
tournament-button-pick-result = Призначити результат
tournament-pick-removed = Кого зняти з турніру?
tournament-pick-result = Якій партії призначити результат?
tournament-pick-place = Стіл { $number }: хто посідає місце { $place }?
tournament-pick-player = Оберіть гравця…
tournament-pick-game = Оберіть партію…
tournament-rest-share = Решта ділять це місце
tournament-game-running = Триває
tournament-game-finished = Має результат

## A new tournament’s panel

tournament-button-new = Новий турнір
tournament-button-open = Відкрити запис
tournament-draft-heading = ### 🏆 Новий турнір
tournament-draft-changed = Та панель застаріла, тож нічого не відкрито. Ось як усе виглядає зараз.
tournament-bad-number = Напишіть ціле число від { $min } до { $max }.
tournament-form-basics = Основне
tournament-form-rounds = Тури
tournament-form-more = Інше
tournament-field-name = Назва
tournament-field-game = Гра
tournament-field-format = Система
tournament-field-turn-time = Час на хід
tournament-field-starts = Початок
tournament-field-players = Гравців
tournament-field-table-size = Гравців за столом
tournament-field-rounds = Турів
tournament-field-all-at-once = Усі партії одразу
tournament-field-round-days = Днів на тур
tournament-field-away-days = Днів відсутності в партії
tournament-field-league = Ліга
tournament-field-language = Мова
tournament-field-pirates = Піратів у кожного
tournament-field-goal = Жетонів для перемоги
tournament-field-wind = Вітер
tournament-name-round-robin = Колова
tournament-name-swiss = Швейцарська
tournament-hint-turn-time = Наприклад 12h або 2d
tournament-hint-starts = Наприклад: понеділок, 1 березня або 3d. Порожньо — без дати
tournament-hint-players = Турнір почнеться, щойно запишеться стільки
tournament-hint-league = Коли сезон скінчиться, відкриється запис на наступний
tournament-unset-starts = Коли збереться склад або за вашою командою
tournament-unset-players = До { $max }
tournament-unset-rounds = За кількістю гравців
tournament-unset-round-days = Без обмеження
tournament-unset-pirates = { $max }, повна гра
tournament-as-usual = Як зазвичай
tournament-yes = Так
tournament-no = Ні

## The card

tournament-season = { $name }, сезон { $season }
tournament-format-round-robin = колова система
tournament-format-at-once = колова система, усі партії одразу
tournament-format-swiss = швейцарська система, до { $size } за столом
tournament-no-entrants = Ще ніхто не записався.
tournament-entrants = **Гравців: { $count }** · { $names }
tournament-forecast = Якщо гравців { $players }, у кожного { $games } { $games ->
        [one] партія
        [few] партії
       *[many] партій
    }; орієнтовна тривалість — { $length }.
tournament-round-time = на тур щонайбільше { $length }
tournament-away = відсутність у партії — щонайбільше { $length }
tournament-no-away = відсутність не зупиняє годинник
tournament-starts = Початок: { $ways }. Потрібно щонайменше { $min } гравці.
tournament-starts-at = { $date } ({ $relative })
tournament-starts-full = коли гравців буде { $size }
tournament-starts-organiser = або коли його оголосить { $organiser }
tournament-starts-moderator = або коли його оголосить модератор
tournament-consent = Записуючись, ви погоджуєтеся грати його партії. Вони рейтингові, а три пропущені ходи поспіль — це технічна поразка.
tournament-card-closed = Запис закрито.
tournament-card-cancelled = Турнір скасовано до початку.

## Standings

tournament-stage-sign-up = Запис
tournament-stage-round = Тур { $round } з { $rounds }
tournament-stage-games = Партій: { $done } з { $games }
tournament-stage-finished = Підсумки
tournament-stage-cancelled = Скасовано
tournament-last-day = ⏰ Партії, не дограні до { $date } ({ $relative }), оцінять за поточним станом.
tournament-running = ⛵ Зараз грають: { $links }
tournament-blocked-too-many-threads = На сервері стільки активних гілок, скільки дозволяє Discord. Наступна партія відкриється, щойно деякі закриють.
tournament-blocked-too-many-tables = Сервер досяг ліміту відкритих столів. Наступна партія відкриється, щойно деякі завершаться.
tournament-blocked-no-permission = Наступна партія відкриється, щойно модератор дозволить мені в цьому каналі: **{ $permissions }**.
tournament-blocked-no-thread = Discord не дає мені відкрити гілку в цьому каналі. Модератор може перевірити, чи я його бачу, і **AutoMod**.
tournament-tie-break-round-robin = ЗБ
tournament-tie-break-swiss = Бух.
tournament-row-beat = перемоги: { $rivals }
tournament-row-drew = нічиї: { $rivals }
tournament-row-lost = поразки: { $rivals }
tournament-row-deserted = технічна поразка обом: { $rivals }
tournament-row-bye = 1 (без гри)
tournament-row-playing = грає: { $rivals }
tournament-row-rounds = за турами: { $results }
tournament-row-withdrawn = поза турніром
tournament-key-round-robin = Суперників позначено номером рядка. За рівних очок вирішує ЗБ (коефіцієнт Зоннеборна — Бергера: очки переможених суперників, за нічию — половина), далі особисті зустрічі.
tournament-key-swiss = Перше місце дає 1 очко, останнє — 0, решта — рівномірно між ними. За рівних очок вирішує коефіцієнт Бухгольца (очки суперників), далі Зоннеборна — Бергера, далі особисті зустрічі.
tournament-key-annulled = Партії тих, хто вибув, не зараховуються нікому.
tournament-key-bye = +1 — очко за тур без суперника.
tournament-champions = 🏆 { $count ->
        [0] Турнір «{ $title }» завершено без чемпіона.
        [1] { $names } перемагає в турнірі «{ $title }»!
       *[other] { $names } ділять перемогу в турнірі «{ $title }»!
    }
tournament-congratulations = Вітаємо, { $players }
tournament-picture-columns-round-robin = Суперник
tournament-picture-columns-swiss = Тур
tournament-picture-points = Очки
tournament-picture-score = очок: { $points }
tournament-alt-standings = Турнірна таблиця. Кожен її рядок є в повідомленні текстом.
tournament-alt-podium = П’єдестал із трьома першими місцями. Призерів названо в повідомленні.
tournament-thread-round = Тур { $round }

## Told to a channel. These ids are stored, so they must stay.

tournament-table-call = 🏆 { $players }, це ваша партія туру { $round } турніру **{ $title }**.
tournament-table-decided = Турнір уже має результат цієї партії, тож на цьому її завершено.
tournament-table-last-day = ⏰ Час туру минув, тож місця визначено за поточним станом.
tournament-news-round = **{ $title }**: починається тур { $round } з { $rounds }.
tournament-news-bye = { $players }, у цьому турі у вас немає партії, і ви отримуєте за нього очко.
tournament-news-left = **{ $name }** виходить із турніру.
tournament-news-someone-left = Один із гравців вийшов із турніру.
tournament-news-removed = **{ $manager }** знімає з турніру гравця **{ $name }**.
tournament-news-forfeits = **{ $name }** вибуває з турніру: технічних поразок — { $count }.
tournament-news-decided = ⚖️ **{ $manager }** завершує партію за столом { $number } з таким результатом: { $outcome }. { $players }
tournament-news-corrected = ⚖️ **{ $manager }** виправляє результат столу { $number }: { $outcome }. У турнірі зараховано саме його; рейтинги не змінюються. { $players }
tournament-news-damaged = ⚠️ Збережену партію столу { $number } неможливо прочитати, тож зараховано нічию. Модератор може змінити це командою `/tournament result`. { $players }
tournament-news-podium = { $players }, це змінює ваше місце на п’єдесталі турніру **{ $title }**. П’єдестал і титули буде оновлено.
tournament-outcome-places = { $places }
tournament-outcome-level = нічия
tournament-news-cancelled = **{ $name }** скасовує турнір **{ $title }**.
tournament-news-too-few = Турнір **{ $title }** скасовано: записалося менше ніж { $min } гравці.
tournament-news-lapsed = Турнір **{ $title }** скасовано: за { $days } днів його так і не почали.
tournament-news-blocked = ⚠️ Не можу відкрити наступну партію турніру **{ $title }** і пробуватиму далі. `/tournament standings` покаже, що заважає.
tournament-news-given-up = Турнір **{ $title }** скасовано: { $days } днів не вдавалося відкрити жодної партії.
tournament-news-no-channel = Турнір **{ $title }** скасовано: його каналу більше немає.
tournament-news-season = { $players }, відкрито запис на турнір **{ $title }**, і вас запрошено.
