cartagena-card-skull = Череп
cartagena-card-dagger = Кинжал
cartagena-card-key = Ключ
cartagena-card-bottle = Бутылка
cartagena-card-hat = Треуголка
cartagena-card-pistol = Пистолет
cartagena-mode-jamaica = Ямайка
cartagena-mode-tortuga = Тортуга
