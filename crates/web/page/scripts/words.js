// The page's own words, in English and Slovak. Those about a game come from the server.

import { kept } from "./store.js";

const WORDS = {
  otherLanguage: ["Slovensky", "English"],
  newGame: ["New game", "Nová hra"],
  save: ["Save", "Uložiť"],
  load: ["Load", "Načítať"],
  close: ["Close", "Zavrieť"],
  cancel: ["Cancel", "Zrušiť"],
  start: ["Start the game", "Začať hru"],
  reseat: ["Only change the seats", "Len vymeniť hráčov"],
  seats: ["Who plays", "Kto hrá"],
  options: ["Options", "Nastavenia"],
  houseRules: ["House rules", "Domáce pravidlá"],
  person: ["a person", "človek"],
  random: ["random bot", "náhodný robot"],
  quick: ["quick bot", "rýchly robot"],
  easy: ["easy bot", "slabý robot"],
  normal: ["fair bot", "stredný robot"],
  strong: ["strong bot", "silný robot"],
  pace: ["Pace of the moves", "Tempo ťahov"],
  slowPace: ["slow", "pomalé"],
  normalPace: ["easy to follow", "pokojné"],
  fastPace: ["fast", "rýchle"],
  board: ["The board. Arrow keys move, Enter picks.", "Hracia doska. Šípky presúvajú, Enter vyberá."],
  throw: ["Throw", "Hodiť"],
  pass: ["Pass", "Vynechať"],
  undo: ["Undo", "Späť"],
  hint: ["Hint", "Rada"],
  off: ["Off the board", "Von z dosky"],
  remove: ["Take it off", "Odobrať"],
  rules: ["Rules", "Pravidlá"],
  history: ["History", "Priebeh"],
  workbench: ["Workbench", "Dielňa"],
  ruling: ["Ruling", "Výklad"],
  print: ["The rulebook and a board, to print", "Pravidlá a doska na tlač"],
  place: ["place {}", "{}. miesto"],
  threw: ["Thrown: {}", "Hod: {}"],
  chose: ["Chosen: {}", "Voľba: {}"],
  spent: ["{} (played)", "{} (zahraná)"],
  legend: ["What the signs mean", "Čo znamenajú značky"],
  ownGames: ["Your own", "Tvoje vlastné"],
  otherGames: ["Other games", "Ďalšie hry"],
  pickCell: ["Pick a marked place.", "Vyber označené políčko."],
  pickButton: ["Choose with one of the buttons above.", "Vyber si jedno z tlačidiel hore."],
  whichAction: ["Which move?", "Ktorý ťah?"],
  pointAtDie: ["Click the die to throw.", "Hoď kliknutím na kocku."],
  pickPiece: ["Pick a piece.", "Vyber figúrku."],
  pickTarget: [
    "Pick a marked place, or any other to ask why not.",
    "Vyber označené políčko. Pri inom sa dozvieš, prečo to nejde.",
  ],
  pickRemoval: ["Pick the piece to take off.", "Vyber figúrku, ktorá pôjde z hry."],
  cannotMove: [
    "This piece has no move. Pick a place to ask why.",
    "Táto figúrka nemá ťah. Vyber políčko a dozvieš sa prečo.",
  ],
  whichPiece: ["Which piece?", "Ktorá figúrka?"],
  whatNow: ["What shall it do?", "Čo s ňou?"],
  canMove: ["can be played", "dá sa ňou hrať"],
  canGo: ["can go here", "sem sa dá ísť"],
  hinted: ["A bot would play {}.", "Robot by zahral {}."],
  rulesChanged: ["The rules changed here.", "Tu sa zmenili pravidlá."],
  file: ["Rule file", "Súbor s pravidlami"],
  download: ["Download", "Stiahnuť"],
  revert: ["Back to the original", "Vrátiť originál"],
  sureToRevert: ["Throw away the changes to this file?", "Zahodiť zmeny v tomto súbore?"],
  playtest: ["Playtest the edit", "Otestovať úpravu"],
  playtesting: ["Playing both versions at random…", "Obe verzie sa skúšajú náhodnými hrami…"],
  noEdit: [
    "Nothing is edited yet, so this is the original alone.",
    "Zatiaľ nie je nič zmenené, toto je len originál.",
  ],
  sides: ["A is the original, and B is your edit.", "A je originál, B je tvoja úprava."],
  sound: ["✓ These rules are on the table.", "✓ Podľa týchto pravidiel sa hrá."],
  broken: [
    "✕ The rules have an error. The last good ones stay on the table.",
    "✕ V pravidlách je chyba. Hrá sa podľa posledných správnych.",
  ],
  misfit: [
    "The game in progress does not fit the changed rules, so it goes on by the old ones.",
    "Rozohraná hra sa k zmeneným pravidlám nehodí, preto pokračuje podľa starých.",
  ],
  startAnew: ["Start anew", "Začať odznova"],
  showError: ["Show the error", "Ukázať chybu"],
  score: ["Examples that hold: {}", "Platné príklady: {}"],
  passed: ["✓ holds", "✓ platí"],
  failed: ["✕ fails", "✕ neplatí"],
  overturned: ["overturned", "zrušený inou úpravou"],
  aside: ["for other rules", "pre iné pravidlá"],
  conflict: [
    "{} has changed on disk, and you have edited it here too.",
    "Súbor {} sa zmenil na disku, no je upravený aj tu.",
  ],
  takeDisk: ["Take the one on disk", "Vziať ten z disku"],
  noServer: [
    "The server does not answer. Start “pravidla serve” again; the game is kept.",
    "Server neodpovedá. Spusti znova „pravidla serve“, hra sa nestratí.",
  ],
  noStorage: [
    "This browser does not keep the game. Save it before you reload.",
    "Tento prehliadač si hru nezapamätá. Pred obnovením stránky ju ulož.",
  ],
  otherTab: ["This game has gone on in another tab.", "Táto hra pokračovala na inej karte."],
  catchUp: ["Go on from there", "Pokračovať odtiaľ"],
};

/** @typedef {keyof typeof WORDS} Word */

/**
 * @param {Word} word
 * @param {string | number} [filling] what stands for `{}`
 */
export function say(word, filling = "") {
  return WORDS[word][kept.lang === "sk" ? 1 : 0].replace("{}", () => String(filling));
}

/** Fills in every element that names its words. */
export function translatePage() {
  document.documentElement.lang = kept.lang;
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(/** @type {Word} */ (element.getAttribute("data-say")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = say(/** @type {Word} */ (element.getAttribute("data-label")));
  }
}
