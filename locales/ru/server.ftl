## /server settings

server-not-manager = Это только для тех, у кого есть разрешение **Управлять сервером**, и только на их сервере.
server-heading = **Настройки этого сервера**
server-saved = ✅ **Настройки сервера сохранены**
server-language = 💬 Язык новых столов: { $language }
server-language-auto = Как у хозяина стола
server-change-language = Изменить язык…
server-turn-time = ⏰ Время на ход: { $length }
server-channels = 📍 Столы открывают только в этих каналах и их ветках: { $channels }
server-any-channel = 📍 Столы можно открывать в любом канале
server-threads-on = 🧵 У каждой игры своя ветка
server-threads-off = 🧵 Игра получает ветку, только если канал занят
server-boards-kept = 🖼️ Старые изображения поля остаются
server-boards-shrunk = 🖼️ Старые изображения поля сворачиваются до строки
server-notice-board = 📌 Доска объявлений: { $channel }
server-no-notice-board = 📌 Доски объявлений нет
server-notice-scope = На ней столы, которые видны всем её читателям, и столы из каналов, которые вы разрешили поимённо.
server-help = Тот, кто открывает стол, всё равно может выбрать его язык и время. Всё это задаётся параметрами `/server settings`.
server-too-many-channels = Можно указать не больше { $limit } каналов, поэтому ничего не изменилось. Уберите один через `remove-channel`.
server-channel-not-listed = Этого канала нет в списке, поэтому ничего не изменилось. Чтобы в нём не было столов, назовите другие через `allow-channel`.
server-cannot-post = Я не могу писать в этом канале, поэтому ничего не изменилось. Дайте мне там разрешения **Просматривать канал** и **Отправлять сообщения**.
button-threads-on = Ветка для каждой игры
button-threads-off = Игры в канале
button-keep-boards = Оставлять старые поля
button-shrink-boards = Сворачивать старые поля
button-only-here = Столы только здесь
button-allow-here = Столы и здесь
button-any-channel = Столы в любом канале
button-notice-board-here = Доска объявлений здесь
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

notice-greeting = 📌 Теперь здесь будут появляться открытые столы и результаты.
notice-started = игра началась
notice-closed = закрыт
