format: 1
placeholders: true
overlay: resting
fits: [texts, braces]
amends: [moving on texts]
add:
  - name: resting
    text: A player may pass{if on texts} on {size} files{end}.
    law: allow pass
