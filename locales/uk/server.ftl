## /server settings

server-not-manager = Це лише для тих, хто має дозвіл **Керувати сервером**, і лише на їхньому сервері.
server-heading = **Налаштування цього сервера**
server-saved = ✅ **Налаштування сервера збережено**
server-language = 💬 Мова нових столів: { $language }
server-language-auto = Як у господаря столу
server-change-language = Змінити мову…
server-turn-time = ⏰ Час на хід: { $length }
server-channels = 📍 Столи відкривають лише в цих каналах та їхніх гілках: { $channels }
server-any-channel = 📍 Столи можна відкривати в будь-якому каналі
server-threads-on = 🧵 Кожна гра має свою гілку
server-threads-off = 🧵 Гра отримує гілку, лише якщо канал зайнятий
server-boards-kept = 🖼️ Старі зображення поля лишаються
server-boards-shrunk = 🖼️ Старі зображення поля згортаються до рядка
server-notice-board = 📌 Дошка оголошень: { $channel }
server-no-notice-board = 📌 Дошки оголошень немає
server-notice-scope = На ній столи, які видно всім її читачам, і столи з каналів, які ви дозволили поіменно.
server-help = Хто відкриває стіл, усе одно може обрати його мову й час. Усе це задається параметрами `/server settings`.
server-too-many-channels = Можна вказати щонайбільше { $limit } каналів, тож нічого не змінилося. Приберіть один через `remove-channel`.
server-channel-not-listed = Цього каналу немає у списку, тож нічого не змінилося. Щоб у ньому не було столів, назвіть інші через `allow-channel`.
server-cannot-post = Я не можу писати в цьому каналі, тож нічого не змінилося. Дайте мені там дозволи **Переглядати канал** і **Надсилати повідомлення**.
button-threads-on = Гілка для кожної гри
button-threads-off = Ігри в каналі
button-keep-boards = Лишати старі поля
button-shrink-boards = Згортати старі поля
button-only-here = Столи лише тут
button-allow-here = Столи й тут
button-any-channel = Столи в будь-якому каналі
button-notice-board-here = Дошка оголошень тут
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

notice-greeting = 📌 Відтепер тут з’являтимуться відкриті столи й результати.
notice-started = гра почалася
notice-closed = закрито
