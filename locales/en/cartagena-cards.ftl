cartagena-card-skull = Skull
cartagena-card-dagger = Dagger
cartagena-card-key = Key
cartagena-card-bottle = Bottle
cartagena-card-hat = Hat
cartagena-card-pistol = Pistol
cartagena-mode-jamaica = Jamaica
cartagena-mode-tortuga = Tortuga
