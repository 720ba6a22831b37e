mod keeping;
mod progress;
mod variants;

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use clap::value_parser;
use players::{Bot, Seat};
use playtest::{Playtest, Wanted, Watch, limits};
use report::Report;

use crate::choice::{Chosen, LanguageChoice};
use crate::failure::{Failure, Outcome};

const DEFAULT_GAMES: u64 = 10_000;
/// A report that is for reading can afford a fair sample.
const DEFAULT_SAMPLE: u64 = 100;
/// What a shell expects after Ctrl-C.
const INTERRUPTED: i32 = 130;

const EXAMPLES: &str = "Examples:
  pravidla sim clovece --games 50000
  pravidla sim clovece-classic --vs clovece-classic --with barriers --html barriers.html
  pravidla sim clovece --sweep players=2..4
  pravidla sim animal-chess --games 100 --seat red=normal --save longest long.saved";

/// Play many games and report what happens, or compare variants
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Sim {
    #[command(flatten)]
    variants: variants::Variants,
    /// How many games to play of each variant [default: 10000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=limits::GAMES))]
    games: Option<u64>,
    /// The same seed gives the same games, on any number of threads
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=limits::THREADS as i64))]
    threads: Option<u16>,
    /// Seat a bot: random, easy, normal or strong. PLAYER may be `all` [default: all=random]
    #[arg(long = "seat", value_name = "PLAYER=BOT")]
    seats: Vec<Seat<Bot>>,
    /// Stop a game after so many actions, and count it as capped
    #[arg(long, value_name = "ACTIONS", default_value_t = limits::DEFAULT_CAP)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(limits::CAP)))]
    cap: u32,
    /// Count paragraphs, and check `always`, in the first N games; this is slow [default: 100, or with
    /// --json one game in 2500; 1000 with bots]
    #[arg(long, value_name = "N")]
    sample: Option<u64>,
    /// Save one game: longest, shortest, drawn, capped, its number, or the first that reached MEASURE=VALUE
    #[arg(long, num_args = 2, value_names = ["WHICH", "FILE"], conflicts_with_all = ["vs", "sweep"])]
    save: Vec<String>,
    /// Print one JSON object in place of the table
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV in place of the table
    #[arg(long)]
    csv: bool,
    /// Also write the report with charts, as one file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    lang: LanguageChoice,
}

/// One variant, ready to be played.
struct Trial {
    chosen: Chosen,
    bots: Vec<Bot>,
    plan: Playtest,
}

impl Sim {
    pub fn run(self) -> Outcome {
        let saves: Vec<_> =
            self.save.chunks_exact(2).map(|pair| (&*pair[0], PathBuf::from(&pair[1]))).collect();
        let wanted = saves.iter().map(|(which, _)| which.parse().map_err(Failure::Input));
        let wanted = wanted.collect::<Outcome<Vec<_>>>()?;
        let trials = self.variants.load()?.into_iter().map(|chosen| self.trial(chosen, &wanted));
        let trials = trials.collect::<Outcome<Vec<_>>>()?;
        keeping::check_places(saves.iter().map(|(_, path)| path).chain(&self.html))?;

        let (watch, began) = (Watch::default(), Instant::now());
        progress::stop_on_interrupt(&watch);
        let results = progress::show(&watch, trials.iter().map(|trial| trial.plan.games).sum(), || {
            let runs = trials.iter().map(|trial| trial.plan.run(&watch).map_err(|error| (trial, error)));
            runs.collect::<Result<Vec<_>, _>>()
        });
        let results = results.map_err(|(trial, error)| trial.failure(error))?;
        let seconds = began.elapsed().as_secs_f64();

        let report = Report::new(&results, self.lang.language);
        let output = match (self.json, self.csv) {
            (true, _) => format!("{}\n", report.json(seconds)),
            (_, true) => report.csv(),
            _ => report.text(),
        };
        // Each result is tried whatever became of the others, since the run may have taken hours.
        let printed = std::io::stdout().write_all(output.as_bytes()).map_err(Failure::from);
        let page = self.html.iter().map(|path| keeping::write(path, &report.html()));
        let games = saves.iter().zip(results[0].found());
        let games = games.map(|((which, path), number)| trials[0].save(which, number, path));
        let outcomes: Vec<_> = page.chain(games).chain([printed]).collect();
        outcomes.into_iter().collect::<Outcome>()?;
        if results.iter().any(playtest::Results::was_interrupted) {
            std::process::exit(INTERRUPTED);
        }
        Ok(())
    }

    fn trial(&self, chosen: Chosen, wanted: &[Wanted]) -> Outcome<Trial> {
        let bots = players::seat(&chosen.game, &self.seats, Bot::Random)
            .map_err(|error| Failure::Input(error.to_string()))?;
        let is_plain_run = !self.json && bots.iter().all(|&bot| bot == Bot::Random);
        let plan = Playtest {
            seed: self.seed,
            threads: self.threads.map(usize::from),
            cap: self.cap,
            sample: self.sample.or(is_plain_run.then_some(DEFAULT_SAMPLE)),
            wanted: wanted.to_vec(),
            ..Playtest::new(&chosen.game, self.games.unwrap_or(DEFAULT_GAMES)).with_bots(&bots)
        };
        plan.check().map_err(|error| Failure::Input(error.to_string()))?;
        chosen.position(None)?;
        Ok(Trial { chosen, bots, plan })
    }
}
