//! The booklet as one page to read or print, with no script and nothing to fetch.

mod sheet;
mod units;

use askama::Template;

use crate::Booklet;
use crate::block::{Block, FigureKind};
use sheet::SheetWidths;
use units::{Item, Unit, units};

const STYLE: &str = include_str!("booklet.css");

#[derive(Template)]
#[template(path = "booklet.html")]
struct Page<'a> {
    booklet: &'a Booklet,
    units: Vec<Unit<'a>>,
}

impl Booklet {
    pub fn html(&self) -> String {
        Page { booklet: self, units: units(&self.blocks) }.to_string()
    }
}
