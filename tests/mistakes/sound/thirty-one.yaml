format: 1
title: Thirty-one
equipment:
  colours: [red, blue, green]
  dice: {faces: 1 to 6}
  choices: [keep, give]
rules:
  - name: keeping
    text: Everybody starts from nought. Throw the die, and you may keep the throw and add it to your total.
    law: |
      remember total as number per player
      allow choose keep do set total to total + throw
  - name: giving
    text: A throw of 3 or less may instead be given to the next player, who has to add it, unless that would bring them to 31 or more.
    law: |
      allow choose give when throw <= 3 and total of opponent + throw < 31
        do set total of opponent to total of opponent + throw
  - name: bust
    text: If your total goes over thirty-one you are bust, and drop back to 20.
    law: after choose when total > 31 do set total to 20
  - name: winning
    text: The first to make exactly 31 wins, and the game is over for everybody.
    law: after choose when total is 31 do win
