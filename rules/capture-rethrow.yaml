format: 1
overlay: capture-rethrow
fits: [clovece-classic, clovece]
add:
  - name: capture-rethrow
    text: capture-rethrow
    law: after capture do throw again
