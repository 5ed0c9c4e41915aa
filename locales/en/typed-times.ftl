typed-which-time = That could mean more than one day or time. Write { $choices }.
typed-which-zone = “{ $text }” names more than one time zone. Write a city or an offset in its place: { $choices }.
