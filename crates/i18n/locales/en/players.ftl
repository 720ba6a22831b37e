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

