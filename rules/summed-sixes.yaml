format: 1
overlay: summed-sixes
title: {en: Summed sixes, sk: Sčítané šestky}
about:
  en: Sixes and the next throw make one long move.
  sk: Šestky a nasledujúci hod tvoria jeden dlhý ťah.
fits: [clovece-classic]
overturns: [sixes, winning]
amends: [moving, sixes]
unfit:
  en: it is written for the classic game, and in Človeče trošku inak each throw is played before the
    next (§8)
  sk: je napísané pre klasickú hru a v Človeče trošku inak sa každý hod zahrá pred ďalším (§8)

add:
  - name: summed-sixes
    text:
      en: Sixes and the throw after them are added up, and played as one move.
      sk: Šestky sa sčítajú s hodom, ktorý po nich nasleduje, a zahrajú sa ako jeden ťah.
    ruling:
      en: A 6 that can enter a pawn is played as usual. Up to two others are saved, and the next
        throw completes the sum, which enters no pawn. One pawn moves it, or it is lost. The turn
        then ends, unless another house rule gives a throw for a capture.
      sk: Šestka, za ktorú sa dá nasadiť, sa hrá ako zvyčajne. Iné sa odkladajú, najviac dve, a
        ďalší hod súčet uzavrie; nasadiť sa zaň nedá. Súčet prejde jedna figúrka, inak prepadá. Tým
        sa ťah končí, ibaže iné domáce pravidlo dáva hod za vyhodenie.
    before: missed-capture
    law: |
      remember saved as number per turn
      define is_saved as throw is 6 and saved < 12 and no own can place
      after throw when is_saved do set saved to saved + 6, throw again, cancel throw
      after throw when saved > 0 do set throw to throw + saved, set saved to 0
    examples:
      - from: turn=red t0=red.pawn
        play: roll:6 roll:3
        only: t0-t9
      - text: {en: A third 6 completes the sum., sk: Tretia šestka súčet uzavrie.}
        from: turn=red t0=red.pawn
        play: roll:6 roll:6 roll:6 t0-t18
        to_act: blue
      - from: turn=red t5=red.pawn
        play: roll:6
        only: pawn@t0
      - text: {en: No pawn can move 11., sk: O 11 nemôže ísť žiadna figúrka.}
        from: turn=red t37=red.pawn red2=red.pawn red3=red.pawn red4=red.pawn
        play: roll:6 roll:5
        to_act: blue
