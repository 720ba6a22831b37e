use std::str::FromStr;

/// The codes of ISO 639-1, with a space between them.
pub(crate) const ISO_CODES: &str = "\
    aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv dz ee el \
    en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik io is it \
    iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt \
    my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl \
    sm sn so sq sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo \
    za zh zu";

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
    /// Only these codes can stand in a rule file, so that a slip such as `eng` is not taken for a language.
    pub fn from_iso_code(code: &str) -> Option<Language> {
        code.parse().ok().filter(|_| code.len() == 2 && ISO_CODES.contains(code))
    }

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
