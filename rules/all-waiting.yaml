format: 1
overlay: all-waiting
fits: [clovece-classic]
setup:
  pawn: nothing
add:
  - name: all-waiting
    text: all-waiting
