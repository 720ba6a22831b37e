//! Measures what large and hostile input costs. It counts CPU time, which a busy machine changes little.

mod cases;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use wait4::Wait4;
use xshell::Shell;

use crate::build_program;

const MAX_MILLISECONDS: f64 = 1000.0;
const MAX_MEGABYTES: u64 = 200;
/// How many times more a file of ten times the size may cost.
const MAX_GROWTH: f64 = 20.0;

struct Cost {
    milliseconds: f64,
    megabytes: u64,
    status: Option<i32>,
    output: String,
}

struct Bench<'a> {
    shell: &'a Shell,
    program: PathBuf,
    folder: &'a Path,
}

impl Bench<'_> {
    fn run(&self, arguments: &[&str]) -> anyhow::Result<Cost> {
        let path = self.folder.join("output");
        let output = std::fs::File::create(&path)?;
        let mut command = Command::new(&self.program);
        command.args(arguments).current_dir(self.folder).stdin(Stdio::null());
        let used = command.stdout(output.try_clone()?).stderr(output).spawn()?.wait4()?;
        Ok(Cost {
            milliseconds: (used.rusage.utime + used.rusage.stime).as_secs_f64() * 1000.0,
            megabytes: used.rusage.maxrss.div_ceil(1 << 20),
            status: used.status.code(),
            output: self.shell.read_file(path)?,
        })
    }

    /// `check`, and if that passes, also the first actions on the compiled program.
    fn load(&self, text: &str) -> anyhow::Result<Cost> {
        self.shell.write_file(self.folder.join("case.yaml"), text)?;
        let check = self.run(&["check", "case.yaml"])?;
        if check.status != Some(0) {
            return Ok(check);
        }
        let play = self.run(&["perft", "case.yaml", "1"])?;
        let (milliseconds, megabytes) =
            (check.milliseconds + play.milliseconds, check.megabytes.max(play.megabytes));
        Ok(Cost { milliseconds, megabytes, ..play })
    }

    fn refusals(&self, problems: &mut Vec<String>) -> anyhow::Result<()> {
        println!("| Past a limit | Code | ms | MB |\n|---|---|--:|--:|");
        for parent in 0..20 {
            let text = format!("format: 1\nextends: parent{}\n", parent + 1);
            self.shell.write_file(self.folder.join(format!("parent{parent}.yaml")), text)?;
        }
        for (name, code, write) in cases::REFUSED {
            let Cost { milliseconds, megabytes, status, output } = self.load(&write())?;
            println!("| {name} | `{code}` | {milliseconds:.0} | {megabytes} |");
            if status != Some(1) || !output.contains(&format!("error[{code}]")) {
                problems.push(format!("{name}: status {status:?}, {}", output.lines().next().unwrap_or("")));
            } else if !output.contains(".yaml:") {
                problems.push(format!("{name}: the error names no line"));
            } else if milliseconds > MAX_MILLISECONDS || megabytes > MAX_MEGABYTES {
                problems.push(format!("{name}: the refusal costs too much"));
            }
        }
        Ok(())
    }

    fn growth(&self, problems: &mut Vec<String>) -> anyhow::Result<()> {
        println!(
            "\n| Within the limits | Number | ms | ms for ten times as many | MB |\n|---|--:|--:|--:|--:|"
        );
        for &(name, size, write) in cases::GROWING {
            let (small, large) = (self.load(&write(size))?, self.load(&write(10 * size))?);
            let (few, many) = (small.milliseconds, large.milliseconds);
            println!("| {name} | {size} | {few:.0} | {many:.0} | {} |", large.megabytes);
            if large.status != Some(0) {
                problems.push(format!("{name}: refused, {}", large.output.lines().next().unwrap_or("")));
            } else if many > MAX_GROWTH * few || large.megabytes > MAX_MEGABYTES {
                problems.push(format!("{name}: the cost grows too fast"));
            }
        }
        Ok(())
    }

    fn shipped(&self) -> anyhow::Result<()> {
        println!("\n| `check` | ms | MB |\n|---|--:|--:|");
        for path in self.shell.read_dir("rules")?.into_iter().filter(|path| path.is_file()) {
            let (text, name) =
                (self.shell.read_file(&path)?, path.file_stem().unwrap_or_default().to_string_lossy());
            let file: serde_yaml::Value = serde_yaml::from_str(&text)?;
            if file["overlay"].is_null() && file["base"] != true {
                let mut runs = (0..5).map(|_| self.run(&["check", &name])).collect::<Result<Vec<_>, _>>()?;
                runs.sort_by(|one, other| one.milliseconds.total_cmp(&other.milliseconds));
                println!("| `{name}` | {:.0} | {} |", runs[2].milliseconds, runs[2].megabytes);
            }
        }
        Ok(())
    }
}

pub fn run(shell: &Shell, program: Option<PathBuf>) -> anyhow::Result<()> {
    let program = program.map_or_else(|| build_program(shell, true), |path| Ok(path.canonicalize()?))?;
    let folder = shell.create_temp_dir()?;
    let (bench, mut problems) = (Bench { shell, program, folder: folder.path() }, Vec::new());
    bench.refusals(&mut problems)?;
    bench.growth(&mut problems)?;
    bench.shipped()?;
    anyhow::ensure!(problems.is_empty(), "{}", problems.join("\n"));
    Ok(())
}
