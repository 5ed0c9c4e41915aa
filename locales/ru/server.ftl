## /server settings

server-not-manager = Это только для тех, у кого есть разрешение **Управлять сервером**, и только на их сервере.
server-heading = **Настройки этого сервера**
server-saved = ✅ **Настройки сервера сохранены**
server-language = 💬 Язык новых столов: { $language }
server-language-auto = Как у хозяина стола
server-turn-time = ⏰ Время на ход: { $length }
server-channels = 📍 Столы открывают только в этих каналах и их ветках: { $channels }
server-any-channel = 📍 Столы можно открывать в любом канале
server-threads-on = 🧵 У каждой игры своя ветка
server-threads-off = 🧵 Игра получает ветку, только если канал занят
server-boards-kept = 🖼️ Старые изображения поля остаются
server-boards-shrunk = 🖼️ Старые изображения поля сворачиваются до строки
server-notice-board = 📌 Доска объявлений: { $channel }
server-no-notice-board = 📌 Доски объявлений нет
server-notice-scope = На ней столы и турниры, которые видны всем её читателям.
server-help = Тот, кто открывает стол, всё равно может выбрать его язык и время.
server-settings-not-manager = Сервер настраивает тот, у кого на нём есть разрешение **Управлять сервером**, обратитесь к ним. Ваши собственные настройки — в `/game settings`.
server-button = Настройки сервера
server-form-tables = Столы
server-form-channels = Каналы
server-field-language = Язык новых столов
server-field-turn-time = Время на ход
server-field-threads = Где идут игры
server-field-keep-boards = Поля прошлых ходов
server-field-channels = Каналы для столов
server-field-notice-board = Доска объявлений
server-hint-turn-time = От 30s до 14d, например 24h. Пусто — без часов
server-hint-channels = Если не выбран ни один, столы можно открывать везде
server-hint-notice-board = Канал для открытых столов, записей на турниры и результатов
server-too-many-channels = Можно указать не больше { $limit } каналов. Уберите один через `remove-channel`.
server-channel-not-listed = Этого канала нет в списке. Чтобы в нём не было столов, назовите другие через `allow-channel`.
server-cannot-post = Я не могу писать в этом канале. Дайте мне там разрешения **Просматривать канал** и **Отправлять сообщения**.
button-threads-on = Ветка для каждой игры
button-threads-off = Игры в канале
button-keep-boards = Оставлять старые поля
button-shrink-boards = Сворачивать старые поля
button-only-here = Столы только здесь
button-allow-here = Столы и здесь
button-any-channel = Столы в любом канале
button-no-notice-board = Без доски объявлений
button-ban = Заблокировать

## /server ban and unban

server-ban-self = Заблокировать себя нельзя. Освободить место можно через `/game leave`.
server-ban-question = Закрыть для { $player } все столы этого сервера? Я сообщу этому человеку.
server-ban-no-games = Сейчас у этого человека здесь нет игр.
server-ban-ends = Игры, которые это завершает: { $channels }
server-ban-frees = Столы, где будут играть без этого человека: { $channels }
server-ban-withdraws = Турниры, из которых человек выбывает с техническими поражениями: { $channels }
server-banned = { $player } больше не может открывать столы на этом сервере и садиться за них.
server-ban-untold = Мне не удалось написать этому человеку.
server-ban-news = Модератор сервера **{ $server }** закрыл вам доступ к моим столам там. Ваши игры на других серверах продолжаются.
server-ban-kept = Место остаётся в рейтинговых играх, где играли вы: { $channels }. Освободить его может другой модератор.
server-ban-kept-tournament = В турнирах, где играете вы, этот человек остаётся. Другой модератор может воспользоваться `/tournament remove`.
server-unbanned = { $player } снова может играть на этом сервере. За стол, из-за которого убрали, можно вернуться только по приглашению.
server-not-banned = Для { $player } здесь нет блокировки, поэтому ничего не изменилось.
server-bans = **Заблокировано здесь: { $count }**
server-no-bans = Здесь никто не заблокирован.
server-ban-nameless = Человек, чьё имя не сохранено
server-lift-a-ban = Снять блокировку…
server-lift-ban = Снять блокировку { $number }

## The notice board

notice-greeting = 📌 Теперь здесь будут появляться открытые столы, записи на турниры и результаты.
notice-started = игра началась
notice-closed = закрыт
