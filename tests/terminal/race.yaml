format: 1
title: {en: Race, sk: Preteky}
options:
  length: {default: 8, min: 4, max: 20, text: {en: How long the road is., sk: Aká dlhá je cesta.}}
equipment:
  colours: [red, blue]
  dice: {faces: 1 to 3}
  tracks:
    road: {cells: length, prefix: r}
  route: road
  pieces:
    runner: {count: 2}
  unlisted: waiting
words:
  runner: {en: runner, sk: bežec}
rules:
  - name: entering
    text: {en: A 3 brings a runner on., sk: Trojka nasadí bežca.}
    law: allow place runner on r1 when throw is 3
  - name: moving
    text: {en: A runner goes as far as the throw., sk: "Bežec ide o toľko, koľko padlo."}
    ruling: {en: It may jump., sk: Smie preskakovať.}
    law: |
      allow move runner by advance throw
      when stuck do end turn
  - name: meeting
    text: {en: "An opponent goes back, and must be hit.", sk: Súper sa vracia a vyhodiť sa musí.}
    law: |
      forbid play when target holds own
      prefer play when target holds enemy
      after play when occupant is enemy do capture occupant to reserve
  - name: threes
    text: {en: A 3 throws again., sk: Po trojke sa hádže znova.}
    law: after play when throw is 3 do throw again
  - name: winning
    text: {en: The last cell wins., sk: Posledné políčko vyhráva.}
    law: after move when target is road at length do win
