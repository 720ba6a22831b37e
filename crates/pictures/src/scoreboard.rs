//! What stands in for the board of a game that has none: the dice, and a row for each player with the scores.

use interpreter::{Game, Player};
use layout::{Layout, Paint, Rect};
use render::{Score, Words};

use crate::svg::{LINE_PAINT, Point, attributes, edge, mix, point, put, text};
use crate::{dice, emblem};

const WIDTH: f32 = 640.0;
const ROW: f32 = 96.0;
const MARGIN: f32 = 30.0;
/// For the dice, and the numbers that belong to no player.
const HEAD: f32 = 190.0;

pub(crate) fn size(game: &Game) -> Point {
    point(WIDTH, HEAD + ROW * game.equipment().players.len() as f32 + MARGIN)
}

pub(crate) struct Scoreboard {
    pub scores: Vec<Score>,
    pub faces: Vec<i32>,
    pub to_act: Option<Player>,
}

impl Scoreboard {
    pub fn draw(&self, out: &mut String, words: &Words, layout: &Layout, corner: Point) {
        let (equipment, inner) = (words.game.equipment(), WIDTH - 2.0 * MARGIN);
        let unthrown = vec![None; equipment.dice.as_ref().map_or(0, |dice| dice.count)];
        let faces =
            if self.faces.is_empty() { unthrown } else { self.faces.iter().copied().map(Some).collect() };
        let has_shared = self.scores.iter().any(|score| score.player.is_none());
        let room = if faces.is_empty() {
            0.0
        } else if has_shared {
            inner / 2.0
        } else {
            inner
        };
        let pitch = (room / faces.len() as f32).min(125.0);
        for (index, &face) in faces.iter().enumerate() {
            let x = MARGIN + room / 2.0 + (index as f32 - faces.len() as f32 / 2.0 + 0.06) * pitch;
            let at = corner + point(x, (HEAD - pitch * 0.88) / 2.0);
            put!(out, r#"<g transform="translate({at}) scale({:.2})">"#, pitch * 0.0088);
            dice::draw(out, words, face);
            out.push_str("</g>");
        }
        let head = Rect {
            corner: corner + point(MARGIN + room, MARGIN),
            size: point(inner - room, HEAD - 2.0 * MARGIN),
        };
        self.numbers(out, None, head);
        for player in equipment.each_player() {
            let (colour, y) = (equipment.side(player).colours[0], HEAD + ROW * player.index() as f32);
            let (paint, row) = (
                layout.paint(colour),
                Rect { corner: corner + point(MARGIN, y), size: point(inner, ROW - 12.0) },
            );
            let (fill, width) =
                (mix(paint.tint(), Paint::WHITE, 0.5), if self.to_act == Some(player) { 7 } else { 1 });
            put!(
                out,
                r#"<rect {} rx="20" fill="{fill}" stroke="{}" stroke-width="{width}"/>"#,
                attributes(row),
                edge(paint)
            );
            emblem::draw(out, colour, point(row.corner.x + 44.0, row.middle().y), 22.0, edge(paint));
            let name = words.player(player);
            text(
                out,
                point(row.corner.x + 170.0, row.middle().y),
                fitting(&name, 180.0, 34.0),
                LINE_PAINT,
                &name,
            );
            self.numbers(
                out,
                Some(player),
                Rect { corner: row.corner + point(270.0, 0.0), size: row.size - point(270.0, 0.0) },
            );
        }
    }

    /// Side by side, each under its label.
    fn numbers(&self, out: &mut String, player: Option<Player>, area: Rect) {
        let scores: Vec<_> = self.scores.iter().filter(|score| score.player == player).collect();
        let (pitch, height) = (area.size.x / scores.len() as f32, area.size.y);
        for (index, Score { label, value, .. }) in scores.into_iter().enumerate() {
            let (top, value) = (area.corner + point((index as f32 + 0.5) * pitch, 0.0), value.to_string());
            text(out, top + point(0.0, height * 0.2), fitting(label, pitch, height * 0.2), LINE_PAINT, label);
            text(
                out,
                top + point(0.0, height * 0.64),
                fitting(&value, pitch, height * 0.56),
                LINE_PAINT,
                &value,
            );
        }
    }
}

/// The size of font at which `text` fits `width`.
fn fitting(text: &str, width: f32, most: f32) -> f32 {
    (1.5 * width / text.chars().count() as f32).min(most)
}
