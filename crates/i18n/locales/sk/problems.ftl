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
