format: 1
title: Chess, with check said by what every enemy cannot do
extends: chess
replace:
  - name: check
    law: |
      define is_safe as every enemy standing cannot move to cell of one of (own king)
      define in_check as not is_safe
      forbid move when not afterwards is_safe
      always count of own king is 1
