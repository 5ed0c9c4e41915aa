language-name = Українська
language-order = 2
language-choice = { $name }
