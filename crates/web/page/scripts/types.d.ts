// What the server answers, and what the page keeps. Every `picture` and `badges` is SVG made by the server.

type Lang = "en" | "sk";
type Texts = Record<string, string>;

/** The texts of the rule files by path. `game` and `overlays` are paths among them, or shipped names. */
interface Rules {
  game: string;
  overlays: string[];
  files: Texts;
}

interface Choice {
  rules: Rules;
  set: Texts;
}

interface Given extends Choice {
  identity: string;
  on_disk: boolean;
}

interface GameOption {
  name: string;
  text: string;
  value: string;
  is_switch: boolean;
  listed: { value: string; label: string }[];
  range: [number, number] | null;
}

interface Paragraph {
  index: number;
  label: string;
  text: string;
  ruling: string | null;
  amendments: string[];
  house_rules: string[];
}

interface Game {
  rules: Rules;
  title: string;
  about: string;
  picture: string;
  options: GameOption[];
  house_rules: { reference: string; title: string; about: string }[];
  players: { name: string; label: string; badges: string }[];
  pieces: Record<string, { label: string; picture: string }>;
  paragraphs: Paragraph[];
  /** A picture for each die. */
  unthrown_dice: string[];
  legend: { picture: string; text: string }[];
}

/** A cell, or a place where a piece waits. */
interface Spot {
  key: string;
  x: number;
  y: number;
  size: number;
  height: number;
  label: string;
  piece: string | null;
  is_own: boolean;
}

/** An action, with the keys of its spots. */
interface Offer {
  text: string;
  sort: "move" | "place" | "off" | "remove" | "pass" | "roll" | "choose";
  from: string | null;
  to: string | null;
  piece: string | null;
  /** What is chosen, or what tells a move from others with the same ends. */
  label: string | null;
}

interface Die {
  picture: string;
  label: string;
  is_spent: boolean;
}

interface View {
  position: string;
  /** What a player sees of the position, to compare it under other rules. */
  scene: string;
  picture: string;
  size: [number, number];
  spots: Spot[];
  status: string;
  to_act: string | null;
  must_throw: boolean;
  throw: number | null;
  dice: Die[];
  scores: { label: string; player: string | null; value: number }[];
  asked_by: number | null;
  legal: Offer[];
  places: number[];
}

interface Step {
  action: Offer;
  player: string;
  faces: number[];
  dice: Die[];
  through: string[];
  sent: { from: string; to: string }[];
  events: { text: string; paragraph: number }[];
}

interface Refused {
  reason: string;
  text: string;
  paragraphs: number[];
}

interface Place {
  file: string;
  line: number;
  column: number;
  end_line: number;
  end_column: number;
}

interface Problem extends Partial<Place> {
  severity: "error" | "warning";
  message: string;
  help: string[];
}

interface Example {
  label: string;
  text: string;
  status: "passed" | "failed" | "overturned" | "aside";
  reasons: string[];
  picture: string | null;
  place: Place | null;
}

interface Answers {
  given: Given | null;
  disk: { path: string; text?: string; trouble?: string }[];
  games: { name: string; title: string; family: string; picture: string }[];
  open: Game;
  replay: { steps: Step[]; view: View };
  act: { step: Step; view: View } | { refused: Refused };
  throw: string;
  suggest: { action: string; why: string };
  save: { name: string; text: string };
  load: Choice & { seats: Texts; from: string; actions: string[] };
  check: { problems: Problem[]; examples: Example[] };
  playtest: string;
  rulebook: string;
}

/** The game on the table. Its `rules` are the last good ones. */
interface Sitting extends Choice {
  /** Whose edits apply: a shipped name, `:given` or `:saved`. */
  shelf: string;
  original: Rules;
  seats: Texts;
  from: string | null;
  actions: string[];
  /** Where play went on, if the rules in force would not allow the first `at` actions. */
  resumed: { at: number; position: string } | null;
}

/** All that outlasts a reload. */
interface Kept {
  lang: Lang;
  tab: string;
  pace: "slow" | "normal" | "fast";
  sitting: Sitting | null;
  /** By shelf, the edited files. */
  edits: Record<string, Texts>;
  /** The given files as they last were on disk. */
  disk: Texts;
}
