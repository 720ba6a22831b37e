format: 1
overlay: three-tries
fits: [clovece-classic]
add:
  - name: three-tries
    text: three-tries
    before: lost-throw
    law: |
      remember misses as number per turn
      remember has_played as truth per turn
      after play do set has_played to true
      define is_held_up as no own in ring and no own can move with throw [1, 2, 3]
      define may_retry as not has_played and throw < 6 and misses < 2
      when stuck and may_retry and is_held_up do set misses to misses + 1, throw again
