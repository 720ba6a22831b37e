//! The shipped rule files and those on disk, loaded into games. Internal to Pravidla.

mod catalogue;
mod files;
mod for_players;
mod headers;
mod loaded;
mod problems;
mod wording;

pub use catalogue::{FOLDER_FILES, Family, LocalFile, family_of, lineage, local_files, shipped_families};
pub use files::{Disk, SHIPPED, Shipped};
pub use headers::SHIPPED_HEADERS;
pub use loaded::Loaded;
pub use problems::Problems;
pub use wording::{headline, in_words};
