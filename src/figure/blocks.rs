//! A block program as a still picture, for paper and for pages with no JavaScript.

use super::Drawing;
use super::canvas::{CHARCOAL, Canvas};

const ROW: usize = 32;
const INDENT: usize = 18;

// The fill of each family of blocks.
pub(crate) const VARIABLE: &str = "#fbd9a8";
pub(crate) const TALK: &str = "#d9cdf2";
pub(crate) const LOOP: &str = "#c4e5bd";
pub(crate) const CHOICE: &str = "#bfdcf5";

/// One block. A loop has one arm, an `if` one or two, and any other block one with nothing inside.
pub(crate) struct Block {
    pub fill: &'static str,
    pub arms: Vec<(String, Option<Vec<Block>>)>,
}

pub(crate) fn draw(program: &[Block], end_word: &str) -> Drawing {
    let mut sheet = Painter { canvas: Canvas::default(), y: 2, right: 0, spoken: Vec::new(), end_word };
    sheet.stack(program, 2);
    sheet.canvas.finish(sheet.right + 4, sheet.y + 6, sheet.spoken.join("; "))
}

struct Painter<'a> {
    canvas: Canvas,
    y: usize,
    right: usize,
    spoken: Vec<String>,
    end_word: &'a str,
}

impl Painter<'_> {
    fn stack(&mut self, blocks: &[Block], x: usize) {
        blocks.iter().for_each(|block| self.block(block, x));
    }

    fn block(&mut self, block: &Block, x: usize) {
        let mut outline = format!("M{x} {}h10l4 4h8l4-4", self.y);
        let mut labels = Vec::new();
        for (text, inside) in &block.arms {
            let right = x + width(text).max(90);
            self.right = self.right.max(right);
            labels.push(((x + 10, self.y + 22), text));
            self.spoken.push(text.clone());
            self.y += ROW;
            outline += &format!("H{right}V{}", self.y);
            if let Some(inside) = inside {
                outline += &format!("H{}l-4 4h-8l-4-4h-10", x + INDENT + 26);
                self.stack(inside, x + INDENT);
                self.y += if inside.is_empty() { ROW / 2 } else { 0 };
                outline += &format!("V{}h10l4 4h8l4-4", self.y);
            }
        }
        if block.arms.iter().any(|(_, inside)| inside.is_some()) {
            self.y += 14;
            outline += &format!("H{}V{}", x + 90, self.y);
            self.spoken.push(self.end_word.into());
        }
        let style = format_args!(r#"fill="{}" stroke="{CHARCOAL}" stroke-linejoin="round""#, block.fill);
        self.canvas.path(format_args!("{outline}H{}l-4 4h-8l-4-4H{x}z", x + 26), style);
        self.canvas.texts(format_args!(r#"fill="{CHARCOAL}" font-size="14""#), labels);
    }
}

/// Fonts differ from page to paper, so this is a generous guess.
fn width(text: &str) -> usize {
    let half_pixels = text.chars().map(|c| match c {
        '\0'..='\x7f' => 15,
        '\u{80}'..'\u{2e80}' => 18,
        _ => 30,
    });
    26 + half_pixels.sum::<usize>() / 2
}
