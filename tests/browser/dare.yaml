format: 1
title: Dare
equipment:
  colours: [red, blue]
  dice: {faces: 1 to 6}
  choices: [hold, go_on]
words:
  score: {en: score, sk: body}
  pot: {en: pot, sk: bank}
  hold: {en: hold, sk: stačí}
  go_on: {en: go on, sk: ešte}
rules:
  - name: daring
    text: Each throw adds to the pot. Whoever holds takes it, and 20 points win.
    law: |
      remember score as number per player
      remember pot as number per turn
      after throw do set pot to pot + throw
      allow choose go_on do throw again
      allow choose hold do set score to score + pot
      after turn when score >= 20 do win
