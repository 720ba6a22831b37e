format: 1
base: true
options:
  players: {default: 4, min: 2, max: 4}
  play_on: {default: true}
equipment:
  colours: [red, blue, green, yellow]
  seats:
    - {when: players is 2, players: [red, green]}
    - {when: players is 3, players: [red, blue, green]}
    - {players: [red, blue, green, yellow]}
  dice: {faces: 1 to 6}
  tracks:
    ring: {cells: 40, prefix: t, numbered_from: 0, loop: true}
    home: {cells: 4, each_colour: true}
  zones:
    start: ring at 1 + (number of colour - 1) * (count of ring) / 4
  route: [ring from start, home]
  pieces:
    pawn: {count: count of home}
  unlisted: waiting
  marks:
    start: {paint: owner}
    home: {paint: owner}
rules:
  - name: entering
    text: entering
    law: |
      define entry_throw as throw is 6
      allow place pawn on start when entry_throw
  - name: moving
    text: moving
    law: allow move pawn by advance throw
  - name: own-piece
    text: own-piece
    law: forbid play when target holds own
  - name: lost-throw
    text: lost-throw
    law: when stuck do end turn
  - name: winning
    text: winning
    law: |
      define team_is_home as every [own, partner] pawn is in home
      after play when target is in home and team_is_home and play_on do finish
      after play when target is in home and team_is_home and not play_on do win
