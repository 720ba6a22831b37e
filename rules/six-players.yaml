format: 1
overlay: six-players
title: {en: Six players, sk: Šesť hráčov}
about:
  en: A larger board, for up to six.
  sk: Väčší plán až pre šiestich.
fits: [clovece-classic, clovece]
overturns: all

options:
  players: {default: 6, max: 6}
  side:
    default: 8
    min: 7
    max: 16
    text: {en: Cells from one start to the next., sk: Počet políčok od jedného štartu po ďalší.}
  two_sets:
    default: false
    text:
      en: Two players take two sets each. It matters only for two players.
      sk: Dvaja hráči majú po dve sady. Týka sa len hry dvoch.

equipment:
  colours: [red, blue, green, yellow, black, white]
  seats:
    - {when: players is 2 and two_sets, players: [[red, yellow], [blue, black]]}
    - {when: players is 2, players: [red, yellow]}
    - {when: players is 3, players: [red, green, black]}
    - {when: players is 4, players: [red, blue, yellow, black]}
    - {when: players is 5, players: [red, blue, green, yellow, black]}
    - {players: [red, blue, green, yellow, black, white]}
  tracks:
    ring: {cells: 6 * side}
  zones:
    start: ring at 1 + (number of colour - 1) * side

words:
  black: {en: black, sk: čierny}
  white: {en: white, sk: biely}

add:
  - name: six-players
    text:
      en: Six colours play on a ring of 48 cells, with their starts 8 cells apart. Black and white
        follow yellow.
      sk: Na dráhe so 48 políčkami hrá šesť farieb a ich štarty sú od seba 8 políčok. Po žltom ide
        čierny a biely.
    ruling:
      en: Fewer players spread out, so two are red and yellow; three are red, green and black; four
        are red, blue, yellow and black; and five leave white out. Everyone has one set, unless two
        players ask for two_sets; then red also has yellow, and blue also has black. The option side
        sets the distance between the starts.
      sk: Menej hráčov sa rozsadí, takže dvaja sú červený a žltý; traja červený, zelený a čierny;
        štyria červený, modrý, žltý a čierny; piati vynechajú bielu. Každý má jednu sadu, ibaže si
        dvaja hráči zapnú voľbu two_sets; vtedy má červený aj žlté figúrky a modrý aj čierne.
        Vzdialenosť medzi štartmi určuje voľba side.
    examples:
      - from: turn=white
        play: roll:6
        only: pawn@t40
      - from: turn=red t46=red.pawn
        play: roll:3
        only: t46-red2
      - set: {players: 2}
        from: turn=red t3=red.pawn
        play: roll:2 t3-t5
        to_act: yellow
      - set: {players: 2, two_sets: true}
        from: turn=blue
        play: roll:6
        only: pawn@t8 pawn@t32
      - set: {side: 10}
        from: turn=white
        play: roll:6
        only: pawn@t50
