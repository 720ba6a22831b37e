// Generated from `crates/api` by `INSTA_UPDATE=always cargo test --test suite api`.

type ActRequest = { position: string, action: string, rules: Rules, set: { [key in string]: string }, };

type Acted = { step: Step, view: View, } | { refused: Refused, };

type ArrangeRequest = { position: string,
/**
 * The name of the player whose turn begins.
 */
turn: string,
/**
 * The keys of two spots. The top piece of the first goes to the second, or with none to wait.
 */
shift: [string, string | null] | null, rules: Rules, set: { [key in string]: string }, };

type CheckRequest = { file: string, rules: Rules, set: { [key in string]: string }, };

type Checked = { problems: Array<Problem>, examples: Array<Example>, };

type Choice = { value: string, label: string, };

type Completion = { label: string, insert: string, kind: CompletionKind, detail: string, };

type CompletionKind = "keyword" | "variable" | "property" | "reference" | "file";

/**
 * Any of the items may replace the text from `start` to `end`.
 */
type Completions = { start: number, end: number, items: Array<Completion>, };

type CursorRequest = { rules: Rules, path: string, text: string, offset: number, };

type Die = { picture: string, label: string, is_spent: boolean, };

/**
 * A given file as it is now: its text, or the trouble with reading it.
 */
type DiskFile = { path: string, text: string | null, trouble: string | null, };

type Effect = { "sort": "legal", gained: Array<Offer>, lost: Array<Offer>, } | { "sort": "allowed" } | { "sort": "outcome", with: Array<string>, without: Array<string>, };

type Example = { label: string, text: string, status: "passed" | "failed" | "overturned" | "aside", reasons: Array<string>, picture: string | null, place: Place | null, };

type FoundExample = { from: string, actions: Array<string>, };

type Game = {
/**
 * The names of the game and its ancestors.
 */
lineage: Array<string>,
/**
 * The paths of those and of the overlays. Any other file is only there because an overlay names it.
 */
files_in_force: Array<string>,
/**
 * The codes of the languages in which its paragraphs are written.
 */
languages: Array<string>, title: string, about: string, picture: string, options: Array<OptionEntry>, players: Array<PlayerEntry>, pieces: { [key in string]: Pictured }, paragraphs: Array<Paragraph>,
/**
 * A picture for each die.
 */
unthrown_dice: Array<string>, legend: Array<Pictured>, rules: Rules, set: { [key in string]: string }, };

type GameEntry = { name: string, title: string, family: string, };

/**
 * A game with its house rules and options.
 */
type GameSpec = { rules: Rules, set: { [key in string]: string }, };

type GamesRequest = Record<symbol, never>;

type Given = {
/**
 * The same whenever the server is started in the same way, so that a page finds its game again.
 */
identity: string, rules: Rules, set: { [key in string]: string }, on_disk: boolean, };

type HouseRuleEntry = {
/**
 * A path among the files of the request, or a shipped name.
 */
reference: string, title: string, about: string, };

type HouseRulesRequest = {
/**
 * Any overlay among its files is listed, whether or not it is in use.
 */
rules: Rules,
/**
 * The game and its ancestors, as `open` gives them.
 */
lineage: Array<string>, };

/**
 * What to show about the word from `start` to `end`.
 */
type Hover = { start: number, end: number, title: string,
/**
 * Plain, with code in backticks.
 */
text: string, code: string | null, };

type ImportedGame = { seats: { [key in string]: string }, from: string | null, actions: Array<string>,
/**
 * The name of the shipped game, if it is that one word for word.
 */
shipped: string | null,
/**
 * For the path of each overlay that is not a shipped one, a file name that no shipped file has.
 */
own_overlays: { [key in string]: string }, rules: Rules, set: { [key in string]: string }, };

/**
 * Actions from a position, or from the set-up.
 */
type Line = { from: string | null, actions: Array<string>, rules: Rules, set: { [key in string]: string }, };

type LoadRequest = { name: string,
/**
 * The bytes of the file, which may be in any encoding.
 */
base64: string,
/**
 * The rules on the table. A rule file may extend their files, or be one of them.
 */
beside: Rules | null, };

type LoadedFile = { "sort": "game" } & ImportedGame | { "sort": "house_rule", name: string, text: string, title: string, games: Array<string>, } | { "sort": "edit" } & NamedText;

type NamedText = { name: string, text: string, };

/**
 * An answer that says no.
 */
type ObjectionData = {
/**
 * The status of HTTP that fits it.
 */
status: number,
/**
 * For players.
 */
message: string, detail: string, problems: Array<Problem>, };

/**
 * An action, with the keys of its spots.
 */
type Offer = {
/**
 * In notation, which a player never sees.
 */
text: string, label: string, sort: "move" | "place" | "off" | "remove" | "pass" | "roll" | "choose", from: string | null, to: string | null,
/**
 * The one that acts, or the one that it becomes.
 */
piece: string | null,
/**
 * What is chosen, or what tells a move from others with the same ends.
 */
note: string | null, };

type OpenRequest = {
/**
 * Whether to drop the settings that these rules do not have, as after a change of the rules.
 */
lenient?: boolean, rules: Rules, set: { [key in string]: string }, };

type OptionEntry = { name: string, text: string, value: string, is_switch: boolean, listed: Array<Choice>, range: [number, number] | null, };

type Paragraph = { index: number, label: string, text: string, ruling: string | null, amendments: Array<string>,
/**
 * The titles of those that wrote it.
 */
house_rules: Array<string>, };

type Part = { "sort": "words", text: string, } | { "sort": "choice", name: string, value: string, choices: Array<Choice>, } | { "sort": "cells", name: string, label: string, value: Array<string>, allowed: Array<string>, most: number, };

type PictureRequest = { name: string, };

type Pictured = { label: string, picture: string, };

/**
 * Lines and columns count from 1, columns in characters.
 */
type Place = { file: string, line: number, column: number, end_line: number, end_column: number, };

type PlayerEntry = { name: string, label: string, badges: string, };

type PlaytestRequest = { original: Rules, rules: Rules, set: { [key in string]: string }, };

type Playtested = { summary: Array<string>,
/**
 * As a part of a page.
 */
report: string, };

/**
 * A diagnostic, as the editor shows it.
 */
type Problem = { is_error: boolean, message: string, help: Array<string>, place: Place | null, };

type Progress = { done: number, total: number, };

/**
 * Each sort of work waits in a queue of its own, so that a heavy call never holds up a move.
 */
type Queue = "moves" | "bots" | "rulebooks" | "playtests";

type ReadLinkRequest = {
/**
 * What follows the `#`.
 */
fragment: string, };

/**
 * Users keep this in their files, so a field that is added must have a default.
 */
type Recipe = { sentence: string,
/**
 * A blank that is left out has its default. A `Choice` has one value.
 */
blanks: { [key in string]: Array<string> },
/**
 * If it is empty, the sentence is the title.
 */
title: string, examples: Array<RecipeExample>, };

/**
 * Becomes an example of the paragraph. It needs `then` or `refused`.
 */
type RecipeExample = { set: { [key in string]: string },
/**
 * A position. If it is empty, the set-up.
 */
from: string, play: Array<string>,
/**
 * Words of the position that `play` reaches, such as `t7=red.pawn turn=blue`.
 */
then: string | null,
/**
 * An action that is refused after all those of `play`.
 */
refused: string | null, };

type Refused = { text: string, paragraphs: Array<number>, };

type Replayed = { steps: Array<Step>, view: View, };

/**
 * The texts of the rule files by path. `game` and `overlays` are paths among them, or shipped names.
 */
type Rules = { game: string, overlays: Array<string>, files: { [key in string]: string }, links?: { [key in string]: { [key in string]: string } }, };

type SaveRequest = { seats: { [key in string]: string }, from: string | null, actions: Array<string>, rules: Rules, set: { [key in string]: string }, };

type Score = { label: string, player: string | null, value: number, };

type Sentence = { id: string,
/**
 * A heading, such as "Throws".
 */
group: string,
/**
 * Their texts carry their own spaces and punctuation.
 */
parts: Array<Part>, };

type Sentences = { offered: Array<Sentence>,
/**
 * What made the file, if it came from one of these sentences and was not edited since.
 * Each blank has a value that this game allows.
 */
recipe: Recipe | null,
/**
 * Whether the file names cells that this board lacks.
 */
lacks_cells: boolean, };

type SentencesRequest = {
/**
 * The file of the rule, if it has one already.
 */
text: string | null, rules: Rules, set: { [key in string]: string }, };

type Spot = { key: string, x: number, y: number, size: number, height: number, label: string, piece: string | null, is_own: boolean, };

/**
 * An action that was played, with what followed from it.
 */
type Step = { action: Offer, player: string, dice: Array<Die>, through: Array<string>,
/**
 * The pieces that the rules moved, each from one spot to another.
 */
sent: Array<[string, string]>, events: Array<StepEvent>, };

type StepEvent = { text: string, paragraph: number,
/**
 * Whether it still matters some actions later, as a lost piece does and a second throw does not.
 */
is_lasting: boolean, };

type SuggestRequest = { bot: string, seed: number, explained: boolean, from: string | null, actions: Array<string>, rules: Rules, set: { [key in string]: string }, };

type Suggestion = { action: string, why: string, };

type Throw = { action: string, dice: Array<Die>, };

/**
 * WebAssembly has no source of chance, so the page gives a seed.
 */
type ThrowRequest = { seed: number, rules: Rules, set: { [key in string]: string }, };

type Trial = {
/**
 * The position at which it began.
 */
from: string,
/**
 * Those of the request, and then any that the rule forces.
 */
steps: Array<Step>, view: View,
/**
 * What the dice may show, if they are to be thrown.
 */
throws: Array<Throw>,
/**
 * None for as long as the rule has made no difference.
 */
effect: Effect | null, };

type TrialRequest = { without: Rules, from: string | null, actions: Array<string>, rules: Rules, set: { [key in string]: string }, };

type View = { position: string,
/**
 * What a player sees of the position, to compare it under other rules.
 */
scene: string, picture: string, size: [number, number], spots: Array<Spot>, status: string, to_act: string | null, must_throw: boolean, dice: Array<Die>, scores: Array<Score>,
/**
 * The paragraph whose question is open.
 */
asked_by: number | null, legal: Array<Offer>, places: Array<number>, };

type WriteLinkRequest = { seats: { [key in string]: string }, position: string | null, rules: Rules, set: { [key in string]: string }, };

type WriteRuleRequest = {
/**
 * Of the overlay.
 */
name: string, recipe: Recipe, rules: Rules, set: { [key in string]: string }, };

type WrittenRule = { sentence: Sentence,
/**
 * None until the cells are picked.
 */
text: string | null, };

interface Calls {
  games: { request: GamesRequest; answer: Array<GameEntry>; queue: "moves" };
  game_picture: { request: PictureRequest; answer: string; queue: "rulebooks" };
  house_rules: { request: HouseRulesRequest; answer: Array<HouseRuleEntry>; queue: "moves" };
  open: { request: OpenRequest; answer: Game; queue: "moves" };
  replay: { request: Line; answer: Replayed; queue: "moves" };
  act: { request: ActRequest; answer: Acted; queue: "moves" };
  throw: { request: ThrowRequest; answer: string; queue: "moves" };
  suggest: { request: SuggestRequest; answer: Suggestion; queue: "bots" };
  save: { request: SaveRequest; answer: NamedText; queue: "moves" };
  load: { request: LoadRequest; answer: LoadedFile; queue: "moves" };
  rulebook: { request: GameSpec; answer: string; queue: "rulebooks" };
  write_link: { request: WriteLinkRequest; answer: string; queue: "moves" };
  read_link: { request: ReadLinkRequest; answer: ImportedGame; queue: "moves" };
  check: { request: CheckRequest; answer: Checked; queue: "rulebooks" };
  complete: { request: CursorRequest; answer: Completions | null; queue: "moves" };
  hover: { request: CursorRequest; answer: Hover | null; queue: "moves" };
  playtest: { request: PlaytestRequest; answer: Playtested; queue: "playtests" };
  sentences: { request: SentencesRequest; answer: Sentences; queue: "moves" };
  write_rule: { request: WriteRuleRequest; answer: WrittenRule; queue: "moves" };
  arrange: { request: ArrangeRequest; answer: string; queue: "moves" };
  try_rule: { request: TrialRequest; answer: Trial; queue: "moves" };
  find_example: { request: TrialRequest; answer: FoundExample | null; queue: "rulebooks" };
  given: { request: null; answer: Given | null; queue: "moves" };
  disk: { request: null; answer: Array<DiskFile>; queue: "moves" };
  progress: { request: null; answer: Progress; queue: "moves" };
}
