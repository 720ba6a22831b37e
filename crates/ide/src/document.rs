//! The file that is being edited, among the others of its library.

use rules_format::{Library, RuleFile};
use yaml_tree::SourceText;

/// As a [`Library`], it is `library` with `text` at `path`, whether or not that has a file there.
#[derive(Clone)]
pub struct Document<'a> {
    pub library: &'a dyn Library,
    pub path: &'a str,
    pub text: String,
}

impl Document<'_> {
    pub fn file(&self) -> RuleFile {
        RuleFile { id: self.path.into(), name: self.path.into(), bytes: self.text.clone().into() }
    }

    /// The first value under a key at the top.
    pub fn header(&self, key: &str) -> Option<String> {
        let root = yaml_tree::parse(SourceText::detached(&self.text)).root;
        let value = root.leaves().into_iter().find(|leaf| !leaf.is_key && leaf.path == [key])?;
        Some(value.text.value.trim().to_owned())
    }

    /// The game that it extends, or the first that it fits.
    pub fn parent(&self) -> Option<String> {
        self.resolve(&self.header("extends").or_else(|| self.header("fits"))?)
    }

    /// The file that a name or path in the document means, as a reference that the loader takes.
    pub fn resolve(&self, name: &str) -> Option<String> {
        let from = self.file();
        let is_path = name.contains('/') || name.ends_with(".yaml") || name.ends_with(".yml");
        let path = if is_path { name.into() } else { format!("{name}.yaml") };
        let beside = self.recorded(name, &from).or_else(|| self.open(&path, Some(&from)).ok().flatten());
        let beside = beside.map(|file| file.name).filter(|other| other != self.path);
        beside.or_else(|| self.shipped(name).map(|_| name.to_owned()))
    }

    fn patched(&self, file: RuleFile) -> RuleFile {
        if file.name == self.path { RuleFile { bytes: self.text.clone().into(), ..file } } else { file }
    }
}

impl Library for Document<'_> {
    fn open(&self, path: &str, from: Option<&RuleFile>) -> Result<Option<RuleFile>, String> {
        let file = self.library.open(path, from)?.map(|file| self.patched(file));
        Ok(file.or_else(|| (from.is_none() && path == self.path).then(|| self.file())))
    }

    fn shipped(&self, name: &str) -> Option<RuleFile> {
        self.library.shipped(name).map(|file| self.patched(file))
    }

    fn yields_to_user(&self, name: &str) -> bool {
        self.library.yields_to_user(name)
    }

    fn names(&self, from: Option<&RuleFile>) -> Vec<String> {
        self.library.names(from)
    }

    fn recorded(&self, reference: &str, from: &RuleFile) -> Option<RuleFile> {
        self.library.recorded(reference, from).map(|file| self.patched(file))
    }
}
