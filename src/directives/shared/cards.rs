//! Grids of cards: the options that describe them, and how they are found, dealt and drawn.

use super::rows;
use crate::codes::draws::Draws;
use crate::codes::grid::{Grid, Parity, Position};
use crate::diagnostic::Checked;
use crate::directives::api::{Call, Choice, Computed, Opt, Pattern, Reader, Reference, Switch, Whole};
use crate::figure::Palette;
use crate::figure::cards::Look;
use crate::markdown::Setting;
use crate::typing::{entries, unquoted};
use crate::value::Value;

/// The most data cards along either side of a grid.
pub(crate) const LONGEST_SIDE: usize = 128;

pub(crate) const OF: Opt<Reference> =
    Opt::new("of", Reference { wanted: "a `grid`, a `flip` or a `damaged-word`", reads: "bits" });
pub(crate) const DATA: Opt<Pattern<(usize, usize)>> = Opt::new("data", SIZE);
pub(crate) const COLOURS: Opt<Whole> = Opt::new("colours", Whole(2, 6));
pub(crate) const PARITY: Opt<Choice<Option<Parity>>> = Opt::new("parity", Choice(&PARITIES)).default("even");
pub(crate) const COUNTS: Opt<Switch> = Opt::switch("counts").cosmetic();
pub(crate) const DIGITS: Opt<Switch> = Opt::switch("digits");
pub(crate) const PALETTE: Opt<Faces> = Opt::new("palette", Faces).cosmetic();

const PARITIES: [(&str, Option<Parity>); 3] =
    [("even", Some(Parity::Even)), ("odd", Some(Parity::Odd)), ("none", None)];
const SIZE: Pattern<(usize, usize)> =
    Pattern { expected: "write rows x columns, as `5x5`, up to the limit of 128 x 128 data cards", parse: size };

/// `5x5`, as rows and columns.
pub(crate) fn size(typed: &str) -> Option<(usize, usize)> {
    let side = |typed: &str| typed.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let (rows, columns) = typed.split_once(['x', 'X', '*'])?;
    side(rows).zip(side(columns))
}

pub(crate) struct Faces;

impl Reader for Faces {
    type Value = Palette;

    fn read(&self, setting: &Setting) -> Checked<Palette> {
        Ok(Palette::read(&entries(unquoted(&setting.value.text))).map_err(|problem| problem.at(setting.span()))?)
    }

    fn spell(&self, _: &str, palette: &Palette) -> String {
        palette.typed.clone()
    }
}

/// Cards on the table, which other directives can build on.
#[derive(Clone)]
pub(crate) struct Layout {
    pub now: Grid,
    /// As they were before any was turned.
    pub sent: Grid,
    pub look: Look,
}

pub(crate) fn colours(call: &Call) -> Option<u8> {
    call.get(&COLOURS).map(|colours| colours as u8)
}

/// The cards that `:of:` names.
pub(crate) fn referenced<'a>(call: &Call<'a>) -> Checked<Option<&'a Layout>> {
    call.referenced(&OF, Computed::subject)
}

/// The cards in the body, or the data of the grid that `:of:` names.
pub(crate) fn given(call: &Call, complete: bool) -> Checked<Option<Grid>> {
    if let Some(layout) = referenced(call)? {
        let own = layout.now.colours();
        if colours(call).is_some_and(|colours| colours != own) {
            return call.refuse(&COLOURS, format!("the cards of `:of:` have {own} colours"), "remove `:colours:`");
        }
        let data = layout.look.parity.and_then(|_| layout.now.data().ok());
        return Ok(Some(data.unwrap_or_else(|| layout.now.clone())));
    }
    if call.body.text.is_empty() {
        return Ok(None);
    }
    let colours = colours(call).unwrap_or(2);
    Ok(Grid::new(rows::read(call.body, colours, LONGEST_SIDE + usize::from(complete))?, colours).ok())
}

pub(crate) fn random((rows, columns): (usize, usize), colours: u8, draws: &mut Draws) -> Grid {
    Grid::random(rows, columns, colours, draws).expect("the options were checked")
}

/// The parity of the cards that `:of:` names, which must have one.
pub(crate) fn parity_of(call: &Call, layout: &Layout) -> Checked<Parity> {
    match layout.look.parity {
        Some(parity) => Ok(parity),
        None => call.refuse(&OF, "this grid has no parity cards", "remove `:parity: none` from it, or name another"),
    }
}

/// The directive's own palette, or else that of the cards that it names, or else the lesson's.
pub(crate) fn palette(call: &Call, colours: u8) -> Checked<Palette> {
    match (call.get(&PALETTE), referenced(call)?) {
        (Some(own), _) if own.chosen < colours.into() => {
            let message = format!("these cards have {colours} colours, and the palette only {}", own.chosen);
            call.refuse(&PALETTE, message, "name one for each")
        }
        (Some(own), _) => Ok(own),
        (None, Some(layout)) => Ok(layout.look.palette.clone()),
        (None, None) => Ok(call.lesson_palette().clone()),
    }
}

pub(crate) fn look(call: &Call, colours: u8) -> Checked<Look> {
    Ok(Look {
        palette: palette(call, colours)?,
        first: call.count_from(),
        parity: call.get(&PARITY).unwrap_or(Some(Parity::Even)),
        counts: call.flag(&COUNTS),
        digits: call.flag(&DIGITS),
    })
}

pub(crate) fn encode(call: &Call, data: &Grid, parity: Parity) -> Checked<Grid> {
    data.encode(parity).or_else(|_| {
        let (rows, columns) = data.size();
        let rule = match data.colours() {
            2 => "both odd or both even".into(),
            colours => format!("equal, or differ by a multiple of {colours}"),
        };
        let message = format!(
            "with odd parity, no corner card suits both its row and its column on {rows} x {columns} data cards"
        );
        call.refuse(&PARITY, message, format!("make the numbers of rows and columns {rule}, or use `:parity: even`"))
    })
}

/// Cards in as many colours as they use, and at least two. `None` unless the rows make a grid.
pub(crate) fn from_rows(rows: Vec<Vec<u8>>) -> Option<Grid> {
    let colours = rows.iter().flatten().max().map_or(2, |highest| highest.saturating_add(1).max(2));
    Grid::new(rows, colours).ok()
}

pub(crate) fn grid_value(grid: &Grid) -> Value {
    Value::list(grid.rows())
}

pub(crate) fn position_value((row, column): Position, first: usize) -> Value {
    Value::list([row + first, column + first])
}
