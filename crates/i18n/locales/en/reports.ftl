## Numbers in a report
## A count comes twice: as text with its separators, and as `$count`, which chooses the plural form.

# The language of these messages, for the `lang` of a page.
report-language = en
report-decimal-separator = .
report-thousands-separator = ,
report-percent = { $number }%
report-interval = ({ $low }–{ $high })
# A dash next to a minus sign is hard to read.
report-interval-from-negative = ({ $low } to { $high })

## What a playtest played, and how to read it

report-title = Playtest: { $games }
report-plain-games = The plain games
report-played =
    { $count ->
        [one] { $label }: { $games } game, seed { $seed }, seats { $seats }
       *[other] { $label }: { $games } games, seed { $seed }, seats { $seats }
    }
report-played-at-random =
    { $count ->
        [one] { $games } game, in which everybody plays at random.
       *[other] { $games } games, in which everybody plays at random.
    }
report-played-by =
    { $count ->
        [one] { $games } game, played by { $bots }.
       *[other] { $games } games, played by { $bots }.
    }
report-house-rules =
    { $count ->
        [one] House rule: { $titles }
       *[other] House rules: { $titles }
    }
report-bot =
    { $name ->
        [random] the random bot
        [quick] the quick bot
        [easy] the easy bot
        [normal] the fair bot
        [strong] the strong bot
       *[other] { $name }
    }
report-interrupted =
    { $count ->
        [one] Interrupted after { $games } of { $planned } game.
       *[other] Interrupted after { $games } of { $planned } games.
    }
report-capped-warning =
    { $capped } of { $games } { $count ->
        [one] game
       *[other] games
    } had not ended at the cap of { $cap } { $actions ->
        [one] action
       *[other] actions
    }. They count as they stood then, so the true lengths are greater.
report-note-intervals = Brackets hold 95% confidence intervals. Luck alone makes at most one report in 20 call anything real.
report-note-pairs = Variants are compared game by game, so a difference can be real where brackets overlap.
report-note-no-sample = No game was replayed to count paragraphs.
report-note-sample = Paragraphs were counted in the first { $sample } of the games.
report-hint-sample = Use --sample N for more.
report-hint-compare = To see what the house rules change, write `sim GAME --vs GAME --with …`.
report-hint-skill = To see how often the better player wins, add --skill.

## The table of a playtest

report-section-turns = Length in turns
report-section-throws = Length in throws
report-section-results = Results
report-section-places = Later places
report-section-choices = Choices
report-section-measure = Measure: { $measure }
report-section-paragraph-times = Takes effect, times a game
report-section-paragraph-games = Takes effect, share of games
report-row-mean = mean
report-row-median = median
report-row-p90 = 9 in 10 within
report-row-p99 = 99 in 100 within
report-row-max = most
report-row-wins = { $player } wins
report-row-draws = draws
report-row-capped = stopped at the cap
report-row-place = { $player }, place { $place }
report-row-real-choices = real choices a game
report-row-real-choice-share = moves not forced
report-row-reaching = games reaching { $level }

## The charts of a playtest

report-chart-turns = Games by their turns
report-chart-mean-turns = Mean length in turns
report-chart-wins = Who wins
report-chart-measure = Games by “{ $measure }”
report-bar-draw = draw
report-bar-capped = capped

## The verdicts of a playtest
## `$way` is `up` or `down`. `$is` is the figure of the later variant, and `$was` that of the first.

report-against = { $variant } against { $first }
report-noise = Noise, as far as these games can tell: { $metrics }.
report-metric-turns = length in turns
report-metric-throws = length in throws
report-metric-real-choices = moves not forced
report-metric-draws = draws
report-metric-capped = capped games
report-metric-wins = wins of { $player }
report-real-turns =
    { $way ->
        [up] Real: games are { $change } longer in turns, { $is } against { $was }.
       *[down] Real: games are { $change } shorter in turns, { $is } against { $was }.
    }
report-real-throws =
    { $way ->
        [up] Real: games are { $change } longer in throws, { $is } against { $was }.
       *[down] Real: games are { $change } shorter in throws, { $is } against { $was }.
    }
report-real-choices =
    { $way ->
        [up] Real: a move is a real choice more often, { $is } against { $was }.
       *[down] Real: a move is a real choice less often, { $is } against { $was }.
    }
report-real-draws =
    { $way ->
        [up] Real: draws are more common, { $is } against { $was }.
       *[down] Real: draws are less common, { $is } against { $was }.
    }
report-real-capped =
    { $way ->
        [up] Real: capped games are more common, { $is } against { $was }.
       *[down] Real: capped games are less common, { $is } against { $was }.
    }
report-real-wins =
    { $way ->
        [up] Real: { $subject } wins more often, { $is } against { $was }.
       *[down] Real: { $subject } wins less often, { $is } against { $was }.
    }
report-real-measure =
    { $way ->
        [up] Real: the mean of “{ $subject }” is higher, { $is } against { $was }.
       *[down] Real: the mean of “{ $subject }” is lower, { $is } against { $was }.
    }
report-seats = Do the seats win equally?
report-seats-unequal = No. The lead of { $most } over { $least } is real: { $high } against { $low }.
report-seats-may-be-equal = They may. The widest gap could be noise: { $most } { $high }, { $least } { $low }.

## The summary of a playtest, for a player
## `$rules` is `changed` for the variant with the change, and `only` if there is no other.

report-summary-no-games = No game has been played yet.
report-summary-length =
    A game takes about { $turns } { $count ->
        [one] turn
       *[other] turns
    }.
report-summary-same-length =
    No difference in length showed in { $games } { $played ->
        [one] game
       *[other] games
    }: a game takes about { $turns } { $count ->
        [one] turn
       *[other] turns
    }.
report-summary-turns =
    { $way ->
        [up] With the change the game is longer: about { $is } { $count ->
            [one] turn
           *[other] turns
        } instead of { $was }.
       *[down] With the change the game is shorter: about { $is } { $count ->
            [one] turn
           *[other] turns
        } instead of { $was }.
    }
report-summary-throws =
    { $way ->
        [up] With the change the game is longer: about { $is } { $count ->
            [one] throw
           *[other] throws
        } instead of { $was }.
       *[down] With the change the game is shorter: about { $is } { $count ->
            [one] throw
           *[other] throws
        } instead of { $was }.
    }
report-summary-turns-only =
    { $way ->
        [up] With the change a game has more turns, about { $is } instead of { $was }, but no difference showed in the number of throws.
       *[down] With the change a game has fewer turns, about { $is } instead of { $was }, but no difference showed in the number of throws.
    }
report-summary-length-only =
    { $way ->
        [up] With the change the game is longer.
       *[down] With the change the game is shorter.
    }
report-summary-length-unknown = The lengths cannot be compared, because many games did not end.
report-summary-endless = Many games do not end: { $share } went on so long that they were stopped.
report-summary-endless-with-change = With the change many games do not end: { $share } went on so long that they were stopped.
report-summary-endless-change =
    { $way ->
        [up] More games do not end: { $is } had to be stopped, instead of { $was }.
       *[down] More games come to an end: { $is } had to be stopped, instead of { $was }.
    }
report-summary-first-player = the first player ({ $players })
report-summary-team = the team { $players }
report-summary-advantage =
    { $rules ->
        [changed] With the change { $side } has an advantage, and wins { $share } of the games.
       *[only] The chances are not equal: { $side } has an advantage, and wins { $share } of the games.
    }
report-summary-no-advantage =
    { $rules ->
        [changed] With the change it seems fair: in { $games } { $count ->
            [one] game
           *[other] games
        } no seat had a clear advantage.
       *[only] It seems fair: in { $games } { $count ->
            [one] game
           *[other] games
        } no seat had a clear advantage.
    }
report-summary-no-winner =
    { $rules ->
        [changed] With the change nobody won a game.
       *[only] Nobody won a game.
    }
report-summary-wins-alone =
    { $rules ->
        [changed] With the change { $share } of the games are won.
       *[only] { $share } of the games are won.
    }
report-summary-fairer = It is fairer: { $side } wins { $is } of the games instead of { $was }.
report-summary-less-fair = It is less fair: { $side } wins { $is } of the games instead of { $was }.
report-summary-other-chances = The chances change: { $side } wins { $is } of the games instead of { $was }.
report-summary-as-fair =
    It seems as fair as before: in { $games } { $count ->
        [one] game
       *[other] games
    } no seat had a clear advantage.
report-summary-same-chances =
    No difference in who wins showed in { $games } { $count ->
        [one] game
       *[other] games
    }.

## What a skill test played, and how to read it

skill-title = Luck or thought?
skill-played =
    { $count ->
        [one] Skill: { $skilled } is the better player, and plays { $games } game on each side against { $weaker }. Skilled play is { $games } game with { $skilled } in every seat.
       *[other] Skill: { $skilled } is the better player, and plays { $games } games on each side against { $weaker }. Skilled play is { $games } games with { $skilled } in every seat.
    }
skill-played-alone =
    { $count ->
        [one] Skill: { $skilled } is the better player, and { $weaker } the weaker one. Each plays { $games } game alone.
       *[other] Skill: { $skilled } is the better player, and { $weaker } the weaker one. Each plays { $games } games alone.
    }
skill-cap =
    { $count ->
        [one] The cap is { $cap } action.
       *[other] The cap is { $cap } actions.
    }
skill-interrupted =
    { $count ->
        [one] Interrupted after { $games } of { $planned } game on each side.
       *[other] Interrupted after { $games } of { $planned } games on each side.
    }
# There are always two games or more.
skill-capped-alone = { $capped } of the two players' { $games } games had not ended at the cap. They count as not won.
skill-capped-matches = { $capped } of the better player's { $games } games were undecided at the cap. In the reward of skill they count as draws.
skill-capped-play =
    { $count ->
        [one] Under skilled play, { $capped } of { $games } game had not ended at the cap, so the true lengths are greater.
       *[other] Under skilled play, { $capped } of { $games } games had not ended at the cap, so the true lengths are greater.
    }
skill-note-reward = The reward of skill is 0% if the better player wins as often as luck alone would, and 100% if it always wins. Other bots may give other figures.
skill-note-alone = In a game with no opponent, luck alone is how often the weaker player wins.
skill-note-sides = The variants have different numbers of sides, so compare their rewards and not their wins.

## The table and the charts of a skill test

skill-section-matches = The better player
skill-section-turns = Skilled play: length in turns
skill-section-results = Skilled play: results
skill-row-wins = wins
skill-row-losses = loses
skill-row-draws = draws
skill-row-decided-wins = wins of decided games
skill-row-luck = luck alone would win
skill-row-reward = reward of skill
skill-chart-decided-wins = The better player's share of decided games
skill-chart-turns = Skilled play: games by their turns
skill-chart-wins = Skilled play: who wins
skill-bar-skill = with skill
skill-bar-luck = luck alone

## The verdicts of a skill test
## `$reader` is `player` on the page, where there are no flags, and else `terminal`.

skill-pays = Does skill pay?
skill-pays-yes = Yes.
skill-pays-no = No, this bot does worse than luck.
skill-pays-unproven = Not as far as these games can tell.
skill-weaker-always-wins = These games cannot tell: the weaker player wins every one.
skill-none-decided = These games cannot tell: none had a single winner.
skill-wins = The better player wins { $wins } of the games, where luck alone would win { $luck }.
skill-wins-of-decided = The better player wins { $wins } of the decided games, where luck alone would win { $luck }.
skill-luck-or-thought = More luck or more thought?
skill-more-thought = More thought: skill counts for more in { $variant } than in { $first }.
skill-more-luck = More luck: skill counts for less in { $variant } than in { $first }.
skill-fewer-draws = Fewer draws: mostly for that reason, skill counts for more in { $variant } than in { $first }.
skill-more-draws = More draws: mostly for that reason, skill counts for less in { $variant } than in { $first }.
skill-cannot-tell = These games cannot tell whether { $variant } rewards skill more or less than { $first }.
skill-noise =
    { $reader ->
        [player] The gap could be noise.
       *[terminal] The gap could be noise; --skill-games plays more.
    }
skill-too-easy = The better player wins nearly all games in both.
skill-opponent-too-weak =
    { $reader ->
        [player] The better player wins nearly all games in both, so this opponent is too weak.
       *[terminal] The better player wins nearly all games in both, so this opponent is too weak. Name a stronger one with --opponent BOT.
    }
skill-too-many-capped =
    { $reader ->
        [player] Too many were stopped at the cap.
       *[terminal] Too many were stopped at the cap; --cap raises it.
    }
skill-no-better-player =
    { $reader ->
        [player] This bot beats luck in neither.
       *[terminal] This bot beats luck in neither; name a stronger one with --skill=BOT.
    }
skill-rewards = The reward of skill is { $is } against { $was }.
skill-against = Under skilled play, { $variant } against { $first }
skill-lengths-capped = The lengths cannot be compared, because too many games were stopped at the cap.
skill-seats = Under skilled play, do the seats win equally?

## The booklet: what stands around the rules

# The language of these messages, for the `lang` of a page.
booklet-language = en
booklet-based-on = Based on { $games }.
booklet-set-up = Set-up
booklet-cannot-begin = The game cannot begin: { $reason }
booklet-cannot-begin-plain = The game cannot begin with these rules.
booklet-players = Players, in order: { $players }.
booklet-pieces-of-each = Each colour has: { $pieces }.
booklet-dice =
    { $count ->
        [one] One die, with the faces { $faces }.
       *[other] { $count } dice, each with the faces { $faces }.
    }
booklet-house-rules = House rules
booklet-column-house-rule = House rule
booklet-column-see = See
booklet-column-effect = What it does
booklet-house-rules-prevail = Where a house rule differs from an option or from a rule of the game, the house rule holds.
booklet-options = Options
booklet-column-option = Option
booklet-column-value = Value
booklet-column-meaning = Meaning
booklet-unusual-value = { $value } (usually { $default })
booklet-credits = Credits
booklet-sheet = A board to play on

## The booklet: how the pieces move

booklet-movements = How the pieces move
booklet-key-throws = A number is the throw that takes the piece there.
booklet-key-moves = A dot is a square to which the piece may go.
booklet-key-holds = A frame is where it may hold an opponent.
booklet-key-captures = A frame is where it may capture.
booklet-key-signs = @ the piece, o may go there, x may capture there, * both, # an opponent, X an opponent that it may capture
booklet-route = The route ({ $colour })
booklet-movement-among-others = { $kind }, among other pieces
booklet-movement-from = { $kind }, from { $cell }
booklet-movement-after-throw = { $movement }, after a throw of { $throw }
booklet-enters-on = Enters on { $cells }.
booklet-goes-to = Goes to { $cells }.
booklet-holds-on = Holds an opponent on { $cells }.
booklet-captures-on = Captures on { $cells }.

## The booklet: how the pieces move, where cells are named in words and so cannot follow a preposition

booklet-route-plain =
    { $count ->
        [one] It has { $count } cell: { $first }.
       *[other] It has { $count } cells. The first: { $first }. The last: { $last }.
    }
booklet-starts-from-plain = Where it stands: { $cell }.
booklet-enters-on-plain = Where it enters: { $cells }.
booklet-goes-to-plain = Where it goes: { $cells }.
booklet-holds-on-plain = Where it holds an opponent: { $cells }.
booklet-captures-on-plain = Where it captures: { $cells }.
booklet-cell-by-throw = { $cell } with a throw of { $throws }

## The booklet: paragraphs and their examples

booklet-rules = Rules
# A rule file names its paragraphs in English, so another language leaves the name out.
booklet-paragraph-name = { $name }
booklet-origin = house rule: { $titles }
booklet-ruling = Ruling
booklet-switched-off = switched off
booklet-examples-not-shown = Examples not shown: { $reasons }.
booklet-examples-overturned = overturned by { $title }
booklet-examples-failing = failing
booklet-examples-for-others = for other options or house rules
booklet-allowed = Allowed: { $actions }.
booklet-only = Only: { $actions }.
booklet-not-allowed = Not allowed: { $actions }.
booklet-action-throw = throw { $throw }
booklet-action-place = { $kind } on { $cell }
booklet-action-remove = remove { $cell }
booklet-action-choose = choose { $choice }
booklet-action-pass = pass
