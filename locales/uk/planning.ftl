button-close-plan = Закрити
plan-nothing = Зараз вам нічого планувати.
