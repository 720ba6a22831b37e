//! An archive that needs no Rust and no checkout.

use std::env::consts::{ARCH, OS};

use xshell::{Shell, cmd};

const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "pravidla.bash"),
    ("zsh", "_pravidla"),
    ("fish", "pravidla.fish"),
    ("powershell", "pravidla.ps1"),
];

pub fn run(shell: &Shell) -> anyhow::Result<()> {
    let program = crate::build_program(shell, true)?;
    let (dist, name) = (
        crate::target_folder(shell).join("dist"),
        format!("pravidla-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION")),
    );
    let folder = dist.join(&name);
    shell.remove_path(&folder)?;
    shell.create_dir(&folder)?;
    shell.copy_file(&program, &folder)?;
    shell.copy_file("README.md", &folder)?;
    shell.copy_file(crate::site::build(shell)?, &folder)?;
    for part in ["rules", "rules/sentences", "docs"] {
        let copy = shell.create_dir(folder.join(part))?;
        for file in shell.read_dir(part)?.into_iter().filter(|it| it.is_file()) {
            shell.copy_file(file, &copy)?;
        }
    }
    shell
        .write_file(folder.join("pravidla.schema.json"), cmd!(shell, "{program} schema").output()?.stdout)?;
    for (kind, file) in COMPLETIONS {
        shell.write_file(
            folder.join("completions").join(file),
            cmd!(shell, "{program} completions {kind}").output()?.stdout,
        )?;
    }
    let (manual, archive) = (folder.join("man/man1"), dist.join(format!("{name}.tar.gz")));
    cmd!(shell, "{program} man {manual}").quiet().run()?;
    cmd!(shell, "tar -czf {archive} -C {dist} {name}").quiet().run()?;
    println!("{}", archive.display());
    Ok(())
}
