language-name = Русский
language-order = 3
language-choice = { $name }
