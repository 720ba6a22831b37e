format: 1
title: {en: Touchdown chess, sk: Šach na dobeh}
extends: chess
add:
  - name: retreat
    text:
      en: A pawn on its fourth row or beyond may step one square straight back, to an empty square.
      sk: Pešiak na svojom štvrtom rade alebo ďalej smie ustúpiť o jedno pole rovno dozadu, ak je prázdne.
    law: allow move pawn by step backward when target is empty and rank of origin >= 4
  - name: touchdown
    text:
      en: The first player to bring a pawn to the far side of the board wins. Checkmate still wins too.
      sk: Vyhráva ten, kto prvý dovedie pešiaka na druhý koniec šachovnice. Mat vyhráva aj naďalej.
    law: after move pawn when target is in last_row do win
