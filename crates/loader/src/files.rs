use std::io::{self, Read};
use std::path::Path;

use rules_format::{Library, RuleFile};

/// Each file of `rules/` by name, in the order of the names.
pub const SHIPPED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

/// The names that release 0.1.0 shipped. A user may have had a file of any later name before it was shipped.
#[rustfmt::skip]
const FIRST_RELEASE: &[&str] = &[
    "all-waiting", "animal-chess", "animal-chess-check", "animal-chess-zoo", "backward-capture", "barriers",
    "bounce", "breakthrough", "capture-rethrow", "chess", "clovece", "clovece-base", "clovece-classic",
    "enter-on-one", "free-entry", "grasshopper-chess", "knightmate", "los-alamos", "must-capture",
    "no-home-jumping", "royal-ur", "safe-start", "six-players", "summed-sixes", "teams", "third-six",
    "three-tries",
];

/// The shipped files alone.
pub struct Shipped;

/// The shipped files and any on disk.
pub struct Disk;

impl Library for Shipped {
    fn open(&self, _path: &str, _from: Option<&RuleFile>) -> Result<Option<RuleFile>, String> {
        Ok(None)
    }

    fn shipped(&self, name: &str) -> Option<RuleFile> {
        let (_, text) = SHIPPED.iter().find(|(known, _)| *known == name)?;
        Some(RuleFile {
            id: format!("shipped:{name}"),
            name: format!("rules/{name}.yaml"),
            bytes: text.as_bytes().to_vec(),
        })
    }

    fn names(&self, _from: Option<&RuleFile>) -> Vec<String> {
        SHIPPED.iter().map(|&(name, _)| name.into()).collect()
    }
}

impl Library for Disk {
    fn open(&self, path: &str, from: Option<&RuleFile>) -> Result<Option<RuleFile>, String> {
        let path = from.and_then(|from| Path::new(&from.name).parent()).unwrap_or(Path::new("")).join(path);
        match read(&path) {
            Ok(file) => Ok(Some(file)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.to_string()),
        }
    }

    fn shipped(&self, name: &str) -> Option<RuleFile> {
        Shipped.shipped(name)
    }

    fn yields_to_user(&self, name: &str) -> bool {
        SHIPPED.iter().any(|&(shipped, _)| shipped == name) && !FIRST_RELEASE.contains(&name)
    }

    fn names(&self, from: Option<&RuleFile>) -> Vec<String> {
        Shipped.names(from)
    }
}

fn read(path: &Path) -> io::Result<RuleFile> {
    // A pipe or a device could keep us waiting for ever.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(rules_format::limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(RuleFile { id: path.canonicalize()?.display().to_string(), name: path.display().to_string(), bytes })
}
