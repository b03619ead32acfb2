format: 1
characters:
  - name: Osk
    class: fighter
    armor: plate +1
    weapons: [longsword +1]
