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
report-summary-advantage =
    { $rules ->
        [changed] So zmenou má výhodu { $side }, vyhráva { $share } hier.
       *[only] Šance nie sú rovnaké: { $side } má výhodu a vyhráva { $share } hier.
    }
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
