format: 1
overlay: enter-on-one
fits: [clovece-classic, clovece]
add:
  - name: enter-on-one
    text: enter-on-one
    law: widen entry_throw with throw is 1
