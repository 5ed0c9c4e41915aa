## /server settings

server-not-manager = Це лише для тих, хто має дозвіл **Керувати сервером**, і лише на їхньому сервері.
server-heading = **Налаштування цього сервера**
server-saved = ✅ **Налаштування сервера збережено**
server-language = 💬 Мова нових столів: { $language }
server-language-auto = Як у господаря столу
server-turn-time = ⏰ Час на хід: { $length }
server-channels = 📍 Столи відкривають лише в цих каналах та їхніх гілках: { $channels }
server-any-channel = 📍 Столи можна відкривати в будь-якому каналі
server-threads-on = 🧵 Кожна гра має свою гілку
server-threads-off = 🧵 Гра отримує гілку, лише якщо канал зайнятий
server-boards-kept = 🖼️ Старі зображення поля лишаються
server-boards-shrunk = 🖼️ Старі зображення поля згортаються до рядка
server-notice-board = 📌 Дошка оголошень: { $channel }
server-no-notice-board = 📌 Дошки оголошень немає
server-notice-scope = На ній столи й турніри, які видно всім її читачам.
server-help = Хто відкриває стіл, усе одно може обрати його мову й час.
server-settings-not-manager = Сервер налаштовує той, хто має на ньому дозвіл **Керувати сервером**, тож зверніться до них. Ваші власні налаштування — у `/game settings`.
server-button = Налаштування сервера
server-form-tables = Столи
server-form-channels = Канали
server-field-language = Мова нових столів
server-field-turn-time = Час на хід
server-field-threads = Де йдуть ігри
server-field-keep-boards = Поля минулих ходів
server-field-channels = Канали для столів
server-field-notice-board = Дошка оголошень
server-hint-turn-time = Від 30s до 14d, як-от 24h. Порожньо — без годинника
server-hint-channels = Якщо не обрано жодного, столи можна відкривати всюди
server-hint-notice-board = Канал для відкритих столів, записів на турніри й результатів
server-too-many-channels = Можна вказати щонайбільше { $limit } каналів. Приберіть один через `remove-channel`.
server-channel-not-listed = Цього каналу немає у списку. Щоб у ньому не було столів, назвіть інші через `allow-channel`.
server-cannot-post = Я не можу писати в цьому каналі. Дайте мені там дозволи **Переглядати канал** і **Надсилати повідомлення**.
button-threads-on = Гілка для кожної гри
button-threads-off = Ігри в каналі
button-keep-boards = Лишати старі поля
button-shrink-boards = Згортати старі поля
button-only-here = Столи лише тут
button-allow-here = Столи й тут
button-any-channel = Столи в будь-якому каналі
button-no-notice-board = Без дошки оголошень
button-ban = Заблокувати

## /server ban and unban

server-ban-self = Заблокувати себе не можна. Звільнити місце можна через `/game leave`.
server-ban-question = Закрити для { $player } усі столи цього сервера? Я повідомлю цю людину.
server-ban-no-games = Зараз у цієї людини тут немає ігор.
server-ban-ends = Ігри, які це завершує: { $channels }
server-ban-frees = Столи, де гратимуть без цієї людини: { $channels }
server-ban-withdraws = Турніри, з яких людина вибуває з технічними поразками: { $channels }
server-banned = { $player } більше не може відкривати столи на цьому сервері й сідати за них.
server-ban-untold = Мені не вдалося написати цій людині.
server-ban-news = Модератор сервера **{ $server }** закрив вам доступ до моїх столів там. Ваші ігри на інших серверах тривають.
server-ban-kept = Місце лишається в рейтингових іграх, де грали ви: { $channels }. Звільнити його може інший модератор.
server-ban-kept-tournament = У турнірах, де граєте ви, ця людина лишається. Інший модератор може скористатися `/tournament remove`.
server-unbanned = { $player } знову може грати на цьому сервері. До столу, з-за якого прибрали, можна повернутися лише за запрошенням.
server-not-banned = Для { $player } тут немає блокування, тож нічого не змінилося.
server-bans = **Заблоковано тут: { $count }**
server-no-bans = Тут нікого не заблоковано.
server-ban-nameless = Людина, чиє ім’я не збережено
server-lift-a-ban = Зняти блокування…
server-lift-ban = Зняти блокування { $number }

## The notice board

notice-greeting = 📌 Відтепер тут з’являтимуться відкриті столи, записи на турніри й результати.
notice-started = гра почалася
notice-closed = закрито
