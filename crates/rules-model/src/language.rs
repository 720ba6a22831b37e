use std::str::FromStr;

/// The language that a reader asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Language {
    #[default]
    English,
    Slovak,
    /// One in which a rule file may have texts, but the program has no messages.
    Other(LanguageCode),
}

/// Two or three lower-case letters, padded with zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LanguageCode([u8; 3]);

impl Language {
    /// As in `en`.
    pub fn code(&self) -> &str {
        match self {
            Language::English => "en",
            Language::Slovak => "sk",
            Language::Other(code) => str::from_utf8(&code.0).unwrap_or_default().trim_end_matches('\0'),
        }
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Language, Self::Err> {
        match *code.as_bytes() {
            _ if code == "en" => Ok(Language::English),
            _ if code == "sk" => Ok(Language::Slovak),
            [a @ b'a'..=b'z', b @ b'a'..=b'z'] => Ok(Language::Other(LanguageCode([a, b, 0]))),
            [a @ b'a'..=b'z', b @ b'a'..=b'z', c @ b'a'..=b'z'] => {
                Ok(Language::Other(LanguageCode([a, b, c])))
            }
            _ => Err("write the code of a language, such as `en` for English or `sk` for Slovak"),
        }
    }
}
