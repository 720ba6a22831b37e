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
