format: 1
overlay: six-players
fits: [clovece-classic, clovece]
options:
  players: {default: 6, max: 6}
equipment:
  colours: [red, blue, green, yellow, black, white]
  seats:
    - {when: players is 2, players: [red, yellow]}
    - {when: players is 3, players: [red, green, black]}
    - {when: players is 4, players: [red, blue, yellow, black]}
    - {when: players is 5, players: [red, blue, green, yellow, black]}
    - {players: [red, blue, green, yellow, black, white]}
  tracks:
    ring: {cells: 48}
  zones:
    start: ring at 1 + (number of colour - 1) * 8
add:
  - name: six-players
    text: six-players
