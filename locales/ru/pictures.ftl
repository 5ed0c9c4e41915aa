pictures-player = Игрок { $number }
