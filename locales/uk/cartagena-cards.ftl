cartagena-card-skull = Череп
cartagena-card-dagger = Кинджал
cartagena-card-key = Ключ
cartagena-card-bottle = Пляшка
cartagena-card-hat = Капелюх
cartagena-card-pistol = Пістоль
cartagena-mode-jamaica = Ямайка
cartagena-mode-tortuga = Тортуга
