use rules_ir::Rulebook;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint(pub [u8; 3]);

/// The common colours: the names that a rule file may give them, in English and Slovak, and their paints.
const COMMON: [(&str, &str, u32); 14] = [
    ("red", "červený", 0xd7_26_26),
    ("blue", "modrý", 0x1f_5f_d7),
    ("green", "zelený", 0x1e_96_3c),
    ("yellow", "žltý", 0xf5_cd_1e),
    ("purple", "fialový", 0x87_3c_be),
    ("orange", "oranžový", 0xf5_82_1e),
    ("cyan", "tyrkysový", 0x1e_b9_c8),
    ("pink", "ružový", 0xf5_87_be),
    ("brown", "hnedý", 0x87_55_28),
    ("grey", "sivý", 0x8c_8c_8c),
    ("black", "čierny", 0x26_26_26),
    ("white", "biely", 0xfa_fa_fa),
    ("dark", "tmavý", 0x3a_2a_20),
    ("light", "svetlý", 0xfa_f5_e6),
];

fn common(name: &str) -> Option<(&'static str, Paint)> {
    let name = name.to_lowercase().replace("gray", "grey");
    let (english, _, paint) =
        COMMON.iter().find(|(english, slovak, _)| name == *english || name == *slovak)?;
    Some((english, Paint::hex(*paint)))
}

/// The English name of a common colour, by which messages translate it.
pub fn common_name(colour: &str) -> Option<&'static str> {
    common(colour).map(|(english, _)| english)
}

/// By colour: the file's paint, or that of its name, or else a common one that no other colour has.
pub(crate) fn paints(book: &Rulebook) -> Vec<Paint> {
    let declared = |colour: usize| book.equipment.paints.get(colour).copied().flatten().map(Paint);
    let chosen: Vec<_> = (book.colours.iter().enumerate())
        .map(|(colour, name)| declared(colour).or(common(name).map(|(_, paint)| paint)))
        .collect();
    let mut spare =
        COMMON.iter().map(|&(.., paint)| Paint::hex(paint)).filter(|paint| !chosen.contains(&Some(*paint)));
    chosen.iter().map(|paint| paint.or_else(|| spare.next()).unwrap_or(Paint::hex(0x8c_8c_8c))).collect()
}

impl Paint {
    pub const BLACK: Paint = Paint([0; 3]);
    pub const WHITE: Paint = Paint([255; 3]);

    pub const fn hex(rgb: u32) -> Paint {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Paint([red, green, blue])
    }

    /// Black or white, whichever reads better on this paint.
    pub fn text_paint(self) -> Paint {
        let [red, green, blue] = self.0.map(u32::from);
        if 299 * red + 587 * green + 114 * blue > 140_000 { Paint::BLACK } else { Paint::WHITE }
    }

    /// A paler paint, on which a piece of this one stands out.
    pub fn tint(self) -> Paint {
        if self.0.iter().all(|&part| part > 220) {
            return Paint([208; 3]);
        }
        Paint(self.0.map(|part| part / 2 + 128))
    }
}

/// As `#rrggbb`.
impl std::fmt::Display for Paint {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
