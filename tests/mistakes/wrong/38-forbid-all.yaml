format: 1
overlay: chess-polite
fits: chess
add:
  - name: late-queen
    text: Neither queen may move during the first five moves of each player.
    law: forbid move queen when move_number <= 5
  - name: manners
    text: A queen may not capture the other queen. Any other piece may, of course.
    law: forbid move when target holds enemy queen
