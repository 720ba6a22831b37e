//! A game runs on the narrowest sets that hold its cells and pieces. This hides which.

/// One of five values, for sets of 1, 2, 3, 6 or 16 words.
#[derive(Clone)]
pub(crate) enum Width<A, B, C, D, E> {
    Narrow(A),
    Small(B),
    Medium(C),
    Large(D),
    Wide(E),
}

/// The type that holds a `$outer<$inner<W>>` of any width.
macro_rules! any_width {
    ($outer:ident<$inner:ident>) => {
        $crate::width::Width<$outer<$inner<1>>, $outer<$inner<2>>, $outer<$inner<3>>, $outer<$inner<6>>, $outer<$inner<16>>>
    };
}

/// Evaluates `$body` for whichever width `$any` has.
macro_rules! with_width {
    ($any:expr, |$it:pat_param| $body:expr) => {{
        use $crate::width::Width::*;
        match $any {
            Narrow($it) => $body,
            Small($it) => $body,
            Medium($it) => $body,
            Large($it) => $body,
            Wide($it) => $body,
        }
    }};
}

/// As [`with_width`], where the result has a width too.
macro_rules! map_width {
    ($any:expr, |$it:pat_param| $body:expr) => {{
        use $crate::width::Width::*;
        match $any {
            Narrow($it) => Narrow($body),
            Small($it) => Small($body),
            Medium($it) => Medium($body),
            Large($it) => Large($body),
            Wide($it) => Wide($body),
        }
    }};
}

pub(crate) use {any_width, map_width, with_width};
