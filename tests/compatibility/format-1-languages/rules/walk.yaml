format: 1
placeholders: true
title: {en: Walk, de: Spaziergang}
options:
  size: {default: 3, min: 2, max: 6}
equipment:
  colours: [red, blue]
  grid: {files: size, ranks: 4}
  zones: {den: row 1 file 1}
  pieces: {dog: {}}
setup: {dog: den}
words:
  red: {de: Rot, cs: červený}
rules:
  - name: moving
    text:
      en: The board has {size|file|files}.
      de: Das Brett hat {size|Linie|Linien}, und {red} beginnt.
      cs: Deska má {size|sloupec|sloupce|sloupců}.
      no: Brettet har {size} linjer.
    law: |
      allow move dog by step forward
      when stuck do draw
    examples:
      - {legal: a1-a2}
  - name: resting
    text: {hu: Szabad passzolni., de: Man darf passen.}
    law: allow pass
    examples:
      - {legal: pass}
