## The command

tournament-command = Турниры и лиги, которые идут сами
tournament-command-new = Открыть запись на турнир в этом канале
tournament-command-join = Записаться на турнир этого канала
tournament-command-leave = Выйти из турнира этого канала
tournament-command-start = Закрыть запись и начать партии
tournament-command-standings = Показать таблицу и текущие партии
tournament-command-export = Получить результаты файлом для электронных таблиц
tournament-command-remove = Снять игрока с турнира
tournament-command-cancel = Отменить турнир
tournament-command-result = Назначить результат партии (для модератора, который не играет)
tournament-option-name = Название турнира
tournament-option-game = Игра и её вариант
tournament-option-format = Кто с кем играет
tournament-option-turn-time = Время на ход, например 12h или 2d. По умолчанию 24h
tournament-option-starts = Когда он начнётся сам, например: понедельник, 1 марта или 3d
tournament-option-players = Он начнётся, как только запишется столько игроков
tournament-option-table-size = Швейцарка: наибольшее число игроков за столом. По умолчанию 2
tournament-option-rounds = Швейцарка: число туров. По умолчанию зависит от числа игроков
tournament-option-all-at-once = Круговая система: открыть все партии сразу
tournament-option-round-days = Через сколько дней недоигранные партии тура оценивают по текущему положению
tournament-option-away-days = Сколько дней отсутствия останавливают часы в каждой партии. По умолчанию 3
tournament-option-league = Когда сезон закончится, открыть запись на следующий
tournament-option-language = Язык его сообщений и партий
tournament-option-player = Кого снять
tournament-option-table = Номер стола этой партии
tournament-option-first = Кто занимает первое место. Неназванные делят последнее
tournament-option-second = Кто занимает второе место
tournament-option-third = Кто занимает третье место
tournament-option-fourth = Кто занимает четвёртое место
tournament-option-level = Все делят первое место
tournament-choice-round-robin = Круговая: каждый с каждым, от 3 до 16 игроков
tournament-choice-swiss = Швейцарская: играют близкие по очкам, от 3 до 128 игроков

## Refusals

tournament-in-dm = Турнир принадлежит каналу. Используйте эту команду там или в ветке одной из его партий.
tournament-none = В этом канале нет турнира. Открыть его можно через `/tournament new`.
tournament-gone = Этого турнира больше нет. `/tournament standings` покажет последний в этом канале.
tournament-needs-channel = У каждой партии турнира своя ветка, поэтому откройте его в текстовом канале сервера, а не в ветке или голосовом чате.
tournament-needs-threads = У каждой партии турнира своя ветка. Попросите модератора разрешить мне здесь **{ permission-create-threads }**.
tournament-needs-name = В этом названии ничего не видно. Дайте турниру название с буквами.
tournament-needs-clock = В турнире всегда есть часы: от 30 секунд до 14 дней на ход. Напишите, например, `30m`, `24h` или `3d`.
tournament-bad-start = Нужно время начала в пределах ближайших { $days } дней, например `понедельник`, `1 марта` или `3d`.
tournament-foreign-option = В этой игре нет параметра `{ $option }`. Не указывайте его.
tournament-only-swiss = По круговой системе играют вдвоём, пока все не встретятся. Для `table-size` или `rounds` выберите швейцарскую.
tournament-only-round-robin = В швейцарской системе каждый тур зависит от предыдущего. Для `all-at-once` выберите круговую.
tournament-too-large = В этой системе игроков может быть не больше { $limit }. Больше всего вмещает швейцарская.
tournament-table-too-large = В этой игре мест за столом не больше { $limit }. Выберите стол поменьше.
tournament-channel-busy = В этом канале уже есть турнир. Посмотрите его через `/tournament standings` или выберите другой канал.
tournament-over = Этот турнир окончен. `/tournament standings` покажет, чем он закончился.
tournament-started = Турнир уже начался, поэтому запись закрыта. `/tournament standings` покажет таблицу.
tournament-already-in = Вы уже участвуете в этом турнире.
tournament-not-in = Вы не участвуете в этом турнире, поэтому ничего не изменилось.
tournament-you-are-done = У вас не осталось партий в этом турнире, поэтому ничего не изменилось. Ваши результаты в силе.
tournament-player-is-done = У этого игрока не осталось партий, поэтому ничего не изменилось. Результат партии исправляет `/tournament result`.
tournament-results-final = Этот турнир закончился более { $days } дней назад, поэтому его результаты окончательны.
tournament-same-result = Столу { $number } этот результат уже назначен. Ничего не изменилось.
tournament-barred = Вас сняли с этого турнира, и записаться снова нельзя.
tournament-no-such-player = Этот человек не играет в этом турнире. `/tournament standings` покажет участников.
tournament-too-few = Для турнира нужно не меньше { $min } игроков. Подождите, пока запишутся другие.
tournament-not-organiser = Это может сделать только организатор или модератор, который не играет в этом турнире.
tournament-not-neutral = После начала турнира игрок не может снять другого. Обратитесь к модератору, который в нём не играет.
tournament-not-referee = Назначить результат может только модератор, который не играет в этом турнире.
tournament-no-such-table = Здесь нельзя назначить результат партии за столом { $number }. Доступные партии покажет **Управлять** под таблицей.
tournament-bad-order = Называйте только игроков стола { $number }, и каждого один раз. Ничего не изменилось.
tournament-name-places = Либо назовите места по порядку, начиная с `first`, либо укажите `level`. Ничего не изменилось.
tournament-no-results = Ещё не завершена ни одна партия, поэтому экспортировать нечего.
tournament-no-games = Сейчас не идёт ни одна партия этого турнира.
tournament-out-of-sight = Этот турнир в канале, которого вы не видите. Доступные вам покажет `/play`.
tournament-nobody-to-remove = Ни у кого из других игроков нет партий впереди, так что снимать некого.

## Replies

tournament-opened = Запись открыта. Играть вам не обязательно, но можно.
tournament-joined = Вы записаны. Я буду звать вас к каждой партии.
tournament-joined-last = Вы заняли последнее свободное место, поэтому турнир начался. Я буду звать вас к каждой партии.
tournament-begun = Турнир начался. Партии открываются сами, каждая в своей ветке.
tournament-ask-leave = Выйти из турнира? Вернуться нельзя.
tournament-ask-remove = Снять с турнира игрока **{ $name }**? Возврата не будет.
tournament-ask-cancel = Отменить турнир? Чемпиона не будет, и вернуть это нельзя.
tournament-ask-result = Назначить столу { $number } турнира **{ $title }** такой результат: { $outcome }?
tournament-ask-result-ends = Партия на этом завершится и навсегда так войдёт в рейтинг.
tournament-ask-result-replaces = Он заменит результат партии в таблице. Рейтинги не изменятся.
tournament-ask-result-podium = Пьедестал и титулы будут обновлены.
tournament-ask-result-correctable = Таблицу можно исправлять ещё { $days } дней после конца турнира.
tournament-ask-games-go-on = Начатые партии будут доиграны и останутся рейтинговыми.
tournament-ask-forfeits-swiss = Текущая партия станет техническим поражением, что повлияет на рейтинг. Очки за завершённые партии сохраняются.
tournament-ask-forfeits-round-robin = Текущие партии станут техническими поражениями, что повлияет на рейтинг. Если сыграны не все партии, завершённые не засчитываются в таблице никому.
tournament-done-leave = Вы вышли из турнира.
tournament-done-remove = Игрок снят с турнира.
tournament-done-cancel = Турнир отменён.
tournament-done-result = Результат назначен. Сообщаю игрокам.
tournament-exported = Результаты: по строке на каждого игрока в каждой завершённой партии и на каждый тур без соперника.
tournament-games-heading = **Текущих партий: { $count }**
tournament-button-standings = Таблица
tournament-button-games = Партии
tournament-button-export = Экспорт
tournament-button-leave = Выйти из турнира
tournament-button-remove = Снять игрока
tournament-button-cancel = Отменить турнир
tournament-button-result = Назначить результат
tournament-button-show = Турнир
tournament-button-join = Записаться: { $title }
tournament-signed-up = записалось: { $count }

## Managing

tournament-button-manage = Управлять
tournament-button-pick-removed = Снять игрока
tournament-button-pick-result = Назначить результат
tournament-pick-removed = Кого снять с турнира?
tournament-pick-result = Какой партии назначить результат?
tournament-pick-place = Стол { $number }: кто занимает место { $place }?
tournament-pick-player = Выберите игрока…
tournament-pick-game = Выберите партию…
tournament-rest-share = Остальные делят это место
tournament-game-running = Идёт
tournament-game-finished = Есть результат

## A new tournament’s panel

tournament-button-new = Новый турнир
tournament-button-open = Открыть запись
tournament-draft-heading = ### 🏆 Новый турнир
tournament-draft-changed = Та панель устарела, поэтому ничего не открыто. Вот как всё выглядит сейчас.
tournament-bad-number = Напишите целое число от { $min } до { $max }.
tournament-form-basics = Основное
tournament-form-rounds = Туры
tournament-form-more = Прочее
tournament-field-name = Название
tournament-field-game = Игра
tournament-field-format = Система
tournament-field-turn-time = Время на ход
tournament-field-starts = Начало
tournament-field-players = Игроков
tournament-field-table-size = Игроков за столом
tournament-field-rounds = Туров
tournament-field-all-at-once = Все партии сразу
tournament-field-round-days = Дней на тур
tournament-field-away-days = Дней отсутствия в партии
tournament-field-league = Лига
tournament-field-language = Язык
tournament-field-pirates = Пиратов у каждого
tournament-field-goal = Жетонов для победы
tournament-field-wind = Ветер
tournament-name-round-robin = Круговая
tournament-name-swiss = Швейцарская
tournament-hint-turn-time = Например 12h или 2d
tournament-hint-starts = Например: понедельник, 1 марта или 3d. Пусто — без даты
tournament-hint-players = Турнир начнётся, как только запишется столько
tournament-hint-league = Когда сезон закончится, откроется запись на следующий
tournament-unset-starts = Когда наберётся состав или по вашей команде
tournament-unset-players = До { $max }
tournament-unset-rounds = По числу игроков
tournament-unset-round-days = Без ограничения
tournament-unset-pirates = { $max }, полная игра
tournament-as-usual = Как обычно
tournament-yes = Да
tournament-no = Нет

## The card

tournament-season = { $name }, сезон { $season }
tournament-format-round-robin = круговая система
tournament-format-at-once = круговая система, все партии сразу
tournament-format-swiss = швейцарская система, до { $size } за столом
tournament-no-entrants = Ещё никто не записался.
tournament-entrants = **Игроков: { $count }** · { $names }
tournament-forecast = Если игроков { $players }, у каждого { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }; примерная длительность — { $length }.
tournament-round-time = на тур максимум { $length }
tournament-away = отсутствие в партии — максимум { $length }
tournament-no-away = отсутствие не останавливает часы
tournament-starts = Начало: { $ways }. Нужно не меньше { $min } игроков.
tournament-starts-at = { $date } ({ $relative })
tournament-starts-full = когда игроков будет { $size }
tournament-starts-organiser = или когда его объявит { $organiser }
tournament-starts-moderator = или когда его объявит модератор
tournament-consent = Записываясь, вы соглашаетесь играть его партии. Они рейтинговые, а три пропущенных хода подряд — это техническое поражение.
tournament-card-closed = Запись закрыта.
tournament-card-cancelled = Турнир отменён до начала.

## Standings

tournament-stage-sign-up = Запись
tournament-stage-round = Тур { $round } из { $rounds }
tournament-stage-games = Партий: { $done } из { $games }
tournament-stage-finished = Итоги
tournament-stage-cancelled = Отменён
tournament-last-day = ⏰ Партии, не доигранные до { $date } ({ $relative }), оценят по текущему положению.
tournament-running = ⛵ Сейчас играют: { $links }
tournament-blocked-too-many-threads = На сервере столько активных веток, сколько позволяет Discord. Следующая партия откроется, как только некоторые закроют.
tournament-blocked-too-many-tables = Сервер достиг лимита открытых столов. Следующая партия откроется, как только некоторые завершатся.
tournament-blocked-no-permission = Следующая партия откроется, как только модератор разрешит мне в этом канале: **{ $permissions }**.
tournament-blocked-no-thread = Discord не даёт мне открыть ветку в этом канале. Модератор может проверить, вижу ли я его, и **AutoMod**.
tournament-tie-break-round-robin = ЗБ
tournament-tie-break-swiss = Бух.
tournament-row-beat = победы: { $rivals }
tournament-row-drew = ничьи: { $rivals }
tournament-row-lost = поражения: { $rivals }
tournament-row-deserted = техническое поражение обоим: { $rivals }
tournament-row-bye = 1 (без игры)
tournament-row-playing = играет: { $rivals }
tournament-row-rounds = по турам: { $results }
tournament-row-withdrawn = вне турнира
tournament-key-round-robin = Соперники обозначены номером строки. При равных очках решает ЗБ (коэффициент Зоннеборна — Бергера: очки побеждённых соперников, за ничью — половина), затем личные встречи.
tournament-key-swiss = Первое место даёт 1 очко, последнее — 0, остальные — равномерно между ними. При равных очках решает коэффициент Бухгольца (очки соперников), затем Зоннеборна — Бергера, затем личные встречи.
tournament-key-annulled = Партии выбывших не засчитываются никому.
tournament-key-bye = +1 — очко за тур без соперника.
tournament-champions = 🏆 { $count ->
        [0] Турнир «{ $title }» окончен без чемпиона.
        [1] { $names } побеждает в турнире «{ $title }»!
       *[other] { $names } делят победу в турнире «{ $title }»!
    }
tournament-congratulations = Поздравляем, { $players }
tournament-picture-columns-round-robin = Соперник
tournament-picture-columns-swiss = Тур
tournament-picture-points = Очки
tournament-picture-score = очков: { $points }
tournament-alt-standings = Турнирная таблица. Каждая её строка есть в сообщении текстом.
tournament-alt-podium = Пьедестал с тремя первыми местами. Призёры названы в сообщении.
tournament-thread-round = Тур { $round }

## Told to a channel. These ids are stored, so they must stay.

tournament-table-call = 🏆 { $players }, это ваша партия тура { $round } турнира **{ $title }**.
tournament-table-decided = У турнира уже есть результат этой партии, поэтому на этом она завершена.
tournament-table-last-day = ⏰ Время тура вышло, поэтому места определены по текущему положению.
tournament-news-round = **{ $title }**: начинается тур { $round } из { $rounds }.
tournament-news-bye = { $players }, в этом туре у вас нет партии, и вы получаете за него очко.
tournament-news-left = **{ $name }** выходит из турнира.
tournament-news-someone-left = Один из игроков вышел из турнира.
tournament-news-removed = **{ $manager }** снимает с турнира игрока **{ $name }**.
tournament-news-forfeits = **{ $name }** выбывает из турнира: технических поражений — { $count }.
tournament-news-decided = ⚖️ **{ $manager }** завершает партию за столом { $number } с таким результатом: { $outcome }. { $players }
tournament-news-corrected = ⚖️ **{ $manager }** исправляет результат стола { $number }: { $outcome }. В турнире засчитан именно он; рейтинги не меняются. { $players }
tournament-news-damaged = ⚠️ Сохранённую партию стола { $number } невозможно прочитать, поэтому засчитана ничья. Модератор может изменить это командой `/tournament result`. { $players }
tournament-news-podium = { $players }, это меняет ваше место на пьедестале турнира **{ $title }**. Пьедестал и титулы будут обновлены.
tournament-outcome-places = { $places }
tournament-outcome-level = ничья
tournament-news-cancelled = **{ $name }** отменяет турнир **{ $title }**.
tournament-news-too-few = Турнир **{ $title }** отменён: записалось меньше { $min } игроков.
tournament-news-lapsed = Турнир **{ $title }** отменён: за { $days } дней его так и не начали.
tournament-news-blocked = ⚠️ Не могу открыть следующую партию турнира **{ $title }** и буду пробовать дальше. `/tournament standings` покажет, что мешает.
tournament-news-given-up = Турнир **{ $title }** отменён: { $days } дней не удавалось открыть ни одной партии.
tournament-news-no-channel = Турнир **{ $title }** отменён: его канала больше нет.
tournament-news-season = { $players }, открыта запись на турнир **{ $title }**, и вас приглашают.
