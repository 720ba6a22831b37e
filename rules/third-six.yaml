format: 1
overlay: third-six
fits: [clovece-classic]
conflicts:
  summed-sixes: reason
add:
  - name: third-six
    text: third-six
    law: |
      remember sixes_thrown as number per turn
      remember last_played as piece per turn
      after play do set last_played to piece
      after throw do set sixes_thrown to if throw is 6 then sixes_thrown + 1 else 0
      after throw when sixes_thrown is 3 do send last_played in ring to reserve, end turn
