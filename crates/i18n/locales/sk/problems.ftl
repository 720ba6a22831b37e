## The headline of each diagnostic code. Players read these too, so they quote no key and no word of the law.

headline-missing-file = Hra alebo domáce pravidlo sa nenašli.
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
headline-law-too-large = Veta alebo celý zákon sú pridlhé či príliš zložité.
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
problem-later-format = Súbor „{ $file }“ otvorí až novšia verzia programu Pravidla.
problem-not-rules = Súbor „{ $file }“ je uložená hra, nie pravidlá.
problem-not-saved-game = Súbor „{ $file }“ nie je uložená hra.
problem-damaged-save = Uložená hra „{ $file }“ je poškodená a nedá sa otvoriť.
problem-cut-off-save = Uloženej hre „{ $file }“ chýba koniec. Treba ju znova skopírovať alebo stiahnuť.
problem-illegal-save = Uložená hra „{ $file }“ sa nedá otvoriť: jej { $number }. ťah pravidlá nedovoľujú.
problem-illegal-save-by = Uložená hra „{ $file }“ sa nedá otvoriť: jej { $number }. ťah pravidlá nedovoľujú ({ $paragraphs }).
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
