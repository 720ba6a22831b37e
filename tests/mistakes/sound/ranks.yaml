format: 1
title: {en: Little armies, sk: Malé armády}
equipment:
  colours: [red, blue]
  grid: {files: 5, ranks: 6, holes: [c3]}
  zones:
    camp: {red: c1, blue: c6}
  pieces:
    scout: {letter: S}
    soldier: {letter: O}
    general: {letter: G}
  numbers:
    power: {scout: 1, soldier: 2, general: 3}
setup:
  scout: row 1 file [1, 5]
  soldier: row 2 file [2, 3, 4]
  general: camp
rules:
  - name: marching
    text:
      en: Soldiers and the general march one square along a rank or file. No piece may end on a friend.
      sk: Vojaci a generál idú o jedno pole po rade alebo stĺpci. Žiadna figúrka nesmie skončiť na vlastnej.
    law: |
      allow move [soldier, general] by step orthogonal
      forbid move when target holds own
  - name: scouts
    text:
      en: The 2 scouts run any distance along a rank or file, but not over other pieces.
      sk: Obaja prieskumníci bežia ľubovoľne ďaleko po rade alebo stĺpci, ale nie cez iné figúrky.
    law: allow move scout by slide orthogonal
  - name: battle
    text:
      en: You may capture an enemy of equal or lower power (scout 1, soldier 2, general 3), but never attack a stronger one.
      sk: Smieš zajať súpera s rovnakou alebo menšou silou (prieskumník 1, vojak 2, generál 3), ale nikdy nesmieš napadnúť silnejšieho.
    law: |
      forbid move when target holds enemy and power of top of target > power of piece
      after move when occupant is enemy do capture occupant
  - name: victory
    text:
      en: You win by entering the enemy's camp with any piece, or by capturing their general. A player with no move loses.
      sk: Vyhráš, keď hocijakou figúrkou vstúpiš do súperovho tábora alebo zajmeš jeho generála. Kto nemá ťah, prehráva.
    law: |
      after move when target is in enemy camp do win
      after capture when captured is general do win
      when stuck do lose
