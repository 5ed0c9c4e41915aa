typed-which-time = That could mean more than one day or time, so nothing changed. Write { $choices }.
typed-which-zone = “{ $text }” names more than one time zone, so nothing changed. Write a city or an offset in its place: { $choices }.
