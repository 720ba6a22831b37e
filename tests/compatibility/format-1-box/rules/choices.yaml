format: 1
title: Choices and throws, with no board
equipment:
  colours: [red, blue, green]
  dice: {faces: 1 to 3, each_turn: false}
  choices: [save, share]
rules:
  - name: opening
    text: The highest throw begins, and those who tie throw again.
    law: |
      remember bid as number per player
      remember shown as number
      define leaders as everybody with most bid of it
      before game do while count of leaders > 1
        do for each leaders as bidder do ask bidder to throw for shown, set bid of bidder to bid of bidder + shown
      before game do give turn to one of leaders
    examples:
      - {play: roll:1 roll:3 roll:2, to_act: blue, legal: choose:save}
      - {play: roll:3 roll:1 roll:3 roll:1, to_act: green, only: roll:1 roll:2 roll:3}
      - {play: roll:3 roll:1 roll:3 roll:1 roll:2, to_act: green, legal: choose:save}
      - {from: turn=red, legal: choose:save}
  - name: turn
    text: Save two coins, give everybody one, or challenge a richer player, who throws to see how many to pay.
    law: |
      remember coins as number per player
      allow choose [save, share]
      allow choose everybody except player when coins of chosen > coins
      after choose save do repeat 2 times do set coins to coins + 1
      after choose share do for each everybody do set coins of it to coins of it + 1
      after choose everybody do ask chosen to throw for shown, set coins of chosen to coins of chosen - shown
    examples:
      - {from: turn=red, only: choose:save choose:share}
      - {from: turn=red, play: choose:save choose:share, then: "coins=red:3,blue:1,green:1"}
      - {from: turn=red, play: choose:save choose:red, to_act: red}
      - {from: turn=red, play: choose:save choose:red roll:3, then: "coins=red:-1,blue:0,green:0", to_act: green}
  - name: ending
    text: The game ends when there are 12 coins, and the richest wins.
    law: after turn when sum of coins of it over everybody >= 12 do rank by coins
    examples:
      - {from: "turn=red coins=red:4,blue:5,green:1", play: choose:save, result: {red: 1, blue: 2, green: 3}}
