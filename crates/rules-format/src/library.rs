/// A rule file as a [`Library`] hands it over.
#[derive(Clone, Debug, Default)]
pub struct RuleFile {
    /// What the library knows it by, such as its canonical path. One file has one id, however it is reached.
    pub id: String,
    /// The file as messages name it. Without folders and `.yaml`, this is the name of its game.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Where rule files come from.
///
/// A reference with a slash, or that ends in `.yaml` or `.yml`, is a path. Any other is a name. In a file, a
/// name means `NAME.yaml` beside that file (never the file itself), or else the shipped file. From the user
/// it means the shipped file, or else a path with or without `.yaml`; but see [`Library::yields_to_user`].
/// A library only supplies the two sources.
pub trait Library {
    /// The file at `path`, which starts from the folder of `from`, or with no `from` from the user's folder.
    /// `Ok(None)` if there is none, and `Err` with the reason if it cannot be read.
    fn open(&self, path: &str, from: Option<&RuleFile>) -> Result<Option<RuleFile>, String>;

    fn shipped(&self, name: &str) -> Option<RuleFile>;

    /// Whether a user's own file of this name comes before the shipped one.
    fn yields_to_user(&self, _name: &str) -> bool {
        false
    }

    /// The shipped names, and if it likes those of the files beside `from`. They serve for suggestions, and
    /// to look for a paragraph in a game or overlay that is not in use.
    fn names(&self, from: Option<&RuleFile>) -> Vec<String>;

    /// The file that `reference` meant when it was recorded. Only a [`crate::MemoryLibrary`] needs this.
    fn recorded(&self, _reference: &str, _from: &RuleFile) -> Option<RuleFile> {
        None
    }
}

/// A file, and how it was reached.
#[derive(Debug)]
pub(crate) struct ResolvedFile {
    pub file: RuleFile,
    /// If so, the names in it resolve to shipped files only, never to the disk.
    pub is_shipped: bool,
    /// The id of the file that named it, and the reference.
    pub via: Option<(String, String)>,
}

pub(crate) fn find(
    library: &dyn Library,
    reference: &str,
    from: Option<&ResolvedFile>,
) -> Result<Option<ResolvedFile>, String> {
    let via = from.map(|from| (from.file.id.clone(), reference.to_owned()));
    let found = |file: Option<RuleFile>, is_shipped| {
        file.map(|file| ResolvedFile { file, is_shipped, via: via.clone() })
    };
    let open = |path: &str| library.open(path, from.map(|from| &from.file)).map(|file| found(file, false));
    let shipped = || found(library.shipped(reference), true);
    let with_extension = format!("{reference}.yaml");

    if let Some(file) = from.and_then(|from| library.recorded(reference, &from.file)) {
        return Ok(found(Some(file), false));
    }
    match from {
        _ if is_path(reference) => open(reference),
        Some(from) if from.is_shipped => Ok(shipped()),
        Some(from) => {
            Ok(open(&with_extension)?.filter(|beside| beside.file.id != from.file.id).or_else(shipped))
        }
        // A folder of that name is no rule file, and is passed over.
        None if library.yields_to_user(reference) => {
            Ok(open(&with_extension)?.or_else(|| open(reference).ok().flatten()).or_else(shipped))
        }
        None => match shipped().map_or_else(|| open(&with_extension), |file| Ok(Some(file)))? {
            None => open(reference),
            file => Ok(file),
        },
    }
}

pub(crate) fn is_path(reference: &str) -> bool {
    stem(reference) != reference
}

/// A path with no folders and no `.yaml`.
pub(crate) fn stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.strip_suffix(".yaml").or_else(|| name.strip_suffix(".yml")).unwrap_or(name)
}
