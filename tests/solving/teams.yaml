format: 1
title: Taking stones in teams
equipment:
  colours: [red, green, blue, yellow]
  teams: [[red, green], [blue, yellow]]
  grid: {files: 4, ranks: 2}
  pieces: {stone: {count: 3}}
rules:
  - name: placing
    text: Place a stone with no stone of the other team beside it. Whoever cannot loses.
    law: |
      allow place stone on empty when no step orthogonal from target holds enemy
      when stuck do lose
