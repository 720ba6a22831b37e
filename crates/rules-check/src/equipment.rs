//! The equipment, with its phrases checked and its options still open.

mod board;
mod players;
mod showing;

use core_board::{Heading, Id};
use diagnostics::{Code, Span, Text};
use rules_syntax::{Entry, Joint};

use crate::checker::{Check, Checker, all};
use crate::scope::{Scope, Stage};
use crate::{Set, Sort, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Spanned<T> {
    pub span: Span,
    pub value: T,
}

/// What each colour gets, by the colour's index.
pub type PerColour<T> = Vec<Vec<Spanned<T>>>;

#[derive(Clone, Debug, Default)]
pub struct Equipment {
    pub seats: Vec<Seating>,
    pub teams: Vec<Vec<Id>>,
    pub first: Option<Spanned<Value>>,
    pub facing: Vec<Heading>,
    pub dice: Option<Dice>,
    pub grid: Option<Grid>,
    /// Each track is also a zone, with the same index.
    pub tracks: Vec<Track>,
    pub zones: Vec<Zone>,
    /// The indices of the zones, each after those that it is made from.
    pub zone_order: Vec<usize>,
    pub routes: PerColour<RoutePart>,
    /// By kind.
    pub setup: Vec<PerColour<Placement>>,
    pub unlisted_wait: bool,
    pub marks: Vec<Mark>,
    /// By colour, where the file gives one.
    pub paints: Vec<Option<[u8; 3]>>,
    pub fen: FenFields,
}

#[derive(Clone, Debug)]
pub struct Seating {
    pub when: Value,
    pub players: Vec<Vec<Id>>,
}

#[derive(Clone, Debug)]
pub struct Dice {
    pub count: Spanned<Value>,
    /// Runs of faces, both ends included.
    pub faces: Vec<Spanned<(Value, Value)>>,
    pub apart: bool,
}

#[derive(Clone, Debug)]
pub struct Grid {
    pub files: Spanned<Value>,
    pub ranks: Spanned<Value>,
    pub holes: Set,
}

#[derive(Clone, Debug)]
pub struct Track {
    pub cells: Spanned<Value>,
    pub prefix: String,
    pub numbered_from: i32,
    pub is_loop: bool,
    pub each_colour: bool,
}

#[derive(Clone, Debug)]
pub struct Zone {
    pub name: String,
    /// Empty for a track.
    pub cells: PerColour<Set>,
}

#[derive(Clone, Debug)]
pub enum RoutePart {
    /// In their order; from one of them and round to the one before it, if that is given.
    Cells(Set, Option<Value>),
    /// A straight line, both ends included.
    Line(Value, Value),
}

#[derive(Clone, Debug)]
pub struct Placement {
    pub count: Value,
    pub cells: Set,
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub zone: usize,
    pub paint: Option<[u8; 3]>,
    pub owner_paint: bool,
    pub sign: Option<char>,
}

/// Indices into the rulebook's variables.
#[derive(Clone, Debug, Default)]
pub struct FenFields {
    pub castling: Option<usize>,
    pub letters: Vec<(char, Value)>,
    pub en_passant: Option<usize>,
    pub halfmoves: Option<usize>,
    pub fullmoves: Option<usize>,
}

/// Each part reports its own errors, and a rulebook with errors is never handed out.
impl Checker<'_> {
    pub(crate) fn equipment(&mut self) {
        let options = Scope::at(Stage::Options);
        let requirements = self
            .rules
            .requires
            .iter()
            .map(|requirement| Ok(self.entry_value(&requirement.that, Sort::Truth, &options)?.value));
        self.book.requirements = all(requirements).unwrap_or_default();
        self.players();
        self.board();
        self.showing();
        self.book.equipment.dice = self.rules.equipment.dice.as_ref().and_then(|dice| self.dice(dice).ok());
        for (index, (_, spec)) in self.rules.equipment.pieces.iter().enumerate() {
            let scope = Scope::for_each_colour(Stage::Routes);
            self.book.kinds[index].count =
                spec.count.as_ref().and_then(|count| self.entry_value(count, Sort::Number, &scope).ok());
        }
        if let Some(unlisted) = &self.rules.equipment.unlisted {
            self.book.equipment.unlisted_wait =
                self.one_of(unlisted, &["out", "waiting"]).is_ok_and(|index| index == 1);
        }
    }

    fn dice(&mut self, dice: &rules_format::Dice) -> Check<Dice> {
        let scope = Scope::at(Stage::Options);
        let faces = all(dice.faces.iter().map(|text| {
            let entry = self.entry(text, &[Joint::To])?;
            let low = self.value(&entry.first, Sort::Number, &scope)?;
            let high =
                entry.second.map_or(Ok(low.clone()), |(_, high)| self.value(&high, Sort::Number, &scope))?;
            Ok(Spanned { span: text.span, value: (low, high) })
        }))?;
        let Some(first) = faces.first() else {
            return self.fail_with(
                Code::BadEquipment,
                self.rules.equipment_span,
                "the dice have no `faces`",
                "write `dice: {faces: 1 to 6}`",
            );
        };
        let count = match &dice.count {
            Some(count) => self.entry_value(count, Sort::Number, &scope)?,
            None => Spanned { span: first.span, value: Value::Const(1) },
        };
        Ok(Dice { count, faces, apart: dice.apart == Some(true) })
    }

    fn entry(&mut self, text: &Text, joints: &[Joint]) -> Check<Entry> {
        self.admit(text)?;
        match rules_syntax::parse_entry(text).map_err(|error| self.report(error))? {
            Entry { second: Some((joint, second)), .. } if !joints.contains(&joint) => self.fail_with(
                Code::LawSyntax,
                second.span,
                "this second part does not fit here",
                "list several things as `[one, other]`",
            ),
            entry => Ok(entry),
        }
    }

    fn entry_value(&mut self, text: &Text, sort: Sort, scope: &Scope) -> Check<Spanned<Value>> {
        let entry = self.entry(text, &[])?;
        Ok(Spanned { span: text.span, value: self.value(&entry.first, sort, scope)? })
    }

    /// The index of `text` among some fixed words.
    fn one_of(&mut self, text: &Text, words: &[&str]) -> Check<usize> {
        words.iter().position(|&word| word == text.value).ok_or_else(|| {
            let error = diagnostics::Diagnostic::error(
                Code::BadEquipment,
                text.span,
                format!("`{}` does not fit here", text.value),
            );
            self.report(
                error
                    .suggest(&text.value, words.iter().copied())
                    .help(format!("choose one of: {}", words.join(", "))),
            )
        })
    }
}
