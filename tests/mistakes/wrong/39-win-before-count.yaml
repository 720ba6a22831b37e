format: 1
title: {en: Race to the Moon, sk: Preteky na Mesiac}
equipment:
  colours: [red, blue]
  dice: {faces: 1 to 6}
  tracks:
    sky: {cells: 24, prefix: s, numbered_from: 1}
  zones:
    station: [s8, s16]
    moon: s24
  route: [s1 to s24]
  route_end: bounce
  pieces:
    rocket: {count: 3, letter: R}
rules:
  - name: launch
    text:
      en: Each player has three rockets. With a 1 or a 6 you may launch one onto the first cell.
      sk: Každý hráč má tri rakety. Keď hodíš 1 alebo 6, môžeš jednu vypustiť na prvé políčko.
    law: allow place rocket on s1 when throw is in [1, 6]
  - name: flight
    text:
      en: A rocket flies as many cells as the die shows, and counts any surplus backwards from the Moon. It may never be launched onto, or land on, one of your own.
      sk: Raketa letí o toľko políčok, koľko ukazuje kocka, a zvyšok odpočíta od Mesiaca späť. Nikdy nesmie vyštartovať ani pristáť na vlastnej rakete.
    law: |
      allow move rocket by advance throw
      forbid play when target holds own
      when stuck do end turn
  - name: collision
    text:
      en: If you come onto a rival's rocket, even when launching, it goes back to its owner, who must launch it anew.
      sk: Ak prídeš na súperovu raketu, hoci aj pri štarte, vráti sa majiteľovi a ten ju musí vypustiť znova.
    law: after play when occupant is enemy do capture occupant to reserve
  - name: stations
    text:
      en: A rocket docked at one of the 2 space stations is safe, and no rival may land on it.
      sk: Raketa na jednej z 2 vesmírnych staníc je v bezpečí a súper na nej nesmie pristáť.
    law: forbid move when target is in station and target holds enemy
  - name: landing
    text:
      en: A rocket that reaches the Moon leaves the board and scores a point. Two points win.
      sk: Raketa, ktorá doletí na Mesiac, opustí dosku a získa bod. Dva body vyhrávajú.
    law: |
      remember landed as number per player
      after move when landed >= 2 do win
      after move when target is in moon do set landed to landed + 1, send piece off
