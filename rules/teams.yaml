format: 1
overlay: teams
fits: [clovece-classic, clovece]
conflicts:
  six-players: reason
requires:
  - that: players is 4
equipment:
  teams: [[red, green], [blue, yellow]]
add:
  - name: teams
    text: teams
    law: |
      forbid play when target holds partner
      after play when every own pawn is in home do end turn
      before turn when every own pawn is in home do end turn
