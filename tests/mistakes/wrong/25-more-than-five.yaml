format: 1
title: Tigers and goats
equipment:
  colours: [white, orange]
  grid: {files: 5, ranks: 5}
  pieces:
    goat: {count: {white: 16, orange: 0}, letter: G}
    tiger: {letter: T}
setup:
  tiger: {orange: [a1, e1, a5, e5]}
rules:
  - name: herd
    text: White has 16 goats and brings them in one at a time, on any empty square.
    law: allow place goat on empty
  - name: goats
    text: Once all sixteen have been brought in, and not before, a goat may step along a rank or file to an empty square.
    law: allow move goat by step orthogonal when target is empty and no own waiting goat
  - name: tigers
    text: Each of the four tigers steps in the same way, one square to an empty place.
    law: allow move tiger by step orthogonal when target is empty
  - name: pounce
    text: A tiger may instead jump straight over a neighbouring goat (never over a tiger) onto the empty square behind it. The goat is eaten.
    law: |
      allow move tiger by jump 2 orthogonal when target is empty and any passed holds goat
        do capture top of passed
  - name: fed
    text: The tigers win as soon as they have eaten 5 goats.
    law: |
      remember eaten as number
      after capture do set eaten to eaten + 1
      after move tiger when eaten > 5 do win
  - name: trapped
    text: A player who cannot play loses. This is how the goats win.
    law: when stuck do lose
