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
