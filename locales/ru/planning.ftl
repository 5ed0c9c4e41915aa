button-close-plan = Закрыть
plan-nothing = Сейчас вам нечего планировать.
