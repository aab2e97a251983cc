//! Breaking text into lines, and sharing it between two columns.

use super::lettering::Lettering;
use super::page::{Page, Style};

/// From one baseline to the next, in font sizes.
const LEADING: f32 = 1.18;

pub struct Paragraph {
    pub lines: Vec<String>,
    pub style: Style,
}

impl Paragraph {
    /// Breaks between words, else after a hyphen, and else wherever it must.
    pub fn new(lettering: &mut Lettering, text: &str, style: Style, width: f32) -> Self {
        let text = text.replace("ƒ ", "ƒ\u{a0}");
        let (mut lines, mut rest) = (Vec::new(), text.trim());
        loop {
            let mut room = width;
            let is_past = |&(at, c): &(usize, char)| {
                room -= lettering.width(c.encode_utf8(&mut [0; 4]), style);
                at > 0 && room < 0.0
            };
            let Some((past, next)) = rest.char_indices().find(is_past) else { break };
            let between = rest[..past].rfind([' ', '-']).filter(|_| next != ' ');
            let (line, after) = rest.split_at(between.map_or(past, |at| at + 1));
            lines.push(line.trim_end().to_owned());
            rest = after.trim_start();
        }
        lines.push(rest.to_owned());
        Self { lines, style }
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.size * LEADING
    }

    /// Writes it below `top`, and says where it ends.
    pub fn write(&self, page: &mut Page, x: f32, top: f32) -> f32 {
        for (nth, line) in self.lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
            page.text(x, top + self.style.size * (0.88 + nth as f32 * LEADING), self.style, line);
        }
        top + self.height()
    }
}

/// How many of these blocks go into the first of two columns, to make them most even.
pub fn balance(heights: &[f32]) -> usize {
    let unevenness = |&first: &usize| {
        let (left, right) = heights.split_at(first);
        (left.iter().sum::<f32>() - right.iter().sum::<f32>()).abs()
    };
    (0..=heights.len()).min_by(|a, b| unevenness(a).total_cmp(&unevenness(b))).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_keep_every_word_and_an_amount_in_one_piece() {
        let text = "Pay ƒ 10 & <then> pay ƒ 5 into the chest";
        let mut lettering = Lettering::default();
        for width in 15..40 {
            let lines = Paragraph::new(&mut lettering, text, Style::BODY, width as f32).lines;
            assert!(lines.len() > 1 && lines.iter().all(|line| !line.ends_with('ƒ')));
            assert_eq!(lines.join(" ").replace('\u{a0}', " "), text);
        }
    }
}
