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

## Names

# $common is the English name of a common colour, and $name is what the rule file calls it.
name-colour = { $name }
name-piece = { $colour } { $kind }
# In a game with one kind of piece.
name-only-piece = { $colour } { $kind }
name-waiting = waiting
name-out = off the board

## Numbers, values and lists

value-thousands = { $thousands },{ $rest }
value-yes = yes
value-no = no
value-nothing = nothing
value-and = { $first } and { $last }

## Paragraphs

paragraph-ruling = Ruling: { $ruling }
paragraph-amended = Amended by { $paragraphs }.
paragraph-amended-about = Amended by { $paragraphs }: { $about }
paragraph-amended-by-file = Amended by “{ $title }”.
paragraph-amended-by-file-about = Amended by “{ $title }”: { $about }

## Who is to act, and the result
##
## Here and below, a sentence that begins with a name gets its capital from the program.

status-throw = { $player } to throw.
status-choose = { $player } to choose ({ $paragraph }).
status-play = { $player } to play.
status-play-dice = { $player } to play { $dice }.
status-play-throw = { $player } to play, with a throw of { $throw }.
status-draw = The game is over: a draw.
status-no-winner = The game is over: nobody wins.
status-winners = { $count ->
    [one] The game is over: { $players } wins.
   *[other] The game is over: { $players } win.
}
status-places = The game is over: { $places }.

## Why an action is legal or refused

verdict-legal = { $action } is legal.
verdict-refused = { $action } is refused.
verdict-throw = The dice may fall so.
verdict-allowed = It is allowed by { $paragraphs }.
refusal-game-over = The game is over.
refusal-throw-first = { $player } must throw first.
refusal-no-throw-due = { $player } must choose now, not throw.
refusal-not-an-answer = { $paragraphs } asks { $player } to choose one of: { $actions }.
refusal-forbidden = It is forbidden by { $paragraphs }.
refusal-displaced = By { $paragraphs }, another action comes first: { $actions }.
refusal-waived = { $allowing } would allow it, but { $waiving } sets that aside here.
refusal-other-way = This move can only be played as: { $actions }.
refusal-empty-cell = There is no piece on { $cell }.
refusal-none-waiting = { $player } has no { $kind } waiting.
refusal-covered = The { $piece } is on top, and only the top piece of a stack can be played.
refusal-not-own = That is the { $piece }, and { $player } is to play.
refusal-no-paragraph = No paragraph allows such an action.
refusal-only-when-asked = Such an action is played only when asked for by { $paragraphs }.
refusal-unmet-law = { $paragraphs } allows it only when `{ $condition }`, and that is not so.
refusal-unmet = { $paragraphs } allows it only on a condition that is not met now.
refusal-not-a-choice = By { $paragraphs }, that cannot be chosen.
refusal-out-of-reach = By { $paragraphs }, the piece does not go there.
refusal-choices = The choices are: { $actions }.
refusal-instead = It may play: { $actions }.
refusal-instead-in-words = You can play: { $actions }.
refusal-no-move = It has no move now.

## What happens by itself
##
## $piece is one of the first two messages.

event-piece = the { $piece }
event-piece-on = the { $piece } on { $cell }
event-cited = { $event } ({ $paragraph }).
event-several = { $event }, { $count } in all.
event-captured = { $piece } is captured.
event-captured-to-reserve = { $piece } is captured, and goes back to the reserve.
event-captured-in-place = { $piece } is captured where it stands.
event-raised = { $piece } comes to the top of its stack.
event-sent = { $piece } goes to { $cell }.
event-sent-several = { $piece } and { $others } more go to { $cells }.
event-sent-to-reserve = { $piece } goes to the reserve.
event-sent-to-named-reserve = { $piece } goes to the { $reserve }.
event-sent-out = { $piece } leaves the game.
event-changed = { $piece } becomes the { $into }.
event-turn-given = The turn goes to { $player }.
event-must-throw = { $player } must throw.
event-must-choose = { $player } must choose.
event-throw-set = The throw counts as { $throw }.
event-throw-cancelled = The throw is not played.
event-throws-again = { $player } throws again.
event-plays-again = { $player } plays again.
event-misses-turn = { $player } misses the turn.
event-ends-turn = { $player } ends the turn.
event-stuck = { $player } has no move.
event-stuck-throws-again = { $player } has no move, and throws again.
event-stuck-loses-throw = { $player } has no move, and the throw is lost.
event-stuck-misses-turn = { $player } has no move, and misses the turn.
event-ranked = The score decides the places.
event-wins = { $player } wins.
event-loses = { $player } loses.
event-finishes = { $player } finishes in place { $place }.
event-draw = The game is drawn.

## A question that had no possible answer
##
## $verb is what was asked for: `place`, `move`, `remove` or `choose`.

unasked = { $verb ->
    [place] { $player } has nowhere to place a piece.
    [move] { $player } cannot make the extra move.
    [remove] { $player } cannot remove a piece.
   *[choose] { $player } has nothing to choose from.
}
unasked-no-piece = { $verb ->
    [place] { $player } has no piece left to place.
    [remove] { $player } finds no piece to remove.
   *[move] { $player } has no piece for the extra move.
}
unasked-occupied = { $verb ->
    [place] { $player } cannot place a piece, because the { $piece } stands on { $cell }.
    [move] { $player } cannot make the extra move, because the { $piece } stands on { $cell }.
   *[choose] { $player } has nothing to choose from, because the { $piece } stands on { $cell }.
}
unasked-forbidden = { $verb ->
    [place] { $player } cannot place a piece, because { $paragraph } forbids it.
    [move] { $player } cannot make the extra move, because { $paragraph } forbids it.
    [remove] { $player } cannot remove a piece, because { $paragraph } forbids it.
   *[choose] { $player } has nothing to choose from, because { $paragraph } forbids it.
}

## The reasons of a hint
##
## Each reason says what the action does, and goes into one of the first two messages.

hint-one-reason = It { $reason }.
hint-two-reasons = It { $first }, and { $second }.
hint-wins-now = wins in this turn
hint-wins = wins in { $turns } turns
hint-loses-now = is as good as any, for the other side can win at once
hint-loses = holds out longest, but the other side can win in { $turns } turns
hint-stops = stops { $player } from winning
hint-captures = { $count ->
    [one] captures the { $piece }
   *[other] captures { $count } pieces
}
hint-converts = { $count ->
    [one] wins a piece over
   *[other] wins { $count } pieces over
}
hint-holds-down = holds the { $piece } down
hint-escapes = gets the { $kind } out of danger
hint-promotes = makes a new { $kind }
hint-recruits = brings the { $kind } into play
hint-plays-again = earns another move

## Beside a board

board-place = [place { $place }]
board-dice = Dice:
board-dice-played = (played: { $dice })
board-stacks = Stacks, top first:
board-named-face = { $name } (on the die, for { $face })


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
report-summary-advantage = The chances are not equal: { $side } has an advantage, and wins { $share } of the games.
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

## The headline of each diagnostic code. Players read these too, so they quote no key and no word of the law.

headline-missing-file = A game or a house rule cannot be found.
headline-bad-encoding = The file is not plain text.
headline-file-too-large = The rules are beyond a limit on their size or depth.
headline-yaml-syntax = The punctuation or the indents of the file are wrong.
headline-unknown-format = The file is in a format that this version cannot read.
headline-unknown-key = A key is not one that can stand there.
headline-duplicate-key = The same key is given twice.
headline-missing-key = A key that is needed is not there.
headline-misplaced-key = A key belongs in another sort of file.
headline-missing-value = Nothing follows a key.
headline-wrong-shape = A value is a text, a list or keys where another of these is needed.
headline-wrong-kind-of-file = The file is of another sort than is needed here.
headline-circular-extends = Games extend each other in a circle.
headline-circular-order = Paragraphs are each to come before the other.
headline-duplicate-id = Two paragraphs have one number.
headline-duplicate-overlay = One house rule is given twice.
headline-unfit-overlay = A house rule is used with a game that it was not written for.
headline-contradiction = Two changes cannot both be made.
headline-law-syntax = A clause is not put together as the law expects.
headline-law-too-large = A clause, or the whole law, is too long or too tangled.
headline-unknown-name = The rules use a name that nothing declares.
headline-unknown-paragraph = The rules name a paragraph that is not there.
headline-duplicate-name = One name is given to two things.
headline-bad-name = A word cannot be used as a name.
headline-wrong-type = A phrase is one sort of thing where another is needed.
headline-out-of-place = A word has no meaning at that moment of the turn.
headline-circular-definition = A definition or a zone is explained by itself.
headline-missing-equipment = The law needs something that is not in the box.
headline-nothing-to-waive = An exception is made to a paragraph that neither forbids nor prefers.
headline-bad-placeholder = A placeholder in a text is not written as it should be.
headline-bad-option = An option is not declared in full.
headline-bad-setting = An option is set that the game lacks, or to a value that it cannot have.
headline-unmet-requirement = The options do not meet what the rules require.
headline-bad-equipment = The board, the pieces or the dice cannot be as they are described.
headline-off-the-board = A cell is named that the board does not have.
headline-broken-route = A route cannot be travelled as it is written.
headline-game-too-large = The game has more cells, pieces or names than are allowed.
headline-not-playable = The file is only a base for other games.
headline-bad-position = A position cannot be read.
headline-bad-action = An action cannot be read.
headline-illegal-action = The rules do not allow this action here.
headline-bad-saved-game = A saved game is damaged.
headline-unused = Something is declared, and makes no difference to the game.
headline-never-holds = A condition, a moment or a move can never come about.
headline-immobile-piece = Nothing can ever be done with a kind of piece.
headline-cannot-end = No clause can end the game.
headline-target-holds-mover = After a move, the law asks what the target holds.
headline-hits-mover = An effect takes the piece that has moved, where the one that it landed on is meant.
headline-no-effect = A clause, an effect or a part of a condition makes no difference.
headline-misleading-grouping = Some words are grouped otherwise than they read.
headline-reversed-move = After a low throw, the length of a move is below 0.
headline-partial-look-ahead = A look ahead leaves out a clause that bears on its answer.
headline-text-contradicts-law = A paragraph's text says one thing, and its law another.
headline-unruled-pile = One piece comes to stand on another, in a game that has no rule for piles.
headline-unruled-landing = No paragraph says what happens when a piece lands on an enemy.
headline-unordered-prefer = Two house rules each prefer some moves, and nothing says which comes first.
headline-inherited-conflict = An inherited paragraph works against a new one.
headline-stale-text = A law is replaced, and its text is not.
headline-no-example = A paragraph has a law, and no example that proves it.
headline-missing-translation = A text lacks a language that others in its file have.
headline-bad-acceptance = A finding is accepted that cannot be, or with no reason.
headline-stale-acceptance = A finding is accepted that the check does not make.
headline-never-ends = Play can reach a position from which the game never ends.
headline-idle-clause = A clause takes effect neither in play nor in an example.
headline-one-sided = A clause takes effect for one side, and never for another that has the same pieces.
headline-skipped-number = An ending asks for one number exactly, and play can go past it.
headline-lost-throw = A throw that a player has earned is never made.
headline-endless-turn = Once a clause has run, the turn hardly ever passes.
headline-instant-end = The game is over at once, or with a player's first action.
headline-late-end = An ending is tested at the wrong moment, and comes a turn late.
headline-stuck = A player has no action, and no paragraph says what happens then.
headline-endless-effects = Effects set each other off without end.
headline-too-much-work = The rules take more work than is allowed.
headline-ambiguous-action = One action is proposed twice, with different effects.
headline-broken-always = Something that the rules say is always so does not hold.
headline-out-of-range = A number does not fit where the law puts it.
headline-bad-example = An example cannot be read.
headline-failed-example = The law does not do what an example says.
headline-needless-overturn = A paragraph is said to be overturned, and its examples all still hold.
headline-untested-clause = No example notices when a clause is switched off.

## Problems as players are told of them. $file is the title of the file that has the problem, or else its name.

problem-error = error: { $message }
problem-warning = warning: { $message }
problem-conflict-because = The house rules “{ $one }” and “{ $other }” cannot be played together: { $reason }.
problem-same-paragraph = The house rules “{ $one }” and “{ $other }” cannot be played together: both change { $paragraph }.
problem-same-setting = The house rules “{ $one }” and “{ $other }” cannot be played together: they set the same thing differently.
problem-same-name = The house rules “{ $one }” and “{ $other }” cannot be played together: each uses the same name or number for something of its own.
problem-circular-order = The house rules “{ $one }” and “{ $other }” cannot be played together: each is to apply before the other.
problem-in-rules = The rules “{ $file }” have a mistake.
problem-in-file = The file “{ $file }” has a mistake.
problem-unfit = The house rule “{ $rule }” does not fit the game “{ $game }”.
problem-unfit-because = The house rule “{ $rule }” does not fit the game “{ $game }”: { $reason }.
problem-requirement =
    { $kind ->
        [overlay] The house rule “{ $title }” cannot be played with these options.
       *[game] The game “{ $title }” cannot be played with these options.
    }
problem-requirement-because =
    { $kind ->
        [overlay] The house rule “{ $title }” cannot be played with these options: { $reason }.
       *[game] The game “{ $title }” cannot be played with these options: { $reason }.
    }
problem-equipment =
    { $kind ->
        [overlay] With the house rule “{ $title }” and these options, the game cannot be set up.
       *[game] The game “{ $title }” cannot be set up with these options.
    }
problem-missing-cell =
    { $kind ->
        [overlay] The house rule “{ $title }” needs the cell { $cell }, which the board lacks with these options.
       *[game] The game “{ $title }” needs the cell { $cell }, which the board lacks with these options.
    }
problem-changed-options = Changed options: { $settings }.
problem-setting = “{ $option }” ({ $value })
problem-value-yes = yes
problem-value-no = no
problem-option-range = The option “{ $option }” must be a whole number from { $min } to { $max }.
problem-option-values = The option “{ $option }” must be one of these: { $values }.
problem-unknown-option = An option is set that the game “{ $game }” does not have with these house rules.
problem-missing-file = The rules “{ $name }” cannot be found.
problem-unreadable-file = The file with the rules “{ $name }” cannot be read.
problem-later-format = The file “{ $file }” needs a newer version of Pravidla.
problem-not-rules = The file “{ $file }” is a saved game, and not rules.
problem-not-saved-game = The file “{ $file }” is not a saved game.
problem-damaged-save = The saved game “{ $file }” is damaged, and cannot be opened.
problem-cut-off-save = The end of the saved game “{ $file }” is missing. Copy or download it again.
problem-illegal-save = The saved game “{ $file }” cannot be opened: the rules do not allow its action number { $number }.
problem-illegal-save-by = The saved game “{ $file }” cannot be opened: the rules do not allow its action number { $number } ({ $paragraphs }).
problem-runtime = The game “{ $game }” cannot go on, because of a mistake in its rules.
problem-runtime-in = The game “{ $game }” cannot go on, because of a mistake in { $paragraphs }.

## Typed actions and positions that cannot be read. $player and $kind are names from the rule file.

notation-no-piece = { $player } has no { $kind } that could play `{ $action }`
notation-ambiguous = `{ $action }` is ambiguous: it could be { $choices }
notation-either = { $one } or { $other }
notation-unknown-letter = no piece of this game has the letter `{ $letter }`
notation-impossible = this position is impossible: { $reason }

## The totals of `check` and `test`.

check-ok = ok
check-both = { $errors } and { $warnings }
check-failed = found { $found }; `pravidla explain CODE` says more about a code in brackets
check-errors =
    { $count ->
        [one] { $count } error
       *[other] { $count } errors
    }
check-warnings =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
test-count-passed = { $count } passed
test-count-failed = { $count } failed
test-count-overturned = { $count } overturned
test-count-set-aside = { $count } set aside
test-examples =
    { $count ->
        [one] example { $numbers }
       *[other] examples { $numbers }
    }
test-coverage = { $name }: coverage { $percent }% ({ $noticed } of { $all } clauses)
test-no-examples = no examples
test-no-clause = { $name }: no clause to switch off
test-failed = failed
test-overturned = overturned by { $file }
test-set-aside = set aside, as { $reason }
test-not-passed = not passed: { $files }

## `moves`, `why` and `replay`.

moves-unreadable = action { $number }: { $message }
moves-illegal = action { $number }, `{ $action }`, is not legal
moves-legal = Legal:
moves-position = Position: { $position }
moves-nothing-to-ask = there is no action to ask about

## Files. $kind is the name of Rust's `ErrorKind`, and $english is the system's own message.

file-reason = { $english }
file-unreadable-save = the saved game `{ $file }` cannot be read: { $reason }

## `play`. $detail and $help are English, from the reader of actions.

play-greeting = { $title } (--seed { $seed }). Type `help` for the commands.
play-seat-person = { $player }: person
play-seat-bot = { $player }: bot { $level }
play-prompt-choice =
    { $count ->
        [1] Enter plays it
       *[other] 1-{ $count } or a move
    }
play-not-in-list =
    { $count ->
        [1] The list has only one move.
       *[other] The list goes from 1 to { $count }.
    }
play-endless =
    { $count ->
        [one] the bots have played { $count } action on their own, and the game has not ended
       *[other] the bots have played { $count } actions on their own, and the game has not ended
    }
play-prompt-over = Enter leaves; or `undo`, `save`
play-prompt-typed-throw = what fell?
play-prompt-throw = Enter throws
play-unknown-player = `{ $game }` has no player `{ $player }`; its players are { $known }
play-after-mistake = `{ $action }` led to this; once the rules are mended, go on with --from "{ $position }"
play-throws = throws { $throw }
play-log-retry = no move ({ $paragraph })
play-log-lost = lost ({ $paragraph })
play-log-again = again ({ $paragraph })
play-onto = onto { $piece }
play-more-moves = `moves` lists them all, and a cell's name its own.
play-no-move-there = No legal move begins or ends on { $cell }.
play-seeded-dice = The program throws: press Enter. To use real dice, play with --dice typed.
play-refused = Not played: { $reason }{ $help }.
play-rest-not-played = Not played: { $rest }
play-fen = To begin from a FEN, start the game with --from.
play-unknown-command = There is no command `{ $typed }`. Did you mean `{ $near }`?
play-not-understood = Not understood: { $detail }. Type `help` for the commands.
play-not-a-throw = { play-not-understood }
play-not-a-move = { play-not-understood }
play-nothing-to-undo = There is no choice to take back.
play-undone = Taken back: { $action }
play-hint = A bot would play { $number }) { $action }.
play-why-what = Write a move, or its number, after `why`.
play-no-paragraph = There is no such paragraph; `rule` lists them.
play-not-saved = Not saved: { $reason }
play-help = Type a move, or its number in the list. A cell's name lists the moves there.
play-help-keys = Tab completes a move or a command, and the up arrow recalls earlier lines.

## The commands of `play`. The first word of a usage is what a player types.

play-usage-moves = moves
play-meaning-moves = list all legal moves
play-usage-board = board
play-meaning-board = draw the board again
play-usage-undo = undo
play-meaning-undo = take back the last choice
play-usage-hint = hint
play-meaning-hint = ask what a bot would play
play-usage-why = why MOVE
play-meaning-why = say what allows or refuses a move
play-usage-rule = rule [N]
play-meaning-rule = show paragraph N, or list them all
play-usage-position = position
play-meaning-position = print the position, for --from
play-usage-example = example [MOVE]
play-meaning-example = print it as an example for a rule file
play-usage-save = save [FILE]
play-meaning-save = save the game
play-usage-quit = quit
play-meaning-quit = save the game and leave
play-usage-help = help
play-meaning-help = show this list

## Saving a game in `play`.

save-done = Saved. To go on: { $command }
save-done-over = Saved. To see it again: { $command }
save-moved = `{ $old }` was changed by something else, or is not writable. The game is now in `{ $file }`.
save-elsewhere = This folder cannot be written to. The game is in `{ $file }`.
save-lost = the game cannot be saved: { $reason }. Go on with it by --from "{ $position }"
save-too-large = with its rules it takes more than the { $size } MiB that a saved game may have
save-unreadable = it could not be loaded again: { $reason }
save-exists = `{ $file }` is already there; choose another name
save-no-folder = there is no folder for `{ $file }`
save-unwritable = `{ $file }` cannot be written: { $reason }

## `list`.

list-broken = (has errors; see `check`)
list-base = { $title } (a base for games)
list-overlay = { $title } (a house rule)
list-other-games = Other games
list-overlays-for = House rules (--with) for { $games }
list-local = In this folder
list-hint = `pravidla play GAME` plays one, and `pravidla list GAME` shows its options.
list-players = Players (--seat): { $players }
list-no-options = It has no options.
list-options = Options (--set)
list-range = { $min } to { $max }
list-overlays = House rules (--with)

## `best`.

best-throw = There is nothing to choose yet. The dice show { $throw }.
best-plays = The { $level } bot plays { $action }.
best-score = It expects a score of { $percent }%, where an even game is about { $even }%.
best-line = The line that it expects:

## Numbers on the command line.

number-decimal-mark = { "." }
number-percent = { $number }%

## `solve`. $count chooses the plural form, and $shown is the same number with its thousands set apart.

solve-wins =
    { $count ->
        [one] With best play { $subject } wins in { $shown } turn.
       *[other] With best play { $subject } wins in { $shown } turns.
    }
solve-team-wins =
    { $count ->
        [one] With best play { $subject } win in { $shown } turn.
       *[other] With best play { $subject } win in { $shown } turns.
    }
solve-loses =
    { $count ->
        [one] With best play { $subject } loses in { $shown } turn.
       *[other] With best play { $subject } loses in { $shown } turns.
    }
solve-value-win =
    { $count ->
        [one] a win in { $shown } action
       *[other] a win in { $shown } actions
    }
solve-value-loss =
    { $count ->
        [one] a loss in { $shown } action
       *[other] a loss in { $shown } actions
    }
solve-longest-win =
    { $count ->
        [one] the longest win, in { $shown } action: { $subject }
       *[other] the longest win, in { $shown } actions: { $subject }
    }
solve-too-many-sides =
    only a game of one or two sides can be solved, and this has { $count }
    help: with more, the best action depends on whom the others choose to help
solve-too-many-positions =
    too large to solve: the limit is { $positions } positions, and more can be reached
    help: give an ending with `--from`, or raise `--max-positions`
solve-too-much-memory =
    too large to solve: the limit is { $memory } MiB of memory, and the positions need more
    help: give an ending with `--from`, or raise `--max-memory`
solve-too-large-with-counts =
    too large to solve: a draw by count may come before the win, and with the counts the game is past the limit of { $positions } positions or { $memory } MiB
    help: give an ending with `--from`, or raise `--max-positions` and `--max-memory`
solve-no-convergence = the chances did not converge within the limit of work, because games last too long
solve-listing = Positions found: { $found }, still to look at: { $left }
solve-valuing = Positions to value: { $positions }, pass { $pass }
solve-and = { $one } and { $other }
solve-to-throw = { $player } to throw.
solve-to-play = { $player } to play.
solve-endless = With best play the game never ends.
solve-draw = With best play the game is a draw.
solve-chances = With best play the chances are: { $chances }.
solve-a-win = a win
solve-a-loss = a loss
solve-neither = a draw or endless play
solve-line = A best line:
solve-line-throw = and then a throw
solve-line-repeats = and a position repeats
solve-line-cut = and so on
solve-values = What each action leads to:
solve-value-draw = a draw
solve-value-unknown = not known, because of a draw by count
solve-positions = Positions that can be reached: { $positions }
solve-omitted-counts = These totals leave out the draws by { $counts }. The result and the values of the actions allow for them.
solve-totals = { $player } to play: won { $won }, drawn { $drawn }, lost { $lost }

## `train`.

train-not-cached = note: this could not be kept in the cache, so `--trained` will learn it again; PRAVIDLA_CACHE names another folder
train-scale = A point is one win in a hundred even games, between players who look one action ahead.
train-use = Add `--trained` to `play`, `best` or `sim`, and the bots play with this.
train-short = Without `--short` the figures are surer.
train-played = { $title }: the bot played { $games } games against itself, and { $decided } had a winner.
train-alpha-beta = It will look ahead by alpha-beta search.
train-expectation = It will try each action against many throws.
train-random-games = It will choose by random games, since what it learnt is a poor guide here.
train-few-results = That is too few results, so what follows is little more than a guess.
train-worth-in-units = What each piece is worth, if the { $unit } is 1
train-worth = What each piece is worth
train-points = { $points } points
train-royal = the game depends on it
train-best-cells = best
train-worst-cells = worst
train-cells = Cells that matter to { $player }, in points beyond the average cell
train-influences = What else counts, in points for a usual difference between the players
train-influence-choices = more moves to choose from
train-influence-centre = pieces near the middle
train-influence-advance = pieces that have advanced
train-influence-route-left = a long way still to go
train-influence-together = pieces that stand together
train-influence-beside-empty = pieces beside empty cells
train-influence-space = more cells within reach
train-influence-threats = opponents within reach
train-influence-stacks = stacks of one's own pieces
train-influence-being-held = being held down
train-influence-holding = staying on top of an opponent
train-influence-exposure = standing within an opponent's throw
train-influence-pursuit = opponents ahead on one's route
train-influence-open-lines = lines that can still be filled
train-influence-near-enemy-royal = pieces near the other { $royal }
train-influence-near-own-royal = pieces near one's own { $royal }
train-influence-royal-freedom = safe moves for one's { $royal }
train-influence-own-zone = pieces in or near one's own { $name }
train-influence-enemy-zone = pieces in or near the opponent's { $name }
train-influence-variable = a higher { $name }
train-progress = Learning the game

## The page: menu and table

page-other-language = Slovensky
page-loading = Loading…
page-welcome = There is no game on the table. Choose New game, or load one.
page-new-game = New game
page-share = Share
page-save = Save
page-load = Load
page-close = Close
page-cancel = Cancel
page-board = The board. Arrow keys move, Enter picks.
page-zoom = Enlarge the board
page-throw = Throw
page-pass = Pass
page-undo = Undo
page-hint = Hint
page-off = Off the board
page-remove = Take it off
page-rules = Rules
page-history = History
page-workbench = Workbench
page-ruling = Ruling
page-text-language = The language of the rules
page-print = The rulebook and a board, to print
page-place = place { $place }
page-threw = Thrown: { $dice }
page-spent = { $face } (played)
page-legend = What the signs mean
page-pick-cell = Pick a marked place.
page-pick-button = Choose with one of the buttons above.
page-which-action = Which move?
page-point-at-die = Click the die to throw.
page-pick-piece = Pick a piece.
page-pick-target = Pick a marked place, or any other to ask why not.
page-pick-removal = Pick the piece to take off.
page-cannot-move = This piece has no move. Pick a place to ask why.
page-not-own-piece = That piece is not one of yours.
page-not-placed-there = This piece cannot be put there.
page-which-piece = Which piece?
page-what-now = What shall it do?
page-can-move = can be played
page-can-go = can go here
page-thinking = The bot is thinking…
page-hinted = A bot would play: { $action }.
page-rules-changed = The rules changed here, after action { $count }.

## The page: choosing a game

page-start = Start the game
page-reseat = Only change the seats
page-to-games = ← Other games
page-choose-game-first = Pick a game first.
page-own-games = Your own
page-other-games = Other games
page-earlier-games = Unfinished games
page-actions = { $count ->
    [one] { $count } action
   *[other] { $count } actions
}
page-earlier-kept = Your earlier game is kept under New game.
page-back-to-earlier = Back to it
page-edited = edited
page-edits-applied = You have edited this game in the Workbench, and it is played with your edits.
page-edits-broken = Your edits in the Workbench do not work here, so the game starts without them.
page-forget-game = Remove this game from the list
page-game-forgotten = The game is removed from the list.
page-seats = Who plays
page-options = Options
page-house-rules = House rules
page-seat-person = a person
page-seat-random = random bot
page-seat-quick = quick bot
page-seat-easy = easy bot
page-seat-normal = fair bot
page-seat-strong = strong bot
page-pace = Pace of the moves
page-pace-slow = slow
page-pace-normal = easy to follow
page-pace-fast = fast

## The page: own house rules

page-add-rule = Add a house rule
page-own-rule = Your house rule
page-edit = Edit
page-pick-sentence = Pick a sentence. You can then change its marked words.
page-no-sentences = There are no ready sentences for this game, but you can write a rule as text.
page-to-sentences = ← Other sentences
page-blank = A word that can be changed
page-pick-cells = { $most ->
    [1] Pick a cell on the board for “{ $blank }”.
   *[other] Pick the cells on the board.
}
page-cell-not-allowed = This rule cannot use that place. Pick another.
page-cells-missing = Pick the cells on the board first.
page-cells-lost = “{ $title }” was made on a larger board. Some of its cells are not on this one, and are left out.
page-cells-dropped = Some cells of this rule are not on this board. If you keep the rule now, it loses them.
page-example-dropped = An example that you kept no longer holds, and is left out.
page-done = Done
page-rule-title = A name for the rule, if you like
page-keep-rule = Keep the rule
page-as-text = Write it as text
page-my-rule = My rule
page-my-rule-text = A player may pass.
page-delete = Delete
page-rule-deleted = The house rule is deleted.
page-rule-loaded = “{ $title }” is now among your house rules.
page-play-by-it = Play by it
page-arrange = Set up the pieces
page-play-through = Play from there
page-arranging = Pick a piece, and then the cell on which it is to stand.
page-cannot-arrange = The rules do not allow the pieces to stand so.
page-whose-turn = To play:
page-pick-throw = Choose what is thrown.
page-pick-move = Choose a move.
page-find-example = Show me an example
page-finding-example = Looking for an example…
page-no-example = The rule changed nothing in some random games. Set up the pieces to try it yourself.
page-no-effect = So far your rule has changed nothing.
page-with-rule = With your rule:
page-without-rule = Without it:
page-gained = Only your rule allows:
page-lost = Your rule does not allow:
page-only-with-rule = Only your rule allows this move.
page-keep-example = Keep this example with the rule
page-example-kept = ✓ The example is kept
page-shorter-or-fairer = Is the game shorter or fairer?
page-rule-sides = A is the game without your rule, and B with it.

## The page: links and files

page-share-title = Send this game
page-share-about = The link holds the game, its options and your house rules. Nothing is put on a server.
page-with-position = With the pieces where they stand now
page-link = The link
page-copy = Copy
page-copied = ✓ The link is copied.
page-copy-by-hand = The link is selected. Copy it as you would any text.
page-send = Send
page-local-link = This page is only on your device. Somebody else opens their own copy of it, and pastes the link under “I have a link”.
page-have-link = I have a link
page-paste-link = Paste the link here
page-open = Open
page-link-opened = The game from the link is on the table.
page-file-opened = The game from the file is on the table.
page-unreadable-file = This file cannot be read.
page-file-too-large = This file is too large to be a saved game or a rule file.

## The page: workbench

page-file = Rule file
page-completions = Completions
page-control-character = Control character
page-leave-editor = Press Escape, then Tab, to leave the editor.
page-selection-deleted = Selection deleted
page-download = Download
page-revert = Back to the original
page-edit-replaced = Your text of { $path } has been replaced.
page-restore = Bring it back
page-playtest = Playtest the edit
page-playtesting = Random games are being played…
page-stop = Stop
page-all-figures = All the figures
page-old-report = This result is old: the rules or the game have changed since.
page-old-examples = These results are old: they are about an earlier text.
page-no-edit = Nothing is edited yet, so this is the original alone.
page-sides = A is the original, and B is your edit.
page-untried = This text has not been tried yet…
page-sound = ✓ These rules are on the table.
page-broken = ✕ The rules have an error. The last good ones stay on the table.
page-misfit = The game in progress does not fit the changed rules, so it goes on by the old ones.
page-start-anew = Start anew
page-show-error = Show the error
page-score = Examples that hold: { $passed } / { $all }
page-example-passed = ✓ holds
page-example-failed = ✕ fails
page-example-overturned = overturned
page-example-aside = for other rules
page-conflict = { $path } has changed on disk, and you have edited it here too.
page-take-disk = Take the one on disk
page-keep-mine = Keep mine
page-disk-trouble = A file on disk cannot be read. { $trouble }

## The page: when something fails

page-no-server = The server does not answer. Start “pravidla serve” again; the game is kept.
page-no-storage = This browser does not keep the game. Save it before you reload.
page-old-browser = This browser cannot run the games. Open the page in a newer one.
page-other-tab = This game has gone on in another tab.
page-catch-up = Go on from there
page-too-slow = This takes too long, and was given up.
page-bug = This met a bug in Pravidla. The game is kept.

## The page's calls

api-stacked = { $above }, on { $below }
api-malformed = The page and the program do not understand each other. Reload the page.
api-only-known-files = The page knows only the shipped files and those that it was given.
api-bad-position = This position or move does not fit the rules.
api-illegal-line = These rules do not allow the moves that were played.
api-too-many-actions = This game is too long for the page.
api-cannot-save = This game cannot be saved.
api-unknown-file = This file is neither a saved game nor a rule file.
api-unfit-sentence = This sentence does not fit the game as it is now set.
api-link-damaged = This link is damaged, or a part of it is missing. Ask for it again.
api-link-too-large = This link is too large to be opened.
api-link-newer = This link needs a newer Pravidla.
api-too-large-for-link = These rules are too large for a link. Save the game, and send the file.
