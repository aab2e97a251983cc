//! What the rules add to the drawing: each square's money, and a mark on a family's own squares.

use deruijter_rules::game::{Square, Squares};
use resvg::tiny_skia::Rect;

use super::{BoardLayout, board, svg};

/// A group with the id `rule-N` for each of these squares. It needs the board's definitions.
pub fn markup(table: &Squares, squares: impl Iterator<Item = Square>) -> String {
    let group = |square| {
        let parts = [table.is_own(square).then(|| mark(square)), pill(square, table)];
        let parts: String = parts.into_iter().flatten().collect();
        format!(
            r##"<g id="rule-{square}" stroke="#33241a" stroke-linejoin="round" stroke-linecap="round"
            font-weight="bold" text-anchor="middle">{parts}</g>"##
        )
    };
    squares.map(group).collect()
}

/// What the badge with this square's money covers, if it can have one.
pub fn place(square: Square) -> Option<Rect> {
    let anchor = format!(r#"id="amount-{square}" transform="translate("#);
    let (x, y) = board::SOURCE.split_once(&anchor)?.1.split_once(')')?.0.split_once(' ')?;
    Rect::from_xywh(x.parse::<f32>().ok()? - 25.5, y.parse::<f32>().ok()? - 11.0, 51.0, 22.0)
}

/// A square that pays nothing has one only where the booklet has, for its other badges need it.
fn pill(square: Square, table: &Squares) -> Option<String> {
    let amount = table.amount(square);
    if amount.0 == 0 && square.can_take() == square.can_give() {
        return None;
    }
    let takes = amount.is_debt() || !square.can_give();
    let (kind, ink) = if takes { ("pay", "#b5361a") } else { ("receive", "#1f6f6b") };
    let (at, figure) = (place(square)?, amount.abs().0);
    let (x, y) = (at.x() + at.width() / 2.0, at.y() + at.height() / 2.0);
    Some(format!(
        r##"<g transform="translate({x} {y})"><use href="#pill-{kind}"/><text x="9.5" y="7.5"
        font-size="21" fill="{ink}" stroke="{ink}" stroke-width="0.8">{figure}</text></g>"##
    ))
}

/// A small gold lozenge on the square's left edge.
fn mark(square: Square) -> String {
    let (frame, (width, _)) = (BoardLayout::ours().frame(square), svg::size(board::SOURCE));
    let (x, y) = (frame.x * width + 13.0, (frame.y + frame.height * 0.58) * width);
    format!(r##"<use href="#badge-own" x="{x}" y="{y}"/>"##)
}
