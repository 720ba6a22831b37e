use anstyle::{Ansi256Color, Color, Style};
use layout::Paint;

/// The nearest of the 256 colours that all terminals in use have.
pub(crate) fn for_terminal(paint: Paint) -> Color {
    let [red, green, blue] = paint.0.map(|part| if part < 48 { 0 } else { (part.max(75) - 35) / 40 });
    Ansi256Color(16 + 36 * red + 6 * green + blue).into()
}

/// Readable letters on this paint.
pub(crate) fn as_background(paint: Paint) -> Style {
    Style::new().bg_color(Some(for_terminal(paint))).fg_color(Some(for_terminal(paint.text_paint())))
}
