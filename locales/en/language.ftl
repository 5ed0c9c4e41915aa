# The language’s name in that language.
language-name = English
# Its place in the menus. A language that gives none follows those that do.
language-order = 1
# How a menu shows a language’s name.
language-choice = { $name }
