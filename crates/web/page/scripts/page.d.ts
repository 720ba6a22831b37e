// What the page keeps in the browser. Every later release must read these shapes, so keys may only be added.

type Texts = Record<string, string>;

/** A game in progress. Its `rules` are the last good ones. */
interface Sitting extends GameSpec {
  /** Whose edits apply: a shipped name, `:given`, or a key of `games`. */
  shelf: string;
  original: Rules;
  /** The paths of those files that are the user's own house rules. */
  own?: string[];
  seats: Texts;
  from: string | null;
  actions: string[];
  /** Where play went on, if the rules in force would not allow the first `at` actions. */
  resumed: { at: number; position: string } | null;
}

interface EarlierGame {
  sitting: Sitting;
  title: string;
  /** When it left the table, in milliseconds since 1970. */
  time: number;
}

interface Preferences {
  /** The code of a language. */
  lang: string;
  tab: string;
  pace: "slow" | "normal" | "fast";
}

/** What must never be lost. */
interface Work {
  sitting: Sitting | null;
  /** The latest first. */
  earlier: EarlierGame[];
  /** By shelf, the games that came from a file or a link. */
  games: Record<string, GameSpec>;
  /** By shelf, the edited files. */
  edits: Record<string, Texts>;
  /** The given files as they last were on disk. */
  disk: Texts;
  /** The paths of those that changed on disk while they were edited here. */
  conflicts: string[];
}
