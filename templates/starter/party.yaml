# yaml-language-server: $schema=.schemas/parties.json
format: 1
characters:  # only the name is required
  - name: Brannoc
    class: fighter
    level: 3
    armor: plate +1
    weapons: [longsword +1, dagger]
  - name: Ysolde
    class: magic-user
    level: 2
    roll-modifier: -1  # for Dexterity; minus is quicker
    weapons: [staff]
    spells:
      - sleep
      - {name: summon gnats, level: 1}  # one of your own needs its level
