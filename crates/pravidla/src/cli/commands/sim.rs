mod progress;
mod saved_games;
mod skill;
mod variants;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use bots::{BuiltInBot, Seat};
use clap::value_parser;
use playtest::{GameSelector, PlaytestPlan, PlaytestRun, SkillPlan, limits};
use render::Words;
use report::PlaytestReport;
use session::Session;

use crate::error::{CliError, CliResult};
use crate::game_args::{ChosenGame, LanguageArgs};
use crate::output_file::{FileKind, OutputFile, unwritable};
use crate::signals::INTERRUPTED;
use crate::streams::TolerantStdout;
use crate::training::{Trainer, TrainingArgs};
use progress::Supervisor;

const DEFAULT_GAMES: u64 = 10_000;
/// Games that are replayed to count paragraphs, unless `--json` asks for speed.
const DEFAULT_SAMPLE: u64 = 100;

const EXAMPLES: &str = "Examples:
  pravidla sim clovece --games 50000
  pravidla sim clovece-classic --vs clovece-classic --with barriers --html barriers.html
  pravidla sim clovece-classic --vs clovece --skill
  pravidla sim clovece --sweep players=2..4
  pravidla sim animal-chess --games 100 --seat red=normal --save longest long.saved";

/// Play many games and report what happens, or compare variants
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SimArgs {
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
    /// Seat a bot: random, quick, easy, normal or strong. PLAYER may be `all` [default: all=random]
    #[arg(long = "seat", value_name = "PLAYER=BOT")]
    seats: Vec<Seat<BuiltInBot>>,
    #[command(flatten)]
    skill: skill::SkillArgs,
    #[command(flatten)]
    training: TrainingArgs,
    /// Stop a game after so many actions, and count it as capped [default: 20000; 4000 in the games of --skill]
    #[arg(long, value_name = "ACTIONS")]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(limits::CAP)))]
    cap: Option<u32>,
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
    /// Also write the CSV for an Excel that uses a decimal comma, as a Slovak one does
    #[arg(long, value_name = "FILE")]
    excel_csv: Option<PathBuf>,
    #[command(flatten)]
    pub lang: LanguageArgs,
}

/// One variant, ready to be played.
#[derive(Clone)]
struct SimVariant {
    chosen: ChosenGame,
    start: Session,
    bots: Vec<BuiltInBot>,
    plan: PlaytestPlan,
    /// With `--skill`.
    skill: Option<SkillPlan>,
}

impl SimArgs {
    pub fn run(self) -> CliResult {
        let saves: Vec<_> = self.save.chunks_exact(2).map(|pair| (&*pair[0], Path::new(&pair[1]))).collect();
        let wanted = saves.iter().map(|(which, _)| which.parse().map_err(CliError::Input));
        let wanted = wanted.collect::<CliResult<Vec<_>>>()?;
        let trainer = self.training.trainer();
        let variants =
            self.variants.load()?.into_iter().map(|chosen| self.variant(chosen, &wanted, &trainer));
        let variants = variants.collect::<CliResult<Vec<_>>>()?;

        let page =
            self.html.as_ref().map(|path| OutputFile::check(path, FileKind::HtmlReport)).transpose()?;
        let table = self.excel_csv.as_deref().map(check_excel_csv).transpose()?;
        let games = saves.iter().map(|(_, path)| OutputFile::check(path, FileKind::BotGame));
        let games = games.collect::<CliResult<Vec<_>>>()?;
        games.iter().try_for_each(|file| variants[0].check_savable(file))?;
        OutputFile::check_distinct(games.iter().chain(&page).chain(&table))?;

        let (supervisor, began) = (Supervisor::start(), Instant::now());
        let run = Arc::new(PlaytestRun::new(variants.iter().map(|variant| variant.plan.clone()).collect()));
        supervisor.play(&run);
        let results =
            run.results().map_err(|failed| variants[failed.variant].failure(&supervisor, failed.error))?;
        let skill = self.skill.play(&variants, &supervisor)?;
        let seconds = began.elapsed().as_secs_f64();

        let report = match &skill {
            Some(skill) => PlaytestReport::with_skill(&results, skill, self.lang.language),
            None => PlaytestReport::new(&results, self.lang.language),
        };
        let output = match (self.json, self.csv) {
            (true, _) => format!("{}\n", report.json(seconds)),
            (_, true) => report.csv(),
            _ => report.text(),
        };
        // Each output is written even if another fails, since the run may have taken hours.
        let mut outcomes = vec![TolerantStdout.write_all(output.as_bytes()).map_err(CliError::from)];
        outcomes.extend(page.map(|file| file.write(&report.html())));
        outcomes.extend(table.map(|file| file.write(&report.excel_csv())));
        for (((which, _), file), found) in saves.iter().zip(&games).zip(&results.variants[0].found) {
            outcomes.push(variants[0].save(&supervisor, which, found.clone(), file));
        }
        let mut errors: Vec<_> = outcomes.into_iter().filter_map(Result::err).collect();
        let last = errors.pop();
        errors.into_iter().for_each(|error| _ = error.report(self.lang.language));
        match last {
            Some(error) => Err(error),
            None if supervisor.is_interrupted() => std::process::exit(INTERRUPTED),
            None => Ok(()),
        }
    }

    fn variant(
        &self,
        chosen: ChosenGame,
        wanted: &[GameSelector],
        trainer: &Trainer,
    ) -> CliResult<SimVariant> {
        let bots = bots::assign_seats(&chosen.game, &self.seats, BuiltInBot::Random)
            .map_err(|error| CliError::unknown_player(error, self.lang.language))?;
        let is_random_text_run = !self.json && bots.iter().all(|&bot| bot == BuiltInBot::Random);
        let words = Words::new(&chosen.game, self.lang.of(&chosen.game)?);
        let seated = bots.iter().map(|&level| trainer.bot(level, &words, level.training_for_playtest()));
        let plan = PlaytestPlan {
            seed: self.seed,
            threads: self.threads.map(usize::from),
            cap: self.cap.unwrap_or(limits::DEFAULT_CAP),
            sample: self.sample.or(is_random_text_run.then_some(DEFAULT_SAMPLE)),
            wanted: wanted.to_vec(),
            ..PlaytestPlan::new(&chosen.game, self.games.unwrap_or(DEFAULT_GAMES)).with_bots(seated)
        };
        plan.check().map_err(|error| CliError::Input(error.to_string()))?;
        let skill = self
            .skill
            .plan(&plan, self.cap, |level| trainer.bot(level, &words, level.training_for_playtest()));
        Ok(SimVariant { start: chosen.session(None)?, chosen, bots, plan, skill })
    }
}

fn check_excel_csv(path: &Path) -> CliResult<OutputFile> {
    if path.extension().is_some_and(|ending| ["xlsx", "xls"].iter().any(|it| ending.eq_ignore_ascii_case(it)))
    {
        return Err(unwritable(path, "Excel would take it for a workbook; end the name with `.csv`"));
    }
    OutputFile::check(path, FileKind::ExcelCsv)
}
