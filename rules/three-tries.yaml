format: 1
overlay: three-tries
title: {en: Three tries, sk: Tri pokusy}
about:
  en: A player with nothing to move has three tries for a 6.
  sk: Kto nemá čím ťahať, má na šestku tri pokusy.
fits: [clovece-classic]
overturns: [lost-throw]
unfit:
  en: it is written for the classic game, and Človeče trošku inak has its own tries in §3
  sk: je napísané pre klasickú hru a Človeče trošku inak má vlastné pokusy v §3

add:
  - name: three-tries
    text:
      en: A player who has no pawn on the ring, and none that could advance in home, has three tries
        for a 6.
      sk: Hráč, ktorý nemá figúrku na dráhe a žiadna nemôže postúpiť ani v domčeku, má na šestku tri
        pokusy.
    ruling:
      en: Only before anything is played in the turn. A 6 that cannot be played is not counted as a
        try.
      sk: Platí to len dovtedy, kým hráč v ťahu nič nezahral. Šestka, ktorá sa nedá zahrať, sa ako
        pokus neráta.
    before: lost-throw
    law: |
      remember misses as number per turn
      remember has_played as truth per turn
      after play do set has_played to true
      define is_held_up as no own in ring and no own can move with throw [1, 2, 3]
      define may_retry as not has_played and throw < 6 and misses < 2
      when stuck and may_retry and is_held_up do set misses to misses + 1, throw again
    examples:
      - from: turn=red red4=red.pawn
        play: roll:2 roll:5 roll:6
        only: pawn@t0
      - from: turn=red
        play: roll:2 roll:5 roll:3
        to_act: blue
      - text: {en: A 1 would advance this pawn., sk: Táto figúrka by s jednotkou mohla postúpiť.}
        from: turn=red red3=red.pawn
        play: roll:2
        to_act: blue
      - from: turn=red
        play: roll:6 pawn@t0
        then: has_played=true
      - text: {en: Red has already played in this turn., sk: Červený už v tomto ťahu hral.}
        from: turn=red red4=red.pawn stage=throw has_played=true
        play: roll:2
        to_act: blue
