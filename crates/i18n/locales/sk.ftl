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


## Numbers in a report
## A rule file gives a name in one form only, so every name stays in the nominative.

report-language = sk
report-decimal-separator = ,
report-thousands-separator = { "\u00A0" }
report-percent = { $number }{ "\u00A0" }%
report-interval = ({ $low }–{ $high })
report-interval-from-negative = ({ $low } až { $high })

## What a playtest played, and how to read it

report-title = Skúšobné hry: { $games }
report-plain-games = Základné hry
report-played = { $label }: počet hier { $games }, --seed { $seed }, hráči { $seats }
report-played-at-random =
    { $count ->
        [one] { $games } hra, v ktorej všetci ťahajú náhodne.
        [few] { $games } hry, v ktorých všetci ťahajú náhodne.
       *[other] { $games } hier, v ktorých všetci ťahajú náhodne.
    }
report-played-by =
    { $count ->
        [one] { $games } hra. Kto hrá: { $bots }.
        [few] { $games } hry. Kto hrá: { $bots }.
       *[other] { $games } hier. Kto hrá: { $bots }.
    }
report-house-rules =
    { $count ->
        [one] Domáce pravidlo: { $titles }
       *[other] Domáce pravidlá: { $titles }
    }
report-bot =
    { $name ->
        [random] náhodný robot
        [quick] rýchly robot
        [easy] slabý robot
        [normal] stredný robot
        [strong] silný robot
       *[other] { $name }
    }
report-interrupted = Prerušené. Dohrané hry: { $games } z { $planned }.
report-capped-warning = Hry zastavené na limite akcií ({ $cap }): { $capped } z { $games }. Rátajú sa tak, ako vtedy stáli, takže skutočné dĺžky sú väčšie.
report-note-intervals = V zátvorkách sú 95 % intervaly spoľahlivosti. Náhodu označí za skutočný rozdiel najviac jedna správa z 20.
report-note-pairs = Varianty sa porovnávajú hru po hre, takže rozdiel môže byť skutočný, aj keď sa intervaly prekrývajú.
report-note-no-sample = Ako často sa uplatnili paragrafy, sa nezisťovalo.
report-note-sample = Uplatnenie paragrafov sa zisťovalo na vzorke hier ({ $sample }).
report-hint-sample = Viac ich zaráta --sample N.
report-hint-compare = Čo domáce pravidlá menia, ukáže `sim HRA --vs HRA --with …`.
report-hint-skill = Ako často vyhráva lepší hráč, ukáže --skill.

## The table of a playtest

report-section-turns = Dĺžka v ťahoch
report-section-throws = Dĺžka v hodoch
report-section-results = Výsledky
report-section-places = Ďalšie miesta
report-section-choices = Rozhodovanie
report-section-measure = Veličina: { $measure }
report-section-paragraph-times = Počet uplatnení za hru
report-section-paragraph-games = Podiel hier s uplatnením
report-row-mean = priemer
report-row-median = medián
report-row-p90 = 9 z 10 hier do
report-row-p99 = 99 zo 100 hier do
report-row-max = najviac
report-row-wins = vyhráva { $player }
report-row-draws = remízy
report-row-capped = zastavené na limite
report-row-place = { $player }, { $place }. miesto
report-row-real-choices = skutočné voľby za hru
report-row-real-choice-share = nevynútené ťahy
report-row-reaching = hry s aspoň { $level }

## The charts of a playtest

report-chart-turns = Hry podľa počtu ťahov
report-chart-mean-turns = Priemerná dĺžka v ťahoch
report-chart-wins = Kto vyhráva
report-chart-measure = Hry podľa veličiny „{ $measure }“
report-bar-draw = remíza
report-bar-capped = zastavené

## The verdicts of a playtest

report-against = { $variant } oproti { $first }
report-noise = Podľa týchto hier môže ísť len o náhodu: { $metrics }.
report-metric-turns = dĺžka v ťahoch
report-metric-throws = dĺžka v hodoch
report-metric-real-choices = nevynútené ťahy
report-metric-draws = remízy
report-metric-capped = zastavené hry
report-metric-wins = výhry ({ $player })
report-real-turns =
    { $way ->
        [up] Skutočný rozdiel: hry sú v ťahoch o { $change } dlhšie, { $is } oproti { $was }.
       *[down] Skutočný rozdiel: hry sú v ťahoch o { $change } kratšie, { $is } oproti { $was }.
    }
report-real-throws =
    { $way ->
        [up] Skutočný rozdiel: hry sú v hodoch o { $change } dlhšie, { $is } oproti { $was }.
       *[down] Skutočný rozdiel: hry sú v hodoch o { $change } kratšie, { $is } oproti { $was }.
    }
report-real-choices =
    { $way ->
        [up] Skutočný rozdiel: hráč má častejšie na výber, { $is } oproti { $was }.
       *[down] Skutočný rozdiel: hráč má zriedkavejšie na výber, { $is } oproti { $was }.
    }
report-real-draws =
    { $way ->
        [up] Skutočný rozdiel: remízy sú častejšie, { $is } oproti { $was }.
       *[down] Skutočný rozdiel: remízy sú zriedkavejšie, { $is } oproti { $was }.
    }
report-real-capped =
    { $way ->
        [up] Skutočný rozdiel: zastavené hry sú častejšie, { $is } oproti { $was }.
       *[down] Skutočný rozdiel: zastavené hry sú zriedkavejšie, { $is } oproti { $was }.
    }
report-real-wins =
    { $way ->
        [up] Skutočný rozdiel: { $subject } vyhráva častejšie, { $is } oproti { $was }.
       *[down] Skutočný rozdiel: { $subject } vyhráva zriedkavejšie, { $is } oproti { $was }.
    }
report-real-measure =
    { $way ->
        [up] Skutočný rozdiel: veličina „{ $subject }“ je v priemere vyššia, { $is } oproti { $was }.
       *[down] Skutočný rozdiel: veličina „{ $subject }“ je v priemere nižšia, { $is } oproti { $was }.
    }
report-seats = Vyhrávajú všetci rovnako?
report-seats-unequal = Nie. Rozdiel je skutočný: { $most } { $high }, { $least } { $low }.
report-seats-may-be-equal = Možno áno. Aj najväčší rozdiel môže byť náhoda: { $most } { $high }, { $least } { $low }.

## The summary of a playtest, for a player

report-summary-no-games = Zatiaľ sa neodohrala žiadna hra.
report-summary-length =
    Hra trvá približne { $turns } { $count ->
        [one] ťah
        [few] ťahy
        [many] ťahu
       *[other] ťahov
    }.
report-summary-same-length =
    Po { $games } { $played ->
        [one] hre
       *[other] hrách
    } sa rozdiel v dĺžke neukázal: hra trvá približne { $turns } { $count ->
        [one] ťah
        [few] ťahy
        [many] ťahu
       *[other] ťahov
    }.
report-summary-turns =
    { $way ->
        [up] So zmenou je hra dlhšia: trvá približne { $is } { $count ->
            [one] ťah
            [few] ťahy
            [many] ťahu
           *[other] ťahov
        } namiesto { $was }.
       *[down] So zmenou je hra kratšia: trvá približne { $is } { $count ->
            [one] ťah
            [few] ťahy
            [many] ťahu
           *[other] ťahov
        } namiesto { $was }.
    }
report-summary-throws =
    { $way ->
        [up] So zmenou je hra dlhšia: trvá približne { $is } { $count ->
            [one] hod
            [few] hody
            [many] hodu
           *[other] hodov
        } namiesto { $was }.
       *[down] So zmenou je hra kratšia: trvá približne { $is } { $count ->
            [one] hod
            [few] hody
            [many] hodu
           *[other] hodov
        } namiesto { $was }.
    }
report-summary-turns-only =
    { $way ->
        [up] So zmenou má hra viac ťahov, približne { $is } namiesto { $was }, no v počte hodov sa rozdiel neukázal.
       *[down] So zmenou má hra menej ťahov, približne { $is } namiesto { $was }, no v počte hodov sa rozdiel neukázal.
    }
report-summary-length-only =
    { $way ->
        [up] So zmenou je hra dlhšia.
       *[down] So zmenou je hra kratšia.
    }
report-summary-length-unknown = Dĺžka sa nedá porovnať, lebo veľa hier sa neskončilo.
report-summary-endless = Veľa hier sa nekončí: { $share } z nich trvalo tak dlho, že ich bolo treba zastaviť.
report-summary-endless-with-change = So zmenou sa veľa hier nekončí: { $share } z nich trvalo tak dlho, že ich bolo treba zastaviť.
report-summary-endless-change =
    { $way ->
        [up] Viac hier sa nekončí: zastaviť bolo treba { $is } z nich namiesto { $was }.
       *[down] Viac hier sa dohrá do konca: zastaviť bolo treba { $is } z nich namiesto { $was }.
    }
report-summary-first-player = prvý hráč ({ $players })
report-summary-team = tím { $players }
report-summary-advantage = Šance nie sú rovnaké: { $side } má výhodu a vyhráva { $share } hier.
report-summary-no-advantage =
    { $rules ->
        [changed] So zmenou sa hra zdá spravodlivá: po { $games } { $count ->
            [one] hre
           *[other] hrách
        } nemá nikto zjavnú výhodu.
       *[only] Hra sa zdá spravodlivá: po { $games } { $count ->
            [one] hre
           *[other] hrách
        } nemá nikto zjavnú výhodu.
    }
report-summary-no-winner =
    { $rules ->
        [changed] So zmenou nemala žiadna hra víťaza.
       *[only] Žiadna hra nemala víťaza.
    }
report-summary-wins-alone =
    { $rules ->
        [changed] So zmenou sa výhrou končí { $share } hier.
       *[only] Výhrou sa končí { $share } hier.
    }
report-summary-fairer = Hra je spravodlivejšia: { $side } vyhráva { $is } hier namiesto { $was }.
report-summary-less-fair = Hra je menej spravodlivá: { $side } vyhráva { $is } hier namiesto { $was }.
report-summary-other-chances = Šance sa menia: { $side } vyhráva { $is } hier namiesto { $was }.
report-summary-as-fair =
    Hra sa zdá rovnako spravodlivá ako predtým: po { $games } { $count ->
        [one] hre
       *[other] hrách
    } nemá nikto zjavnú výhodu.
report-summary-same-chances =
    Po { $games } { $count ->
        [one] hre
       *[other] hrách
    } sa neukázal rozdiel v tom, kto vyhráva.

## What a skill test played, and how to read it

skill-title = Šťastie, alebo rozmýšľanie?
skill-played = Um: lepší hráč je { $skilled } a hrá postupne za každú stranu, za ostatné hrá { $weaker }. V časti „Dobrí hráči“ hrá { $skilled } za všetkých. Počet hier v každom obsadení: { $games }.
skill-played-alone = Um: lepší hráč je { $skilled }, slabší je { $weaker }. Každý hrá sám (počet hier: { $games }).
skill-cap = Limit akcií: { $cap }.
skill-interrupted = Prerušené. Dohrané hry v každom obsadení: { $games } z { $planned }.
skill-capped-alone = Hry oboch hráčov zastavené na limite: { $capped } z { $games }. Nerátajú sa ako výhry.
skill-capped-matches = Hry lepšieho hráča, ktoré boli na limite nerozhodnuté: { $capped } z { $games }. V prínose umu sa rátajú ako remízy.
skill-capped-play = Hry dobrých hráčov zastavené na limite: { $capped } z { $games }. Skutočné dĺžky sú teda väčšie.
skill-note-reward = Prínos umu je 0{ "\u00A0" }%, ak lepší hráč vyhráva tak často, ako by vyhrával len šťastím, a 100{ "\u00A0" }%, ak vyhráva vždy. S inými botmi môžu čísla vyjsť inak.
skill-note-alone = V hre bez súpera sa za šťastie berie to, ako často vyhráva slabší hráč.
skill-note-sides = Varianty majú rôzny počet strán, preto porovnávajte prínos umu, a nie výhry.

## The table and the charts of a skill test

skill-section-matches = Lepší hráč
skill-section-turns = Dobrí hráči: dĺžka v ťahoch
skill-section-results = Dobrí hráči: výsledky
skill-row-wins = vyhráva
skill-row-losses = prehráva
skill-row-draws = remizuje
skill-row-decided-wins = výhry z rozhodnutých
skill-row-luck = len šťastím by vyhral
skill-row-reward = prínos umu
skill-chart-decided-wins = Výhry lepšieho hráča z rozhodnutých hier
skill-chart-turns = Dobrí hráči: hry podľa počtu ťahov
skill-chart-wins = Dobrí hráči: kto vyhráva
skill-bar-skill = s umom
skill-bar-luck = len šťastím

## The verdicts of a skill test

skill-pays = Oplatí sa rozmýšľať?
skill-pays-yes = Áno.
skill-pays-no = Nie, tento bot je horší než šťastie.
skill-pays-unproven = Tieto hry to nepreukázali.
skill-weaker-always-wins = Z týchto hier sa to nedá povedať: slabší hráč vyhráva každú.
skill-none-decided = Z týchto hier sa to nedá povedať: žiadna nemala jediného víťaza.
skill-wins = Lepší hráč vyhráva { $wins } hier, len šťastím by vyhral { $luck }.
skill-wins-of-decided = Lepší hráč vyhráva { $wins } rozhodnutých hier, len šťastím by vyhral { $luck }.
skill-luck-or-thought = Viac šťastia, alebo viac rozmýšľania?
skill-more-thought = Viac rozmýšľania: v { $variant } záleží na ume viac než v { $first }.
skill-more-luck = Viac šťastia: v { $variant } záleží na ume menej než v { $first }.
skill-fewer-draws = Menej remíz: najmä preto v { $variant } záleží na ume viac než v { $first }.
skill-more-draws = Viac remíz: najmä preto v { $variant } záleží na ume menej než v { $first }.
skill-cannot-tell = Z týchto hier sa nedá povedať, či { $variant } odmeňuje um viac alebo menej než { $first }.
skill-noise =
    { $reader ->
        [player] Rozdiel môže byť náhoda.
       *[terminal] Rozdiel môže byť náhoda; viac hier zahrá --skill-games.
    }
skill-too-easy = Lepší hráč vyhráva v oboch takmer všetky hry.
skill-opponent-too-weak =
    { $reader ->
        [player] Lepší hráč vyhráva v oboch takmer všetky hry, takže tento súper je príliš slabý.
       *[terminal] Lepší hráč vyhráva v oboch takmer všetky hry, takže tento súper je príliš slabý. Silnejšieho určí --opponent BOT.
    }
skill-too-many-capped =
    { $reader ->
        [player] Priveľa hier sa zastavilo na limite.
       *[terminal] Priveľa hier sa zastavilo na limite; zvýši ho --cap.
    }
skill-no-better-player =
    { $reader ->
        [player] Tento robot nie je ani v jednom lepší než šťastie.
       *[terminal] Tento bot nie je ani v jednom lepší než šťastie; silnejšieho určí --skill=BOT.
    }
skill-rewards = Prínos umu je { $is } oproti { $was }.
skill-against = Dobrí hráči: { $variant } oproti { $first }
skill-lengths-capped = Dĺžky sa nedajú porovnať, lebo priveľa hier sa zastavilo na limite.
skill-seats = Vyhrávajú dobrí hráči všetci rovnako?

## The booklet: what stands around the rules

booklet-language = sk
booklet-based-on = Vychádza z hry { $games }.
booklet-set-up = Príprava hry
booklet-cannot-begin = Hra sa nedá začať: { $reason }
booklet-cannot-begin-plain = S týmito pravidlami sa hra nedá začať.
booklet-players = Poradie hráčov: { $players }.
booklet-pieces-of-each = Každá farba má: { $pieces }.
booklet-dice =
    { $count ->
        [one] Jedna kocka s číslami { $faces }.
        [few] { $count } kocky, každá s číslami { $faces }.
       *[other] { $count } kociek, každá s číslami { $faces }.
    }
booklet-house-rules = Domáce pravidlá
booklet-column-house-rule = Domáce pravidlo
booklet-column-see = Pozri
booklet-column-effect = Čo mení
booklet-house-rules-prevail = Kde sa domáce pravidlo líši od voľby alebo od pravidla hry, platí domáce pravidlo.
booklet-options = Voľby
booklet-column-option = Voľba
booklet-column-value = Hodnota
booklet-column-meaning = Význam
booklet-unusual-value = { $value } (zvyčajne { $default })
booklet-credits = Pôvod hry
booklet-sheet = Hrací plán

## The booklet: how the pieces move

booklet-movements = Ako chodia figúrky
booklet-key-throws = Číslo je hod, ktorým sa figúrka na políčko dostane.
booklet-key-moves = Bodka je políčko, na ktoré figúrka smie ísť.
booklet-key-holds = Rámček označuje, kde smie zajať súpera.
booklet-key-captures = Rámček označuje, kde smie vyradiť súpera.
booklet-key-signs = @ figúrka, o smie sem ísť, x smie tu vyradiť, * oboje, # súper, X súper, ktorého smie vyradiť
booklet-route = Cesta ({ $colour })
booklet-movement-among-others = { $kind }, medzi inými figúrkami
booklet-movement-from = { $kind }, z políčka { $cell }
booklet-movement-after-throw = { $movement }, po hode { $throw }
booklet-enters-on = Nasadzuje sa na { $cells }.
booklet-goes-to = Ide na { $cells }.
booklet-holds-on = Súpera zajme na { $cells }.
booklet-captures-on = Vyraďuje na { $cells }.

## The booklet: how the pieces move, where cells are named in words and so cannot follow a preposition

booklet-route-plain =
    { $count ->
        [one] Má { $count } políčko: { $first }.
        [few] Má { $count } políčka. Začiatok: { $first }. Koniec: { $last }.
       *[other] Má { $count } políčok. Začiatok: { $first }. Koniec: { $last }.
    }
booklet-starts-from-plain = Kde stojí: { $cell }.
booklet-enters-on-plain = Kam sa nasadzuje: { $cells }.
booklet-goes-to-plain = Kam ide: { $cells }.
booklet-holds-on-plain = Kde zajme súpera: { $cells }.
booklet-captures-on-plain = Kde vyraďuje: { $cells }.
booklet-cell-by-throw = { $cell } po hode { $throws }

## The booklet: paragraphs and their examples

booklet-rules = Pravidlá
booklet-paragraph-name = { "" }
booklet-origin = domáce pravidlo: { $titles }
booklet-ruling = Výklad
booklet-switched-off = vypnuté
booklet-examples-not-shown = Vynechané príklady: { $reasons }.
booklet-examples-overturned = zrušené pravidlami { $title }
booklet-examples-failing = neplatné
booklet-examples-for-others = pre iné voľby alebo domáce pravidlá
booklet-allowed = Dovolené: { $actions }.
booklet-only = Dovolené je len: { $actions }.
booklet-not-allowed = Zakázané: { $actions }.
booklet-action-throw = hod { $throw }
booklet-action-place = { $kind } na { $cell }
booklet-action-remove = odobrať { $cell }
booklet-action-choose = vybrať { $choice }
booklet-action-pass = vynechať

## The headline of each diagnostic code. Players read these too, so they quote no key and no word of the law.

headline-missing-file = Hru alebo domáce pravidlo sa nepodarilo nájsť.
headline-bad-encoding = Súbor nie je obyčajný text.
headline-file-too-large = Pravidlá sú priveľké alebo príliš hlboko vnorené.
headline-yaml-syntax = V súbore je nesprávna interpunkcia alebo odsadenie.
headline-unknown-format = Súbor je vo formáte, ktorý táto verzia nevie prečítať.
headline-unknown-key = Niektorý kľúč na svoje miesto nepatrí.
headline-duplicate-key = Ten istý kľúč je uvedený dvakrát.
headline-missing-key = Chýba povinný kľúč.
headline-misplaced-key = Niektorý kľúč patrí do iného druhu súboru.
headline-missing-value = Za kľúčom chýba hodnota.
headline-wrong-shape = Hodnota má nesprávny tvar, napríklad zoznam namiesto textu.
headline-wrong-kind-of-file = Súbor je iného druhu, než aký tu treba.
headline-circular-extends = Hry vychádzajú jedna z druhej dookola.
headline-circular-order = Poradie paragrafov si odporuje.
headline-duplicate-id = Dva paragrafy majú rovnaké číslo.
headline-duplicate-overlay = To isté domáce pravidlo je zadané dvakrát.
headline-unfit-overlay = Domáce pravidlo sa k tejto hre nehodí.
headline-contradiction = Dve zmeny pravidiel si odporujú.
headline-law-syntax = Veta zákona je nesprávne zostavená.
headline-law-too-large = Zákon je pridlhý, alebo je niektorá jeho veta príliš zložitá.
headline-unknown-name = Pravidlá používajú názov, ktorý nie je nikde zavedený.
headline-unknown-paragraph = Pravidlá sa odvolávajú na paragraf, ktorý neexistuje.
headline-duplicate-name = Dve veci majú rovnaký názov.
headline-bad-name = Niektoré slovo sa nedá použiť ako názov.
headline-wrong-type = Výraz označuje iný druh veci, než aký na jeho mieste treba.
headline-out-of-place = Niektoré slovo nemá v danej chvíli ťahu význam.
headline-circular-definition = Definícia alebo zóna sa odvoláva sama na seba.
headline-missing-equipment = Zákon potrebuje niečo, čo vo výbave hry nie je.
headline-nothing-to-waive = Výnimka sa týka paragrafu, ktorý nič nezakazuje ani neuprednostňuje.
headline-bad-placeholder = Zástupný výraz v texte je nesprávne zapísaný.
headline-bad-option = Nastavenie nie je úplne alebo správne opísané.
headline-bad-setting = Hra také nastavenie nemá, alebo preň nepozná takú hodnotu.
headline-unmet-requirement = Nastavenia nespĺňajú podmienku pravidiel.
headline-bad-equipment = Plán, figúrky alebo kocky sa nedajú pripraviť tak, ako sú opísané.
headline-off-the-board = Pravidlá spomínajú políčko, ktoré na pláne nie je.
headline-broken-route = Trasa sa nedá prejsť tak, ako je zapísaná.
headline-game-too-large = Hra má viac políčok, figúrok alebo názvov, než je dovolené.
headline-not-playable = Súbor je len základom pre iné hry a sám sa hrať nedá.
headline-bad-position = Pozícia sa nedá prečítať.
headline-bad-action = Ťah sa nedá prečítať.
headline-illegal-action = Pravidlá tu tento ťah nedovoľujú.
headline-bad-saved-game = Uložená hra je poškodená.
headline-unused = Niečo je zavedené, ale na hru to nemá vplyv.
headline-never-holds = Podmienka, okamih alebo ťah nemôžu nikdy nastať.
headline-immobile-piece = S niektorým druhom figúrok sa nikdy nedá nič urobiť.
headline-cannot-end = Žiadna veta zákona nemôže hru ukončiť.
headline-target-holds-mover = Zákon sa pýta, čo stojí na cieľovom políčku, až keď tam figúrka došla.
headline-hits-mover = Účinok zasiahne figúrku, ktorá ťahala, a nie tú, na ktorú stúpila.
headline-no-effect = Veta, účinok alebo časť podmienky nič nemenia.
headline-misleading-grouping = Slová sa spájajú inak, než sa pri čítaní zdá.
headline-reversed-move = Po nízkom hode vychádza záporná dĺžka ťahu.
headline-partial-look-ahead = Otázka, či sa dá ťahať, vynecháva vetu, od ktorej závisí odpoveď.
headline-text-contradicts-law = Text paragrafu hovorí niečo iné než jeho zákon.
headline-unruled-pile = Figúrka sa dostane na inú, hoci hra na to nemá pravidlo.
headline-unruled-landing = Žiadny paragraf nehovorí, čo sa stane, keď figúrka stúpi na súperovu.
headline-unordered-prefer = Dve domáce pravidlá uprednostňujú niektoré ťahy a nie je určené, ktoré platí skôr.
headline-inherited-conflict = Zdedený paragraf pôsobí proti novému.
headline-stale-text = Zákon paragrafu sa zmenil, ale jeho text nie.
headline-no-example = Paragraf má zákon, ale žiadny príklad, ktorý by ho overil.
headline-missing-translation = Textu chýba preklad do jazyka, ktorý iné texty v súbore majú.
headline-bad-acceptance = Paragraf prijíma nález, ktorý sa prijať nedá, alebo neuvádza dôvod.
headline-stale-acceptance = Paragraf prijíma nález, ktorý kontrola nehlási.
headline-never-ends = Môže nastať pozícia, z ktorej sa hra nikdy neskončí.
headline-idle-clause = Veta zákona sa neuplatní v hre ani v príklade.
headline-one-sided = Veta zákona sa uplatní len pre jednu stranu, hoci druhá má rovnaké figúrky.
headline-skipped-number = Koniec hry čaká na presné číslo, ktoré sa dá preskočiť.
headline-lost-throw = Hráč sa nedostane k hodu, na ktorý má nárok.
headline-endless-turn = Keď sa veta zákona raz uplatní, ďalší hráč sa takmer nedostane na rad.
headline-instant-end = Hra sa skončí hneď alebo prvým ťahom hráča.
headline-late-end = Koniec hry sa zisťuje v nesprávnej chvíli, a tak príde o ťah neskôr.
headline-stuck = Hráč nemá žiadny ťah a nijaký paragraf nehovorí, čo sa má stať.
headline-endless-effects = Účinky pravidiel sa navzájom spúšťajú donekonečna.
headline-too-much-work = Vyhodnotenie pravidiel dá viac práce, než je dovolené.
headline-ambiguous-action = Ten istý ťah je dovolený dvakrát, zakaždým s iným účinkom.
headline-broken-always = Neplatí niečo, čo má podľa pravidiel platiť vždy.
headline-out-of-range = Číslo je mimo dovoleného rozsahu.
headline-bad-example = Príklad sa nedá prečítať.
headline-failed-example = Zákon nerobí to, čo hovorí príklad.
headline-needless-overturn = Paragraf je označený ako prekonaný, hoci všetky jeho príklady stále platia.
headline-untested-clause = Vypnutie vety zákona si nevšimne žiadny príklad.

## Problems as players are told of them. $file is the title of the file that has the problem, or else its name.

problem-error = chyba: { $message }
problem-warning = upozornenie: { $message }
problem-conflict-because = Domáce pravidlá „{ $one }“ a „{ $other }“ sa nedajú hrať spolu: { $reason }.
problem-same-paragraph = Domáce pravidlá „{ $one }“ a „{ $other }“ sa nedajú hrať spolu: obe menia { $paragraph }.
problem-same-setting = Domáce pravidlá „{ $one }“ a „{ $other }“ sa nedajú hrať spolu: každé určuje tú istú vec inak.
problem-same-name = Domáce pravidlá „{ $one }“ a „{ $other }“ sa nedajú hrať spolu: obe používajú rovnaký názov alebo číslo, každé na niečo iné.
problem-circular-order = Domáce pravidlá „{ $one }“ a „{ $other }“ sa nedajú hrať spolu: každé sa má uplatniť skôr než to druhé.
problem-in-rules = V pravidlách „{ $file }“ je chyba.
problem-in-file = V súbore „{ $file }“ je chyba.
problem-unfit = Domáce pravidlo „{ $rule }“ sa nehodí k hre „{ $game }“.
problem-unfit-because = Domáce pravidlo „{ $rule }“ sa nehodí k hre „{ $game }“: { $reason }.
problem-requirement =
    { $kind ->
        [overlay] Domáce pravidlo „{ $title }“ sa s týmito nastaveniami hrať nedá.
       *[game] Hra „{ $title }“ sa s týmito nastaveniami hrať nedá.
    }
problem-requirement-because =
    { $kind ->
        [overlay] Domáce pravidlo „{ $title }“ sa s týmito nastaveniami hrať nedá: { $reason }.
       *[game] Hra „{ $title }“ sa s týmito nastaveniami hrať nedá: { $reason }.
    }
problem-equipment =
    { $kind ->
        [overlay] S domácim pravidlom „{ $title }“ a týmito nastaveniami sa hra nedá pripraviť.
       *[game] Hra „{ $title }“ sa s týmito nastaveniami nedá pripraviť.
    }
problem-missing-cell =
    { $kind ->
        [overlay] Domáce pravidlo „{ $title }“ potrebuje políčko { $cell }, ktoré pri týchto nastaveniach na pláne nie je.
       *[game] Hra „{ $title }“ potrebuje políčko { $cell }, ktoré pri týchto nastaveniach na pláne nie je.
    }
problem-changed-options = Zmenené nastavenia: { $settings }.
problem-setting = „{ $option }“ ({ $value })
problem-value-yes = áno
problem-value-no = nie
problem-option-range = Nastavenie „{ $option }“ musí byť celé číslo od { $min } do { $max }.
problem-option-values = Nastavenie „{ $option }“ môže mať len tieto hodnoty: { $values }.
problem-unknown-option = Je zvolené nastavenie, ktoré hra „{ $game }“ s týmito domácimi pravidlami nemá.
problem-missing-file = Pravidlá „{ $name }“ sa nenašli.
problem-unreadable-file = Súbor s pravidlami „{ $name }“ sa nedá prečítať.
problem-later-format = Na otvorenie súboru „{ $file }“ treba novšiu verziu programu Pravidla.
problem-not-rules = Súbor „{ $file }“ je uložená hra, nie pravidlá.
problem-not-saved-game = Súbor „{ $file }“ nie je uložená hra.
problem-damaged-save = Uložená hra „{ $file }“ je poškodená a nedá sa otvoriť.
problem-cut-off-save = Uloženej hre „{ $file }“ chýba koniec. Treba ju znova skopírovať alebo stiahnuť.
problem-illegal-save = Uložená hra „{ $file }“ sa nedá otvoriť: jej { $number }. ťah odporuje pravidlám.
problem-illegal-save-by = Uložená hra „{ $file }“ sa nedá otvoriť: jej { $number }. ťah odporuje pravidlám ({ $paragraphs }).
problem-runtime = V hre „{ $game }“ sa pre chybu v pravidlách nedá pokračovať.
problem-runtime-in = V hre „{ $game }“ sa pre chybu v { $paragraphs } nedá pokračovať.

## Typed actions and positions that cannot be read. $player and $kind are names from the rule file.

notation-no-piece = hráč na ťahu nemá figúrku, ktorá by mohla zahrať `{ $action }`
notation-ambiguous = `{ $action }` nie je jednoznačné: môže to byť { $choices }
notation-either = { $one } alebo { $other }
notation-unknown-letter = žiadna figúrka nemá písmeno `{ $letter }`
notation-impossible = táto pozícia nemôže nastať: { $reason }

## The totals of `check` and `test`.

check-ok = v poriadku
check-both = { $errors } a { $warnings }
check-failed = výsledok kontroly: { $found }; o kóde v zátvorkách povie viac `pravidla explain KÓD`
check-errors =
    { $count ->
        [one] { $count } chyba
        [few] { $count } chyby
       *[other] { $count } chýb
    }
check-warnings =
    { $count ->
        [one] { $count } upozornenie
        [few] { $count } upozornenia
       *[other] { $count } upozornení
    }
test-count-passed =
    { $count ->
        [one] { $count } prešiel
        [few] { $count } prešli
       *[other] { $count } prešlo
    }
test-count-failed =
    { $count ->
        [one] { $count } zlyhal
        [few] { $count } zlyhali
       *[other] { $count } zlyhalo
    }
test-count-overturned =
    { $count ->
        [one] { $count } prekonaný
        [few] { $count } prekonané
       *[other] { $count } prekonaných
    }
test-count-set-aside =
    { $count ->
        [one] { $count } vynechaný
        [few] { $count } vynechané
       *[other] { $count } vynechaných
    }
test-examples =
    { $count ->
        [one] príklad { $numbers }
       *[other] príklady { $numbers }
    }
test-coverage =
    { $all ->
        [one] { $name }: pokrytie { $percent } % ({ $noticed } z { $all } vety)
       *[other] { $name }: pokrytie { $percent } % ({ $noticed } z { $all } viet)
    }
test-no-examples = žiadne príklady
test-no-clause = { $name }: niet vety, ktorá by sa dala vypnúť
test-failed = zlyhanie
test-overturned = prekonané súborom { $file }
test-set-aside = vynechané ({ $reason })
test-not-passed = testom neprešli: { $files }

## `moves`, `why` and `replay`.

moves-unreadable = ťah { $number }: { $message }
moves-illegal = { $number }. ťah, `{ $action }`, nie je dovolený
moves-legal = Dovolené:
moves-position = Pozícia: { $position }
moves-nothing-to-ask = chýba ťah, ktorý treba vysvetliť

## Files. $kind is the name of Rust's `ErrorKind`, and $english is the system's own message.

file-reason =
    { $kind ->
        [NotFound] taký súbor alebo priečinok neexistuje
        [PermissionDenied] chýba oprávnenie
        [IsADirectory] je to priečinok
        [NotADirectory] časť cesty nie je priečinok
        [StorageFull] disk je plný
        [ReadOnlyFilesystem] disk je len na čítanie
        [InvalidFilename] taký názov súboru nie je dovolený
       *[other] { $english }
    }
file-unreadable-save = uložená hra `{ $file }` sa nedá prečítať: { $reason }

## `play`. $detail and $help are English, from the reader of actions.

play-greeting = { $title } (--seed { $seed }). Príkazy vypíše `pomoc`.
play-seat-person = { $player }: človek
play-seat-bot =
    { $level ->
        [random] { $player }: náhodný robot
        [quick] { $player }: rýchly robot
        [easy] { $player }: slabý robot
        [strong] { $player }: silný robot
       *[normal] { $player }: stredný robot
    }
play-prompt-choice =
    { $count ->
        [1] Enter ho zahrá
       *[other] 1-{ $count } alebo ťah
    }
play-not-in-list =
    { $count ->
        [1] V zozname je len jeden ťah.
       *[other] V zozname sú čísla od 1 po { $count }.
    }
play-endless =
    { $count ->
        [one] roboty samy zahrali { $count } ťah a hra sa neskončila
        [few] roboty samy zahrali { $count } ťahy a hra sa neskončila
       *[other] roboty samy zahrali { $count } ťahov a hra sa neskončila
    }
play-prompt-over = Enter ukončí; alebo `späť`, `ulož`
play-prompt-typed-throw = koľko padlo?
play-prompt-throw = Enter hodí
play-unknown-player = hra `{ $game }` nemá hráča `{ $player }`; jej hráči sú { $known }
play-after-mistake = stalo sa to po ťahu `{ $action }`; po oprave pravidiel sa dá pokračovať cez --from "{ $position }"
play-throws = hod { $throw }
play-log-retry = bez ťahu ({ $paragraph })
play-log-lost = prepadá ({ $paragraph })
play-log-again = znova ({ $paragraph })
play-onto = tam stojí { $piece }
play-more-moves = všetky vypíše `ťahy`, názov políčka len tie jeho.
play-no-move-there = Na { $cell } sa nezačína ani nekončí žiadny dovolený ťah.
play-seeded-dice = Hádže program: stlač Enter. So skutočnou kockou sa hrá cez --dice typed.
play-refused = Nezahrané: { $reason }.
play-rest-not-played = Nezahrané: { $rest }
play-fen = Z pozície vo FEN sa začína spustením hry s --from.
play-unknown-command = Príkaz `{ $typed }` nepoznám. Nemá to byť `{ $near }`?
play-not-understood = Nerozumiem `{ $typed }`. Príkazy vypíše `pomoc`.
play-not-a-throw = Nerozumiem `{ $typed }`. Napíš, koľko padlo: od { $first } po { $last }.
play-not-a-move = Nerozumiem `{ $typed }`. Napíš číslo zo zoznamu, ťah ako `{ $action }`, alebo `pomoc`.
play-nothing-to-undo = Niet čo vrátiť.
play-undone = Vrátené: { $action }
play-hint = Robot by zahral { $number }) { $action }.
play-why-what = Za `prečo` napíš ťah alebo jeho číslo.
play-no-paragraph = Taký paragraf tu nie je; zoznam vypíše `pravidlo`.
play-not-saved = Neuložené: { $reason }
play-help = Napíš ťah alebo jeho číslo v zozname. Názov políčka vypíše jeho ťahy.
play-help-keys = Tab doplní ťah alebo príkaz a šípka hore vyvolá predošlé riadky.

## The commands of `play`. The first word of a usage is what a player types.

play-usage-moves = ťahy
play-meaning-moves = vypíše všetky dovolené ťahy
play-usage-board = doska
play-meaning-board = znova nakreslí dosku
play-usage-undo = späť
play-meaning-undo = vráti posledný ťah
play-usage-hint = rada
play-meaning-hint = povie, čo by zahral robot
play-usage-why = prečo ŤAH
play-meaning-why = povie, čo ťah dovoľuje alebo zakazuje
play-usage-rule = pravidlo [N]
play-meaning-rule = ukáže paragraf N, alebo zoznam všetkých
play-usage-position = pozícia
play-meaning-position = vypíše pozíciu pre --from
play-usage-example = príklad [ŤAH]
play-meaning-example = vypíše ju ako príklad do súboru s pravidlami
play-usage-save = ulož [SÚBOR]
play-meaning-save = uloží hru
play-usage-quit = koniec
play-meaning-quit = uloží hru a skončí
play-usage-help = pomoc
play-meaning-help = ukáže tento zoznam

## Saving a game in `play`.

save-done = Uložené. Pokračovanie: { $command }
save-done-over = Uložené. Záznam ukáže: { $command }
save-moved = Súbor `{ $old }` zmenilo niečo iné, alebo sa doň nedá zapisovať. Hra je teraz v `{ $file }`.
save-elsewhere = Do tohto priečinka sa nedá zapisovať. Hra je v `{ $file }`.
save-lost = hru sa nedá uložiť: { $reason }. Pokračovať sa dá cez --from "{ $position }"
save-too-large = aj s pravidlami zaberá viac než { $size } MiB, ktoré uložená hra smie mať
save-unreadable = nedala by sa znova načítať: { $reason }
save-exists = `{ $file }` už existuje; zvoľ iný názov
save-no-folder = priečinok pre `{ $file }` neexistuje
save-unwritable = do `{ $file }` sa nedá zapisovať: { $reason }

## `list`.

list-broken = (má chyby; pozri `check`)
list-base = { $title } (základ pre hry)
list-overlay = { $title } (domáce pravidlo)
list-other-games = Ďalšie hry
list-overlays-for = Domáce pravidlá (--with) pre { $games }
list-local = V tomto priečinku
list-hint = Hru spustí `pravidla play HRA`, jej nastavenia ukáže `pravidla list HRA`.
list-players = Hráči (--seat): { $players }
list-no-options = Nemá žiadne nastavenia.
list-options = Nastavenia (--set)
list-range = { $min } až { $max }
list-overlays = Domáce pravidlá (--with)

## `best`.

best-throw = Zatiaľ niet čo vyberať. Na kocke padá { $throw }.
best-plays = Robot { $level } hrá { $action }.
best-score = Očakáva výsledok { $percent } %, pričom vyrovnaná hra má asi { $even } %.
best-line = Očakávané pokračovanie:

## Numbers on the command line.

number-decimal-mark = ,
number-percent = { $number }{ "\u00A0" }%

## `solve`. $count chooses the plural form, and $shown is the same number with its thousands set apart.

solve-wins =
    { $count ->
        [one] Pri najlepšej hre { $subject } vyhrá po { $shown } ťahu.
       *[other] Pri najlepšej hre { $subject } vyhrá po { $shown } ťahoch.
    }
solve-team-wins =
    { $count ->
        [one] Pri najlepšej hre { $subject } vyhrajú po { $shown } ťahu.
       *[other] Pri najlepšej hre { $subject } vyhrajú po { $shown } ťahoch.
    }
solve-loses =
    { $count ->
        [one] Pri najlepšej hre { $subject } prehrá po { $shown } ťahu.
       *[other] Pri najlepšej hre { $subject } prehrá po { $shown } ťahoch.
    }
solve-value-win =
    { $count ->
        [one] výhra po { $shown } akcii
       *[other] výhra po { $shown } akciách
    }
solve-value-loss =
    { $count ->
        [one] prehra po { $shown } akcii
       *[other] prehra po { $shown } akciách
    }
solve-longest-win =
    { $count ->
        [one] najdlhšia výhra, po { $shown } akcii: { $subject }
       *[other] najdlhšia výhra, po { $shown } akciách: { $subject }
    }
solve-too-many-sides =
    vyriešiť sa dá len hra jednej alebo dvoch strán, a táto ich má { $count }
    rada: pri viacerých závisí najlepší ťah od toho, komu sa ostatní rozhodnú pomôcť
solve-too-many-positions =
    hra je na vyriešenie priveľká: pozícií je viac než limit { $positions }
    rada: zadajte koncovku cez `--from` alebo zvýšte `--max-positions`
solve-too-much-memory =
    hra je na vyriešenie priveľká: pozície potrebujú viac pamäte než limit { $memory } MiB
    rada: zadajte koncovku cez `--from` alebo zvýšte `--max-memory`
solve-too-large-with-counts =
    hra je na vyriešenie priveľká: pred výhrou môže nastať remíza podľa počítadla, a s počítadlami hra presahuje limit pozícií ({ $positions }) alebo pamäte ({ $memory } MiB)
    rada: zadajte koncovku cez `--from` alebo zvýšte `--max-positions` a `--max-memory`
solve-no-convergence = šance sa v limite práce neustálili, lebo hry trvajú pridlho
solve-listing = Nájdené pozície: { $found }, zostáva prezrieť: { $left }
solve-valuing = Pozície na ohodnotenie: { $positions }, prechod { $pass }
solve-and = { $one } a { $other }
solve-to-throw = Hádže { $player }.
solve-to-play = Na ťahu je { $player }.
solve-endless = Pri najlepšej hre sa hra nikdy neskončí.
solve-draw = Pri najlepšej hre je to remíza.
solve-chances = Pri najlepšej hre sú šance: { $chances }.
solve-a-win = výhra
solve-a-loss = prehra
solve-neither = remíza alebo nekonečná hra
solve-line = Najlepší postup:
solve-line-throw = a potom hod
solve-line-repeats = a pozícia sa opakuje
solve-line-cut = a tak ďalej
solve-values = Kam vedú jednotlivé akcie:
solve-value-draw = remíza
solve-value-unknown = nevedno, pre remízu podľa počítadla
solve-positions = Dosiahnuteľné pozície: { $positions }
solve-omitted-counts = Tieto súčty nerátajú s remízami podľa { $counts }. Výsledok a hodnoty akcií s nimi rátajú.
solve-totals = na ťahu { $player }: vyhrané { $won }, remízové { $drawn }, prehrané { $lost }

## `train`.

train-not-cached = poznámka: výsledok sa nepodarilo uložiť, takže `--trained` sa bude učiť znova; iný priečinok určí PRAVIDLA_CACHE
train-scale = Bod je jedna výhra zo sto vyrovnaných hier medzi hráčmi, ktorí myslia na jeden ťah dopredu.
train-use = S `--trained` pri `play`, `best` alebo `sim` hrajú roboty s tým, čo sa naučili.
train-short = Bez `--short` sú čísla spoľahlivejšie.
train-played = { $title }: počet hier robota proti sebe je { $games }, z toho s víťazom { $decided }.
train-alpha-beta = Dopredu bude myslieť metódou alfa-beta.
train-expectation = Každý ťah vyskúša s mnohými hodmi.
train-random-games = Vyberať bude podľa náhodných hier, lebo naučené tu pomáha málo.
train-few-results = To je primálo výsledkov, takže nasledujúce čísla sú len odhad.
train-worth-in-units = Hodnota figúrok, ak { $unit } má hodnotu 1
train-worth = Hodnota figúrok
train-points = { $points } bodu
train-royal = závisí od nej hra
train-best-cells = najlepšie
train-worst-cells = najhoršie
train-cells = Dôležité políčka pre hráča „{ $player }“, v bodoch oproti priemernému
train-influences = Na čom ešte záleží, v bodoch za obvyklý rozdiel medzi hráčmi
train-influence-choices = viac ťahov na výber
train-influence-centre = figúrky blízko stredu
train-influence-advance = figúrky, ktoré postúpili dopredu
train-influence-route-left = dlhá cesta do cieľa
train-influence-together = figúrky, ktoré stoja pri sebe
train-influence-beside-empty = figúrky pri prázdnych políčkach
train-influence-space = viac políčok na dosah
train-influence-threats = súperove figúrky na dosah
train-influence-stacks = vlastné figúrky na sebe
train-influence-being-held = byť zablokovaný
train-influence-holding = stáť na súperovi
train-influence-exposure = stáť na dosah súperovho hodu
train-influence-pursuit = súperi vpredu na vlastnej trase
train-influence-open-lines = rady, ktoré sa ešte dajú doplniť
train-influence-near-enemy-royal = blízkosť k súperovej figúrke „{ $royal }“
train-influence-near-own-royal = blízkosť k vlastnej figúrke „{ $royal }“
train-influence-royal-freedom = bezpečné ťahy pre figúrku „{ $royal }“
train-influence-own-zone = figúrky tam, kde je vlastná zóna „{ $name }“
train-influence-enemy-zone = figúrky tam, kde je súperova zóna „{ $name }“
train-influence-variable = vyššia hodnota „{ $name }“
train-progress = Robot sa učí hru

## The page: menu and table

page-other-language = English
page-loading = Načítava sa…
page-welcome = Na stole nie je žiadna hra. Zvoľ Nová hra alebo nejakú načítaj.
page-new-game = Nová hra
page-share = Zdieľať
page-save = Uložiť
page-load = Načítať
page-close = Zavrieť
page-cancel = Zrušiť
page-board = Hracia doska. Šípkami sa presúvaš, klávesom Enter vyberáš.
page-zoom = Zväčšiť dosku
page-throw = Hodiť
page-pass = Vynechať
page-undo = Späť
page-hint = Rada
page-off = Von z dosky
page-remove = Odobrať
page-rules = Pravidlá
page-history = Priebeh
page-workbench = Dielňa
page-ruling = Výklad
page-text-language = Jazyk pravidiel
page-print = Pravidlá a doska na tlač
page-place = { $place }. miesto
page-threw = Hod: { $dice }
page-spent = { $face } (zahraná)
page-legend = Čo znamenajú značky
page-pick-cell = Vyber označené políčko.
page-pick-button = Vyber si jedno z tlačidiel hore.
page-which-action = Ktorý ťah?
page-point-at-die = Hoď ťuknutím na kocku.
page-pick-piece = Vyber figúrku.
page-pick-target = Vyber označené políčko. Pri inom sa dozvieš, prečo to nejde.
page-pick-removal = Vyber figúrku, ktorá pôjde z hry.
page-cannot-move = Táto figúrka nemá ťah. Vyber políčko a dozvieš sa prečo.
page-not-own-piece = Táto figúrka nie je tvoja.
page-not-placed-there = Túto figúrku tam postaviť nemôžeš.
page-which-piece = Ktorá figúrka?
page-what-now = Čo s ňou?
page-can-move = dá sa ňou hrať
page-can-go = sem sa dá ísť
page-thinking = Robot rozmýšľa…
page-hinted = Robot by zahral: { $action }.
page-rules-changed = Tu sa po { $count }. ťahu zmenili pravidlá.

## The page: choosing a game

page-start = Začať hru
page-reseat = Len vymeniť hráčov
page-to-games = ← Iné hry
page-choose-game-first = Najprv si vyber hru.
page-own-games = Tvoje vlastné
page-other-games = Ďalšie hry
page-earlier-games = Rozohrané hry
page-actions = { $count ->
    [one] { $count } ťah
    [few] { $count } ťahy
   *[other] { $count } ťahov
}
page-earlier-kept = Predošlú hru nájdeš pod tlačidlom Nová hra.
page-back-to-earlier = Vrátiť sa k nej
page-edited = upravená
page-edits-applied = Túto hru máš upravenú v Dielni a hrá sa s tvojimi úpravami.
page-edits-broken = Tvoje úpravy z Dielne tu nefungujú, preto sa hra začne bez nich.
page-forget-game = Odstrániť túto hru zo zoznamu
page-game-forgotten = Hra je odstránená zo zoznamu.
page-seats = Kto hrá
page-options = Nastavenia
page-house-rules = Domáce pravidlá
page-seat-person = človek
page-seat-random = náhodný robot
page-seat-quick = rýchly robot
page-seat-easy = slabý robot
page-seat-normal = stredný robot
page-seat-strong = silný robot
page-pace = Tempo ťahov
page-pace-slow = pomalé
page-pace-normal = pokojné
page-pace-fast = rýchle

## The page: own house rules

page-add-rule = Pridať domáce pravidlo
page-own-rule = Tvoje pravidlo
page-edit = Upraviť
page-pick-sentence = Vyber si vetu. Označené slová v nej potom môžeš zmeniť.
page-no-sentences = Pre túto hru hotové vety nie sú, ale pravidlo môžeš napísať ako text.
page-to-sentences = ← Iné vety
page-blank = Slovo, ktoré sa dá zmeniť
page-pick-cells = { $most ->
    [1] Vyber na doske políčko pre „{ $blank }“.
   *[other] Vyber políčka na doske.
}
page-cell-not-allowed = Toto miesto sa v pravidle použiť nedá. Vyber iné.
page-cells-missing = Najprv vyber políčka na doske.
page-cells-lost = Pravidlo „{ $title }“ vzniklo na väčšej doske. Niektoré jeho políčka na tejto nie sú, preto sa vynechajú.
page-cells-dropped = Niektoré políčka tohto pravidla na tejto doske nie sú. Ak ho teraz uložíš, príde o ne.
page-example-dropped = Tvoj pridaný príklad už neplatí, preto sa z pravidla vynechá.
page-done = Hotovo
page-rule-title = Názov pravidla, ak chceš
page-keep-rule = Uložiť pravidlo
page-as-text = Napísať ako text
page-my-rule = Moje pravidlo
page-my-rule-text = Hráč smie vynechať ťah.
page-delete = Vymazať
page-rule-deleted = Domáce pravidlo je vymazané.
page-rule-loaded = Pravidlo „{ $title }“ máš teraz medzi svojimi.
page-play-by-it = Hrať podľa neho
page-arrange = Rozostaviť figúrky
page-play-through = Hrať odtiaľto
page-arranging = Vyber figúrku a potom políčko, na ktorom má stáť.
page-cannot-arrange = Takto podľa pravidiel figúrky stáť nemôžu.
page-whose-turn = Na ťahu:
page-pick-throw = Vyber, čo padne.
page-pick-move = Vyber ťah.
page-find-example = Ukáž mi príklad
page-finding-example = Hľadám príklad…
page-no-example = V niekoľkých náhodných hrách pravidlo nič nezmenilo. Rozostav figúrky a vyskúšaj ho.
page-no-effect = Tvoje pravidlo zatiaľ nič nezmenilo.
page-with-rule = S tvojím pravidlom:
page-without-rule = Bez neho:
page-gained = Len tvoje pravidlo dovoľuje:
page-lost = Tvoje pravidlo nedovoľuje:
page-only-with-rule = Tento ťah dovoľuje len tvoje pravidlo.
page-keep-example = Pridať príklad k pravidlu
page-example-kept = ✓ Príklad je pridaný
page-shorter-or-fairer = Je hra kratšia či spravodlivejšia?
page-rule-sides = A je hra bez tvojho pravidla, B s ním.

## The page: links and files

page-share-title = Poslať túto hru
page-share-about = V odkaze je hra, jej nastavenia aj tvoje pravidlá. Na žiadny server sa nič neukladá.
page-with-position = Aj s figúrkami tak, ako teraz stoja
page-link = Odkaz
page-copy = Kopírovať
page-copied = ✓ Odkaz je skopírovaný.
page-copy-by-hand = Odkaz je označený. Skopíruj ho ako bežný text.
page-send = Poslať
page-local-link = Táto stránka je len v tvojom zariadení. Kto odkaz dostane, otvorí si jej vlastnú kópiu a vloží ho pod „Mám odkaz“.
page-have-link = Mám odkaz
page-paste-link = Sem vlož odkaz
page-open = Otvoriť
page-link-opened = Hra z odkazu je na stole.
page-file-opened = Hra zo súboru je na stole.
page-unreadable-file = Tento súbor sa nedá prečítať.
page-file-too-large = Tento súbor je na uloženú hru či pravidlá priveľký.

## The page: workbench

page-file = Súbor s pravidlami
page-completions = Návrhy
page-control-character = Riadiaci znak
page-leave-editor = Z editora odídeš klávesom Escape a potom Tab.
page-selection-deleted = Výber je vymazaný
page-download = Stiahnuť
page-revert = Vrátiť originál
page-edit-replaced = Tvoj text súboru { $path } je nahradený.
page-restore = Obnoviť
page-playtest = Otestovať úpravu
page-playtesting = Hrajú sa náhodné hry…
page-stop = Zastaviť
page-all-figures = Všetky čísla
page-old-report = Tento výsledok je starý: pravidlá alebo hra sa odvtedy zmenili.
page-old-examples = Tieto výsledky sú staré: týkajú sa predošlého textu.
page-no-edit = Zatiaľ nie je nič zmenené, toto je len originál.
page-sides = A je originál, B je tvoja úprava.
page-untried = Tento text ešte nie je vyskúšaný…
page-sound = ✓ Podľa týchto pravidiel sa hrá.
page-broken = ✕ V pravidlách je chyba. Hrá sa podľa posledných správnych.
page-misfit = Rozohraná hra sa k zmeneným pravidlám nehodí, preto pokračuje podľa starých.
page-start-anew = Začať odznova
page-show-error = Ukázať chybu
page-score = Platné príklady: { $passed } / { $all }
page-example-passed = ✓ platí
page-example-failed = ✕ neplatí
page-example-overturned = zrušený inou úpravou
page-example-aside = pre iné pravidlá
page-conflict = Súbor { $path } sa zmenil na disku, no je upravený aj tu.
page-take-disk = Vziať ten z disku
page-keep-mine = Nechať môj
page-disk-trouble = Súbor na disku sa nedá prečítať. { $trouble }

## The page: when something fails

page-no-server = Server neodpovedá. Spusti znova „pravidla serve“, hra sa nestratí.
page-no-storage = Tento prehliadač si hru nezapamätá. Pred obnovením stránky ju ulož.
page-old-browser = Tento prehliadač hry spustiť nedokáže. Otvor stránku v novšom.
page-other-tab = Táto hra pokračovala na inej karte.
page-catch-up = Pokračovať odtiaľ
page-too-slow = Trvá to pridlho, preto sa to prerušilo.
page-bug = V programe nastala chyba. Hra sa nestratila.

## The page's calls

api-stacked = { $above }, pod ním { $below }
api-malformed = Stránka a program si nerozumejú. Obnov stránku.
api-only-known-files = Stránka pozná len dodané súbory a tie, ktoré dostala.
api-bad-position = Táto pozícia alebo ťah sa k pravidlám nehodí.
api-illegal-line = Tieto pravidlá nedovoľujú ťahy, ktoré sa zahrali.
api-too-many-actions = Táto hra je pre stránku pridlhá.
api-cannot-save = Táto hra sa nedá uložiť.
api-unknown-file = Tento súbor nie je uložená hra ani súbor s pravidlami.
api-unfit-sentence = Táto veta sa k takto nastavenej hre nehodí.
api-link-damaged = Tento odkaz je poškodený alebo neúplný. Vypýtaj si ho znova.
api-link-too-large = Tento odkaz je priveľký, nedá sa otvoriť.
api-link-newer = Tento odkaz potrebuje novšiu verziu programu.
api-too-large-for-link = Tieto pravidlá sa do odkazu nezmestia. Ulož hru a pošli súbor.
