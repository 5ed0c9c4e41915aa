## The score in a list of games

score-aboard = { $score } у шлюпці
score-to-go = { $score } до фінішу
score-tokens = жетони { $score }

## The welcome

welcome =
    ### ⚓ Настільні ігри, хід за ходом
    Я веду ігри { $games }. Ходіть, коли маєте хвилинку, а я покличу наступного.
    -# Почати завжди можна з `/play`.
button-play = ▶️ Грати
button-set-up = ⚙️ Налаштувати

## The home panel

home-newcomer = **Уперше тут?** Навчіться, граючи, за п’ять хвилин.
home-waiting = Чекають на вас: { $count }
home-invitation = ⚔️ Прийняти: { $rivals }
home-start = Почати гру
home-open = Можна приєднатися: { $count }
home-running = Зараз грають: { $count }
home-more = Ще
list-against = проти: { $rivals }
button-computer = Грати з комп’ютером
button-new-game = Нова гра
button-all-tables = Усі столи

## The forms for a new game and for a lobby's settings

form-new-game = Нова гра
form-table-settings = Умови столу
form-game = Гра та її довжина
form-people = Кого запросити
form-people-help = Якщо не обрати ні людей, ні комп’ютерів, приєднатися зможе будь-хто.
form-computers = Комп’ютерні гравці
form-no-computers = Жодного
form-level = Рівень комп’ютера
form-level-help = Якщо у грі менше рівнів, буде найближчий.
form-clock = Час на хід
form-extras = Додатково
form-hints = З підказками, без рейтингу
form-invite-only = Лише за запрошенням
form-language = Мова повідомлень столу
button-back-to-form = Назад до форми

## A game in the DM

direct-busy = У вас уже є гра з комп’ютером. Завершіть її, щоб почати іншу.
direct-started = Цю гру бачите лише ви. `/play` поверне до неї.
direct-no-clock = Гра тут іде без годинника. Не вказуйте `turn-time`.
direct-no-dm = Ця гра зберігається в особистих зі мною, а Discord їх не відкриває. Оберіть **Нова гра** в `/play`, щоб зіграти з комп’ютером тут.
direct-not-member = Я граю лише з учасниками серверів, які обслуговую. Спершу приєднайтеся до одного з них.
direct-unchecked = Discord не відповів, на яких ви серверах. Спробуйте за хвилину.
direct-too-many-games = Зі мною можна почати { $limit } ігор на годину. Спробуйте за п’ять хвилин.
direct-too-many-moves = Це межа: { $limit } ходів і підказок на годину. Гру збережено, продовжте за кілька хвилин.
direct-too-many-reviews = Це межа: { $limit } розборів і повторів на годину. Спробуйте за кілька хвилин.
button-go-on = Продовжити її
button-end-game = Завершити її

## Help

help-intro =
    ### ⚓ Настільні ігри, хід за ходом
    Ходіть, коли маєте хвилинку. Я покличу вас на наступний хід.
    - `/play`: усе разом — ваші ігри, нова гра, налаштування.
help-new = - { $commands } відкривають стіл. Додайте `opponent`, щоб кинути виклик.
help-new-in-dm = - { $commands } починають гру зі мною.
help-playing =
    - `/game turn` відкриває ваш хід.
    - `/game rules` навчає гри.
    - `/game leave` звільняє ваше місце.
    - `/game settings`: ваші тихі години.
help-tournament = - `/tournament new` відкриває запис.
help-server = - `/server settings` налаштовує мене.
