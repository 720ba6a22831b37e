//! Groups blocks into the units between which a printed page may break.
//!
//! The browser breaks the pages, so heights here are only estimates, in millimetres.

use crate::block::{Block, Figure, FigureKind};

/// The width of the text on A4. Letter is wider.
pub(super) const PAGE_WIDTH: f32 = 180.0;
/// The height of the text on Letter. A4 is taller.
pub(super) const PAGE_HEIGHT: f32 = 249.0;
/// A taller unit may be broken, since moving it whole would leave too much of a page empty.
const MAX_UNBROKEN: f32 = 120.0;
const MAX_UNBROKEN_TABLE: f32 = 50.0;
/// So much is kept together at the end, so that the last page is not nearly empty.
const MIN_LAST_PAGE: f32 = 75.0;
const PICTURES_IN_ROW: usize = 3;
/// These two are the style sheet's.
const PICTURE_WIDTH: f32 = 57.0;
const MAX_PICTURE_HEIGHT: f32 = 68.0;

pub(super) enum Item<'a> {
    Block(&'a Block),
    Row(FigureKind, Vec<&'a Figure>),
    /// A paragraph with its only picture at the side.
    Illustrated(Vec<&'a Block>, &'a Figure),
}

pub(super) struct Unit<'a> {
    pub items: Vec<Item<'a>>,
    pub is_unbroken: bool,
}

pub(super) fn units(blocks: &[Block]) -> Vec<Unit<'_>> {
    let mut groups: Vec<Vec<Item>> = Vec::new();
    for item in
        blocks.chunk_by(|_, next| !matches!(next, Block::Heading(_) | Block::Rule { .. })).flat_map(items)
    {
        match groups.last_mut() {
            Some(group) if group.last().is_some_and(|last| belong_together(last, &item)) => group.push(item),
            _ => groups.push(vec![item]),
        }
    }
    let height = |items: &[Item]| items.iter().map(Item::height).sum::<f32>();
    while let [.., previous, last] = &mut groups[..]
        && height(last) < MIN_LAST_PAGE
        && height(previous) <= MAX_UNBROKEN
    {
        previous.append(last);
        groups.pop();
    }
    let last = groups.len().saturating_sub(1);
    let unit = |(index, items): (usize, Vec<_>)| {
        let limit = match items.iter().any(|item| matches!(item, Item::Block(Block::Table { .. }))) {
            _ if index == last => MAX_UNBROKEN + MIN_LAST_PAGE,
            true => MAX_UNBROKEN_TABLE,
            false => MAX_UNBROKEN,
        };
        Unit { is_unbroken: height(&items) <= limit, items }
    };
    groups.into_iter().enumerate().map(unit).collect()
}

fn belong_together(earlier: &Item, later: &Item) -> bool {
    matches!(earlier, Item::Block(Block::Heading(_) | Block::Rule { .. } | Block::Key { .. }))
        || matches!(
            later,
            Item::Block(Block::Ruling { .. } | Block::Amendment(_) | Block::Aside(_) | Block::Legend(_))
        )
}

/// `section` is a heading with the blocks under it.
fn items(section: &[Block]) -> Vec<Item<'_>> {
    let only_picture = section.iter().find_map(|block| match block {
        Block::Figures(FigureKind::Example, figures)
            if figures.len() == 1 && figures[0].pictures.len() == 1 =>
        {
            figures.first()
        }
        _ => None,
    });
    if let Some(figure) = only_picture {
        return vec![Item::Illustrated(
            section.iter().filter(|it| !matches!(it, Block::Figures(..))).collect(),
            figure,
        )];
    }
    let items = section.iter().flat_map(|block| match block {
        Block::Figures(kind, figures) => rows(figures).into_iter().map(|row| Item::Row(*kind, row)).collect(),
        _ => vec![Item::Block(block)],
    });
    items.collect()
}

/// In their order, since one caption may go on from another.
fn rows(figures: &[Figure]) -> Vec<Vec<&Figure>> {
    let mut rows: Vec<Vec<&Figure>> = Vec::new();
    for figure in figures {
        let pictures = |row: &[&Figure]| row.iter().map(|it| it.pictures.len()).sum::<usize>();
        match rows.last_mut() {
            Some(row) if pictures(row) + figure.pictures.len() <= PICTURES_IN_ROW => row.push(figure),
            _ => rows.push(vec![figure]),
        }
    }
    rows
}

impl Item<'_> {
    fn height(&self) -> f32 {
        match self {
            Item::Block(block) => block_height(block),
            Item::Row(_, figures) => figures.iter().map(|it| figure_height(it)).fold(0.0, f32::max),
            Item::Illustrated(blocks, figure) => {
                figure_height(figure).max(1.4 * blocks.iter().map(|it| block_height(it)).sum::<f32>())
            }
        }
    }
}

fn lines(text: &str, letters_in_line: usize) -> f32 {
    text.chars().count().div_ceil(letters_in_line) as f32
}

fn block_height(block: &Block) -> f32 {
    match block {
        Block::Heading(_) => 16.0,
        Block::Rule { .. } | Block::Legend(_) => 11.0,
        Block::Text(text) | Block::Ruling { text, .. } | Block::Amendment(text) => {
            2.0 + 5.2 * lines(text, 105)
        }
        Block::Aside(_) | Block::Key { .. } => 6.0,
        Block::Table { rows, .. } => rows.iter().map(|row| 2.0 + 4.7 * lines(&row.concat(), 90)).sum(),
        Block::Law(clauses) => clauses.iter().map(|clause| 3.6 * lines(&clause.text, 110)).sum(),
        Block::Figures(..) => 0.0,
    }
}

fn figure_height(figure: &Figure) -> f32 {
    let heights = figure.pictures.iter().map(|picture| {
        let size = picture.layout().size;
        (PICTURE_WIDTH * size.y / size.x).min(MAX_PICTURE_HEIGHT)
    });
    heights.fold(0.0, f32::max) + 10.0
}
