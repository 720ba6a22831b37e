//! The page with the engine inside it, as WebAssembly. It needs no server.

mod one_file;
mod toolchain;

use std::io::Write;
use std::path::PathBuf;

use flate2::Compression;
use flate2::write::GzEncoder;
use xshell::{Shell, cmd};

const SERVICE_WORKER: &str = "service-worker.js";

/// Gives the path of the one-file page.
pub fn build(shell: &Shell) -> anyhow::Result<PathBuf> {
    let module = shell.read_binary_file(toolchain::build_module(shell)?)?;
    let (alone, site) = (one_file::html(shell, &gzip(&module)?)?, crate::target_folder(shell).join("site"));
    let hosted = alone.replacen(
        "</head>",
        &format!(r#"<link rel="serviceworker" href="{SERVICE_WORKER}" /></head>"#),
        1,
    );
    shell.remove_path(&site)?;
    shell.write_file(site.join("index.html"), hosted)?;
    shell.write_file(site.join("pravidla.html"), &alone)?;
    shell.copy_file(format!("crates/web/site/{SERVICE_WORKER}"), &site)?;
    let [size, packed] = [alone.len(), gzip(alone.as_bytes())?.len()].map(|bytes| bytes as f64 / 1e6);
    println!("{}: the page has {size:.2} MB, and {packed:.2} MB compressed", site.display());
    Ok(site.join("pravidla.html"))
}

pub fn bench(shell: &Shell) -> anyhow::Result<()> {
    let (program, page) = (crate::build_program(shell, true)?, build(shell)?);
    cmd!(shell, "npm ci --prefix tests/browser --no-audit --no-fund").run()?;
    Ok(cmd!(shell, "node tests/browser/bench.js {program} {page}").run()?)
}

fn gzip(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}
