## Cells
##
## $role is what the cell is in its sentence: `name` by itself, or `on`, `from` or `to` after that preposition.
## The sentence supplies the preposition.

cell-numbered = cell { $number }
cell-start = { $role ->
    [name] { $colour } start
   *[other] the { $colour } start
}
cell-named = { $role ->
    [name] { $name }
   *[other] the { $name }
}
cell-named-of-colour = { $role ->
    [name] { $colour } { $name }
   *[other] the { $colour } { $name }
}
cell-of-track = { $role ->
    [name] { $track }, cell { $number }
   *[other] cell { $number } of the { $track }
}
cell-of-own-track = { $role ->
    [name] { $colour } { $track }, cell { $number }
   *[other] cell { $number } of the { $colour } { $track }
}

## Actions, for buttons, lists and the history

action-roll = a throw of { $throw }
action-pass = pass
action-place = { $piece } onto { $to }
action-remove = remove the { $piece } on { $cell }
action-bear-off = { $piece } from { $from } off the board
action-move = { $piece } from { $from } to { $to }
action-forward = { $piece } { $steps } forward
action-forward-into = { $piece } { $steps } forward, into { $track }
action-back = { $piece } { $steps } back
action-promotion = { $action }, promoted to { $kind }
action-with-note = { $action } ({ $note })
action-any-piece = piece
action-first-piece = leading { $piece }
action-last-piece = last { $piece }
action-nth-piece = { $place ->
    [2] second { $piece }
    [3] third { $piece }
    [4] fourth { $piece }
    [5] fifth { $piece }
   *[other] { $piece } (number { $place } from the front)
}
action-level = piece { $level } from the bottom
action-via = via { $cells }
action-level-via = piece { $level } from the bottom, via { $cells }

