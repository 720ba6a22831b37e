format: 1
placeholders: true
overlay: bounce
title: {en: Bounce, sk: Odraz}
about:
  en: A throw too high for home bounces off its last cell.
  sk: Privysoký hod sa odrazí od konca domčeka.
fits: [clovece-classic, clovece]
overturns: [moving, sixes]
amends: [moving, sixes on clovece]

add:
  - name: bounce
    text:
      en: With a throw too high for home, a pawn goes to the last cell and counts the rest
        backwards.
      sk: Pri hode privysokom na domček dôjde figúrka na jeho posledné políčko a zvyšok odpočíta
        naspäť.
    ruling:
      en: Only from the ring, and only if the move ends in home. The pawn passes every cell on its
        way there and back.{if on clovece}{if switch_piece is as_listed} A bounce onto an own pawn
        is no ground for changing pawn.{end}{end}
      sk: Platí to len z dráhy a len vtedy, ak ťah skončí v domčeku. Figúrka pritom prechádza
        všetkými políčkami tam aj späť.{if on clovece}{if switch_piece is as_listed} Odraz na
        vlastnú figúrku nie je dôvodom na výmenu.{end}{end}
    law: |
      define room as (count of route) - progress of piece
      define bounces_into_home as throw > room and target is in home
      allow move pawn in ring by advance room then retreat throw - room when bounces_into_home
    examples:
      - from: turn=red t39=red.pawn
        play: roll:5
        only: t39-red3
      - text: {en: A pawn in home does not bounce., sk: Figúrka v domčeku sa neodráža.}
        from: turn=red t3=red.pawn red3=red.pawn
        play: roll:3
        only: t3-t6
      - on: clovece
        text: {en: This bounce would end on the ring., sk: Tento odraz by skončil na dráhe.}
        set: {pieces: 2}
        from: turn=red t3=red.pawn t39=red.pawn
        play: roll:4
        only: t3-t7
