format: 1
placeholders: true
options:
  size: {default: 3, min: 2, max: 6}
  pace: {default: slow, values: [slow, fast]}
equipment:
  colours: [red, blue]
  grid: {files: size, ranks: 4}
  zones: {den: row 1 file 1}
  pieces: {dog: {}}
setup: {dog: den}
words:
  slow: {en: at a walk, sk: krokom}
rules:
  - name: moving
    text:
      en: On {size|file|files}, {everybody} go {pace} from {red den} and {blue den}{if size > 4}, far{else if
        pace is fast}, soon{else}, near{end}. {{1}}
      sk: Plán má {size|stĺpec|stĺpce|stĺpcov}.
    law: |
      allow move dog by step forward
      allow move dog by jump 2 forward when pace is fast
      when stuck do draw
    examples:
      - {legal: a1-a2}
