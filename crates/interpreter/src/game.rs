use std::sync::Arc;

use core_board::{Bits, Id};
use diagnostics::{Code, Diagnostic, Span};
use rules_check::{ClauseId, Law, Rulebook};

use crate::equipment::{Equipment, item, lay_out};
use crate::flow::Play;
use crate::rules::Rules;
use crate::width::{AnyRules, MEDIUM, NARROW, make_play};
use crate::{Fault, Piece, Position};

/// One `OPTION=VALUE`, with the places of both if they come from a file.
#[derive(Clone, Debug, Default)]
pub struct Setting {
    pub name: String,
    pub value: String,
    pub spans: Option<(Span, Span)>,
}

impl Setting {
    pub fn new(name: impl Into<String>, value: impl Into<String>) -> Self {
        Setting { name: name.into(), value: value.into(), spans: None }
    }
}

/// A rulebook compiled for its options. Clones are cheap, and can go to other threads.
#[derive(Clone)]
pub struct Game {
    book: Arc<Rulebook>,
    options: Arc<[i32]>,
    equipment: Arc<Equipment>,
    pub(crate) rules: AnyRules,
}

impl Game {
    /// Of two settings of one option, the later counts.
    pub fn new(book: Arc<Rulebook>, settings: &[Setting]) -> Result<Game, Vec<Diagnostic>> {
        let mut options: Vec<i32> = book.options.iter().map(|option| option.default).collect();
        let errors: Vec<_> =
            settings.iter().filter_map(|setting| apply(&book, setting, &mut options).err()).collect();
        if errors.is_empty() { Game::with_values(book, &options, None) } else { Err(errors) }
    }

    /// With a value for each of the rulebook's options, and perhaps with one clause switched off.
    pub fn with_values(
        book: Arc<Rulebook>,
        options: &[i32],
        disabled: Option<ClauseId>,
    ) -> Result<Game, Vec<Diagnostic>> {
        if !book.ruleset.playable {
            let message =
                format!("`{}` is a base for other games, and cannot be played by itself", book.ruleset.name);
            return Err(vec![Diagnostic::error(Code::NotPlayable, None, message)]);
        }
        let equipment = Arc::new(lay_out(&book, options).map_err(|error| vec![error])?);
        let needed = equipment.geometry.extent().max(equipment.pieces.len());
        let rules = if needed <= Bits::<NARROW>::CAPACITY {
            AnyRules::Narrow(Arc::new(Rules::new(&book, options, equipment.clone(), disabled)?))
        } else if needed <= Bits::<MEDIUM>::CAPACITY {
            AnyRules::Medium(Arc::new(Rules::new(&book, options, equipment.clone(), disabled)?))
        } else {
            AnyRules::Wide(Arc::new(Rules::new(&book, options, equipment.clone(), disabled)?))
        };
        Ok(Game { book, options: options.into(), equipment, rules })
    }

    pub fn rulebook(&self) -> &Arc<Rulebook> {
        &self.book
    }

    /// The value of each of the rulebook's options.
    pub fn options(&self) -> &[i32] {
        &self.options
    }

    /// The options that are not at their defaults.
    pub fn settings(&self) -> Vec<Setting> {
        let changed =
            self.book.options.iter().zip(self.options()).filter(|(option, value)| option.default != **value);
        changed.map(|(option, &value)| Setting::new(&option.name, option.show(value))).collect()
    }

    pub fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    /// A clause's law with the options folded in.
    pub fn law(&self, clause: ClauseId) -> &Law {
        match &self.rules {
            AnyRules::Narrow(rules) => &rules.laws[clause],
            AnyRules::Medium(rules) => &rules.laws[clause],
            AnyRules::Wide(rules) => &rules.laws[clause],
        }
    }

    /// Whether the options switch a clause off.
    pub fn is_idle(&self, clause: ClauseId) -> bool {
        crate::rules::is_idle(self.law(clause))
    }

    pub fn start(&self) -> Result<Position, Fault> {
        let play = make_play!(&self.rules, |rules| {
            let mut play = Play::new(rules, &rules.set_up());
            play.open(rules);
            play
        });
        Position::settle(self.clone(), play)
    }

    pub fn colour_name(&self, colour: Id) -> &str {
        item(&self.book.colours, colour).map_or("nothing", String::as_str)
    }

    pub fn kind_name(&self, kind: Id) -> &str {
        item(&self.book.kinds, kind).map_or("nothing", |kind| &kind.name)
    }

    pub fn player_name(&self, player: Id) -> &str {
        item(&self.equipment.players, player).map_or("nothing", |player| self.colour_name(player.colours[0]))
    }

    pub fn cell_name(&self, cell: Id) -> &str {
        self.equipment.geometry.name(cell)
    }

    /// As in `red.pawn`.
    pub fn piece_name(&self, piece: Piece) -> String {
        format!("{}.{}", self.colour_name(piece.colour), self.kind_name(piece.kind))
    }

    /// As in `§8 sixes`.
    pub fn cite(&self, paragraph: usize) -> String {
        let paragraph = &self.book.ruleset.paragraphs[paragraph];
        format!("§{} {}", paragraph.id.value, paragraph.name.value)
    }
}

fn apply(book: &Rulebook, setting: &Setting, options: &mut [i32]) -> Result<(), Diagnostic> {
    let (name, value) = (crate::notation::tidy(&setting.name), crate::notation::tidy(&setting.value));
    let Some(index) = book.options.iter().position(|option| option.name == name) else {
        let known: Vec<_> = book.options.iter().map(|option| option.name.as_str()).collect();
        let error = Diagnostic::error(
            Code::BadSetting,
            setting.spans.map(|spans| spans.0),
            format!("`{}` has no option `{name}`", book.ruleset.name),
        );
        let help = if known.is_empty() {
            "it has no options".into()
        } else {
            format!("its options are {}", known.join(", "))
        };
        return Err(error.suggest(&name, known).help(help));
    };
    let option = &book.options[index];
    options[index] = option
        .parse(&value)
        .ok_or_else(|| option.refuse(Code::BadSetting, &value, setting.spans.map(|spans| spans.1)))?;
    Ok(())
}
