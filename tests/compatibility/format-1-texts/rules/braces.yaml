format: 1
extends: texts
replace:
  - name: moving
    text: "{size} {red: 1} {{1}} {if"
