## Cells
##
## A rule file gives each name in one form only. So every name stays in the nominative, and every verb is in the
## present, where it has no gender.

cell-numbered = { $role ->
    [on] políčku { $number }
    [from] políčka { $number }
   *[other] políčko { $number }
}
cell-start = { $role ->
    [on] štarte ({ $colour })
    [from] políčka „štart“ ({ $colour })
   *[other] štart ({ $colour })
}
cell-named = { $role ->
    [on] políčku „{ $name }“
    [from] políčka „{ $name }“
    [to] políčko „{ $name }“
   *[name] { $name }
}
cell-named-of-colour = { $role ->
    [on] políčku „{ $name }“ ({ $colour })
    [from] políčka „{ $name }“ ({ $colour })
    [to] políčko „{ $name }“ ({ $colour })
   *[name] { $name } ({ $colour })
}
cell-of-track = { $role ->
    [on] políčku { $number } ({ $track })
    [from] políčka { $number } ({ $track })
    [to] políčko { $number } ({ $track })
   *[name] { $track }, políčko { $number }
}
cell-of-own-track = { $role ->
    [on] políčku { $number } ({ $track }, { $colour })
    [from] políčka { $number } ({ $track }, { $colour })
    [to] políčko { $number } ({ $track }, { $colour })
   *[name] { $track } ({ $colour }), políčko { $number }
}

## Actions, for buttons, lists and the history

action-roll = hod { $throw }
action-pass = vynechať
action-place = { $piece } na { $to }
action-remove = odobrať: { $piece } na { $cell }
action-bear-off = { $piece } z { $from } von z dosky
action-move = { $piece } z { $from } na { $to }
action-forward = { $piece } o { $steps ->
    [one] { $steps } políčko
    [few] { $steps } políčka
   *[other] { $steps } políčok
} ďalej
action-forward-into = { $piece } o { $steps ->
    [one] { $steps } políčko
    [few] { $steps } políčka
   *[other] { $steps } políčok
} ďalej ({ $track })
action-back = { $piece } o { $steps ->
    [one] { $steps } políčko
    [few] { $steps } políčka
   *[other] { $steps } políčok
} späť
action-promotion = { $action }, odteraz { $kind }
action-with-note = { $action } ({ $note })
action-any-piece = figúrka
action-first-piece = { $piece } vpredu
action-last-piece = { $piece } vzadu
action-nth-piece = { $place }. { $piece } spredu
action-level = { $level }. figúrka odspodu
action-via = cez { $cells }
action-level-via = { $level }. figúrka odspodu, cez { $cells }

