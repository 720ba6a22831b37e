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

## Names

name-colour = { $common ->
    [red] červený
    [blue] modrý
    [green] zelený
    [yellow] žltý
    [purple] fialový
    [orange] oranžový
    [cyan] tyrkysový
    [pink] ružový
    [brown] hnedý
    [grey] sivý
    [black] čierny
    [white] biely
    [dark] tmavý
    [light] svetlý
   *[other] { $name }
}
name-piece = { $kind } ({ $colour })
name-only-piece = { $colour }
name-waiting = v zásobe
name-out = mimo dosky

## Numbers, values and lists

value-thousands = { $thousands }{ "\u00A0" }{ $rest }
value-yes = áno
value-no = nie
value-nothing = nič
value-and = { $first } a { $last }

## Paragraphs

paragraph-ruling = Výklad: { $ruling }
paragraph-amended = Zmenené podľa { $paragraphs }.
paragraph-amended-about = Zmenené podľa { $paragraphs }: { $about }
paragraph-amended-by-file = Zmenené podľa pravidiel „{ $title }“.
paragraph-amended-by-file-about = Zmenené podľa pravidiel „{ $title }“: { $about }

## Who is to act, and the result

status-throw = Hádže { $player }.
status-choose = Vyberá { $player } ({ $paragraph }).
status-play = Na ťahu je { $player }.
status-play-dice = Na ťahu je { $player } a má zahrať { $dice }.
status-play-throw = Na ťahu je { $player } s hodom { $throw }.
status-draw = Koniec hry: remíza.
status-no-winner = Koniec hry: nikto nevyhráva.
status-winners = { $count ->
    [one] Koniec hry: { $players } vyhráva.
   *[other] Koniec hry: { $players } vyhrávajú.
}
status-places = Koniec hry: { $places }.

## Why an action is legal or refused

verdict-legal = { $action } sa smie zahrať.
verdict-refused = { $action } sa zahrať nesmie.
verdict-throw = Taký hod môže padnúť.
verdict-allowed = Dovoľuje to { $paragraphs }.
refusal-game-over = Hra sa už skončila.
refusal-throw-first = { $player } musí najprv hodiť.
refusal-no-throw-due = { $player } teraz nehádže, ale vyberá ťah.
refusal-not-an-answer = Podľa { $paragraphs } si teraz { $player } vyberá z možností: { $actions }.
refusal-forbidden = Zakazuje to { $paragraphs }.
refusal-displaced = Podľa { $paragraphs } má prednosť iný ťah: { $actions }.
refusal-waived = Dovolil by to { $allowing }, no tu má prednosť { $waiving }.
refusal-other-way = Tento ťah sa dá zahrať len takto: { $actions }.
refusal-empty-cell = Na { $cell } nič nestojí.
refusal-none-waiting = V zásobe, ktorú má { $player }, nie je { $kind }.
refusal-covered = Navrchu stojí { $piece } a hrať sa dá len vrchnou figúrkou veže.
refusal-not-own = Tam stojí { $piece }, no na ťahu je { $player }.
refusal-no-paragraph = Taký ťah nedovoľuje žiadny paragraf.
refusal-only-when-asked = Taký ťah sa hrá len na výzvu podľa { $paragraphs }.
refusal-unmet-law = { $paragraphs } to dovoľuje, len ak platí `{ $condition }`, a to teraz neplatí.
refusal-unmet = { $paragraphs } to dovoľuje len pod podmienkou, ktorá teraz nie je splnená.
refusal-not-a-choice = Podľa { $paragraphs } sa toto vybrať nedá.
refusal-out-of-reach = Podľa { $paragraphs } tam táto figúrka ísť nemôže.
refusal-choices = Na výber je: { $actions }.
refusal-instead = Môže zahrať: { $actions }.
refusal-instead-in-words = Dá sa zahrať: { $actions }.
refusal-no-move = Teraz nemá žiadny ťah.

## What happens by itself

event-piece = { $piece }
event-piece-on = { $piece } na { $cell }
event-cited = { $event } ({ $paragraph }).
event-several = { $event }, spolu { $count }.
event-captured = { $piece } vypadáva z hry.
event-captured-to-reserve = { $piece } sa vracia do zásoby.
event-captured-in-place = { $piece } ostáva stáť v zajatí.
event-raised = { $piece } ide na vrch veže.
event-sent = { $piece } sa presúva na { $cell }.
event-sent-several = { $piece } ({ $count }×) ide na { $cells }.
event-sent-to-reserve = { $piece } ide do zásoby.
event-sent-to-named-reserve = { $piece } ide do zásoby „{ $reserve }“.
event-sent-out = { $piece } odchádza z hry.
event-changed = { $piece } je odteraz { $into }.
event-turn-given = Na rade je { $player }.
event-must-throw = { $player } musí hodiť.
event-must-choose = { $player } si musí vybrať.
event-throw-set = Hod platí ako { $throw }.
event-throw-cancelled = Tento hod sa nehrá.
event-throws-again = { $player } hádže znova.
event-plays-again = { $player } ťahá znova.
event-misses-turn = { $player } vynecháva.
event-ends-turn = { $player } končí ťah.
event-stuck = { $player } nemá ťah.
event-stuck-throws-again = { $player } nemá ťah a hádže znova.
event-stuck-loses-throw = { $player } nemá ťah a hod prepadá.
event-stuck-misses-turn = { $player } nemá ťah a vynecháva.
event-ranked = O poradí rozhoduje skóre.
event-wins = { $player } vyhráva.
event-loses = { $player } prehráva.
event-finishes = { $player } končí na { $place }. mieste.
event-draw = Hra sa končí remízou.

## A question that had no possible answer

unasked = { $verb ->
    [place] { $player } nemá kam nasadiť figúrku.
    [move] { $player } nemôže zahrať ťah navyše.
    [remove] { $player } nemôže odobrať žiadnu figúrku.
   *[choose] { $player } si nemá z čoho vybrať.
}
unasked-no-piece = { $verb ->
    [place] { $player } už nemá čo nasadiť.
    [remove] { $player } nemá čo odobrať.
   *[move] { $player } nemá čím zahrať ťah navyše.
}
unasked-occupied = { $verb ->
    [place] { $player } nemôže nasadiť figúrku, lebo na { $cell } stojí { $piece }.
    [move] { $player } nemôže zahrať ťah navyše, lebo na { $cell } stojí { $piece }.
   *[choose] { $player } si nemá z čoho vybrať, lebo na { $cell } stojí { $piece }.
}
unasked-forbidden = { $verb ->
    [place] { $player } nemôže nasadiť figúrku, lebo to zakazuje { $paragraph }.
    [move] { $player } nemôže zahrať ťah navyše, lebo to zakazuje { $paragraph }.
    [remove] { $player } nemôže odobrať figúrku, lebo to zakazuje { $paragraph }.
   *[choose] { $player } si nemá z čoho vybrať, lebo to zakazuje { $paragraph }.
}

## The reasons of a hint

hint-one-reason = Tento ťah { $reason }.
hint-two-reasons = Tento ťah { $first } a { $second }.
hint-wins-now = hneď vyhráva
hint-wins = vyhráva do { $turns } ťahov
hint-loses-now = je dobrý ako každý iný, lebo súper môže hneď vyhrať
hint-loses = vzdoruje najdlhšie, ale súper môže vyhrať do { $turns } ťahov
hint-stops = zabráni výhre súpera ({ $player })
hint-captures = { $count ->
    [one] vyradí figúrku „{ $piece }“
    [few] vyradí { $count } figúrky
   *[other] vyradí { $count } figúrok
}
hint-converts = { $count ->
    [one] získa súperovu figúrku
    [few] získa od súpera { $count } figúrky
   *[other] získa od súpera { $count } figúrok
}
hint-holds-down = zablokuje figúrku „{ $piece }“
hint-escapes = dostane figúrku „{ $kind }“ do bezpečia
hint-promotes = získa figúrku „{ $kind }“
hint-recruits = privedie do hry figúrku „{ $kind }“
hint-plays-again = dovolí hrať znova

## Beside a board

board-place = [{ $place }. miesto]
board-dice = Kocky:
board-dice-played = (zahrané: { $dice })
board-stacks = Veže, zhora nadol:
board-named-face = { $name } (na kocke namiesto { $face })

