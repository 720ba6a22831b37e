//! Converts between offsets in a text as it was typed, and as the loader reads it.
//!
//! Decoding changes line ends, composes accents and drops invisible characters.

pub struct Decoded<'a> {
    typed: &'a str,
    pub text: String,
}

impl<'a> Decoded<'a> {
    pub fn new(typed: &'a str) -> Self {
        Decoded { typed, text: rules_format::decode(typed.as_bytes()).unwrap_or_else(|_| typed.to_owned()) }
    }

    pub fn offset(&self, typed_offset: usize) -> usize {
        let before = &self.typed[..self.typed.floor_char_boundary(typed_offset)];
        self.text.floor_char_boundary(Decoded::new(before).text.len())
    }

    /// The last place that decodes to `offset` or less.
    pub fn typed_offset(&self, offset: usize) -> usize {
        if self.text == self.typed {
            return self.typed.floor_char_boundary(offset);
        }
        let cuts: Vec<usize> =
            self.typed.char_indices().map(|(at, _)| at).chain([self.typed.len()]).collect();
        cuts[cuts.partition_point(|&cut| self.offset(cut) <= offset).saturating_sub(1)]
    }
}
