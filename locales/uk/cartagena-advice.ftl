cartagena-hint-title = Підказка:
cartagena-hint-end = Завершіть хід
cartagena-hint-provisional = Нові карти можуть дати більше.

cartagena-why-wins = Це перемога.
cartagena-why-sure-win = Хоч які карти випадуть, ви зможете виграти цим самим ходом.
cartagena-why-stops-win = Так { $name } втрачає гарантовану перемогу.
cartagena-why-ends = Жодна з решти дій не варта своєї ціни.
cartagena-why-passes = Карт немає, відступити нікуди, тож лишається тільки пас.
cartagena-why-least-harm = Брати вже нічого, а цей хід шкодить найменше.
cartagena-why-chain = { $card } перестрибує { $taken ->
        [one] { $taken } зайняте поле
        [few] { $taken } зайняті поля
       *[many] { $taken } зайнятих полів
    } з цим символом: { $spaces ->
        [one] { $spaces } поле
        [few] { $spaces } поля
       *[many] { $spaces } полів
    } за одну карту.
cartagena-why-own-chain = Ви самі будуєте ланцюжок, і { $card } веде ним далі: { $spaces ->
        [one] { $spaces } поле
        [few] { $spaces } поля
       *[many] { $spaces } полів
    } за одну карту.
cartagena-why-draws = Відступ дає { $cards ->
        [one] { $cards } карту
        [few] { $cards } карти
       *[many] { $cards } карт
    }, а коштує { $spaces ->
        [one] { $spaces } поле
        [few] { $spaces } поля
       *[many] { $spaces } полів
    }.
cartagena-why-boards = { $count ->
        [one] У шлюпку сідає пірат
        [few] У шлюпку сідають { $count } пірати
       *[many] У шлюпку сідає { $count } піратів
    }, лишається довести ще { $left }.
cartagena-why-last-pirate = Ніхто не відстає: уся ваша команда буде на полі { $space } або далі.
cartagena-why-breaks-chain = Найдовший стрибок, який може зробити { $name }, скорочується з { $was } до { $now }.
cartagena-why-advances = Ви проходите { $spaces ->
        [one] { $spaces } поле
        [few] { $spaces } поля
       *[many] { $spaces } полів
    } за { $cards ->
        [one] одну карту
        [few] { $cards } карти
       *[many] { $cards } карт
    }.
cartagena-why-rival-jump = Після вашого ходу { $name } може стрибнути на { $was ->
        [one] { $was } поле
        [few] { $was } поля
       *[many] { $was } полів
    }, а після кращого — на { $now }.
cartagena-why-further = Так команда проходить на { $spaces ->
        [one] { $spaces } поле
        [few] { $spaces } поля
       *[many] { $spaces } полів
    } далі, а карт лишається { $cards ->
        [0] стільки ж
       *[other] на { $cards } більше
    }.
cartagena-why-richer = Так на наступні ходи лишається на { $cards ->
        [one] { $cards } карту
        [few] { $cards } карти
       *[many] { $cards } карт
    } більше.
cartagena-why-refills = Доведеться відступити далеко, зате кількість карт зросте з { $was } до { $now }.
cartagena-why-sets-up = Це готує на наступний хід стрибок на { $spaces ->
        [one] { $spaces } поле
        [few] { $spaces } поля
       *[many] { $spaces } полів
    }, якщо ланцюжок уціліє.
cartagena-why-later = Вигода з’явиться згодом: після ймовірних відповідей ваша позиція краща.

cartagena-review-title = Розбір вашої гри
cartagena-review-won = Ви перемогли в раунді { $rounds }.
cartagena-review-lost = Гра скінчилася в раунді { $rounds }; ваших піратів у шлюпці: { $aboard } із { $crew }.
cartagena-review-mistakes = Позначки на графіку — ходи, які коштували вам найдорожче.
cartagena-review-clean = Комп’ютер не знайшов ходу, який зробив би помітно краще.
cartagena-review-round = Позначка { $rank }: раунд { $round }
cartagena-review-chances = шанс на перемогу { $played }% замість { $better }%
cartagena-review-played = Ваш хід — { $moves }
cartagena-review-better = Краще — { $moves }
cartagena-review-better-start = Краще — { $moves }, а далі залежно від нових карт
cartagena-review-basis = Враховано лише те, що ви тоді бачили. Шанси — оцінка комп’ютера за умови, що далі всі грають добре.
