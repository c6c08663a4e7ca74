//! What `print` is asked for, and which sheets that means.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;

use crate::config::MOST_COPIES;
use crate::diagnostic::{Diagnostic, Fault, counted, suggestion};
use crate::document::Seat;
use crate::figure::deck::Paper;
use crate::files::shown;
use crate::lesson::{Printable, Selection};
use crate::print::roster::{Pupil, RosterFile};
use crate::site::load::lesson::LoadedLesson;
use crate::source::Source;

/// How to print one worksheet or deck of a lesson.
// These are also the flags of `oddrow print`, and each field's comment is its help.
#[derive(Clone, Debug, Default, clap::Args)]
#[group(skip)]
#[non_exhaustive]
pub struct PrintOptions {
    /// Write the answer key too
    #[arg(long, value_name = "FILE")]
    pub key: Option<PathBuf>,
    /// Write each pupil's own answers and solutions too, to cut up
    #[arg(long, value_name = "FILE")]
    pub slips: Option<PathBuf>,
    /// How many copies, each with its own puzzles
    #[arg(long, value_name = "N", conflicts_with = "roster", value_parser = copy_number())]
    pub copies: Option<usize>,
    /// A class list, as text, CSV, .xlsx or .ods: one copy for each name
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// The class list's columns that hold the name, by heading or by number
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "roster")]
    pub name_columns: Vec<String>,
    /// The first copy's number, so that a second class gets other sheets
    #[arg(long, value_name = "N", value_parser = copy_number())]
    pub from: Option<usize>,
    /// Give every pupil the first copy
    #[arg(long)]
    pub same: bool,
    /// Print only this sheet of the set
    #[arg(long, value_name = "N", value_parser = copy_number())]
    pub only: Option<usize>,
    /// The paper, if not the lesson's
    #[arg(long, value_enum, ignore_case = true)]
    pub paper: Option<Paper>,
    /// Draw a different set of puzzles
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// One level for everyone, in place of the class list's Level column or the first
    #[arg(long, value_name = "LEVEL")]
    pub level: Option<String>,
    /// Leave out a question or a puzzle, by name or by number
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub omit: Vec<String>,
    /// Large print
    #[arg(long)]
    pub large: bool,
    /// Run no Python; use the recorded output that matches each cell
    #[arg(long)]
    pub no_exec: bool,
}

pub(super) fn copy_number() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MOST_COPIES as u64)
}

pub(crate) type Attempt<T> = Result<T, Vec<Diagnostic>>;

pub(crate) fn refuse<T>(file: &Path, message: impl Into<String>, hint: impl Into<String>) -> Attempt<T> {
    Err(vec![Diagnostic::error(shown(file), message).hint(hint)])
}

pub(crate) struct ClassList {
    pub source: Source,
    pupils: Vec<Pupil>,
}

impl ClassList {
    pub(crate) fn read(
        options: &PrintOptions,
        levels: &[String],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Attempt<Option<Self>> {
        let Some(path) = &options.roster else { return Ok(None) };
        let file = RosterFile::open(path, levels, diagnostics).map_err(|failure| vec![failure])?;
        let mut notes = Vec::new();
        let pupils = file.pupils(&options.name_columns, &mut notes).map_err(|fault| vec![file.source.locate(fault)])?;
        diagnostics.extend(file.source.locate_all(notes));
        Ok(Some(Self { source: file.source, pupils }))
    }

    /// A pupil with no level has the first, as has everyone on a worksheet with no levels.
    fn level(&self, pupil: &Pupil, levels: &[String]) -> Attempt<usize> {
        let Some(wanted) = pupil.level.as_ref().filter(|_| !levels.is_empty()) else { return Ok(0) };
        find_level(wanted, levels).ok_or_else(|| {
            let fault = Fault::error(pupil.span, format!("this worksheet has no level called `{wanted}`"));
            vec![self.source.locate(fault.suggest(wanted, levels).hint("`--level` gives everyone the same one"))]
        })
    }
}

fn find_level(wanted: &str, levels: &[String]) -> Option<usize> {
    levels.iter().position(|level| level.to_lowercase() == wanted.to_lowercase())
}

impl PrintOptions {
    /// The files to write: `out`, the key and the slips.
    pub(crate) fn files<'a>(&'a self, out: &'a Path) -> impl Iterator<Item = &'a Path> {
        [Some(out), self.key.as_deref(), self.slips.as_deref()].into_iter().flatten()
    }

    /// Whether any makes sense only for a worksheet.
    pub(crate) fn is_about_sheets(&self) -> bool {
        [&self.key, &self.slips, &self.roster].iter().any(|file| file.is_some())
            || self.only.or(self.from).is_some()
            || self.seed.is_some()
            || self.same
            || self.large
            || !self.omit.is_empty()
    }

    pub(crate) fn selection(
        &self,
        file: &Path,
        loaded: &LoadedLesson,
        printable: &Printable,
        class: Option<&ClassList>,
    ) -> Attempt<Selection> {
        let common_level = self.common_level(file, printable)?;
        let mut seats = Vec::new();
        for place in self.places(file, printable, class)? {
            let pupil = class.map(|class| (class, &class.pupils[place]));
            let level = match (common_level, pupil) {
                (None, Some((class, pupil))) => class.level(pupil, &printable.printout.levels)?,
                _ => common_level.unwrap_or(0),
            };
            seats.push(Seat { copy: self.copy_at(place), level, name: pupil.map(|(_, pupil)| pupil.name.clone()) });
        }
        let seed = self.seed.map(Into::into);
        let omitted = self.omitted(file, loaded, printable, common_level.unwrap_or(0))?;
        Ok(Selection { seats, seed, omitted })
    }

    fn copy_at(&self, place: usize) -> usize {
        self.from.unwrap_or(1).saturating_add(if self.same { 0 } else { place })
    }

    /// The sheets of the set that are wanted, from 0.
    fn places(&self, lesson: &Path, printable: &Printable, class: Option<&ClassList>) -> Attempt<Vec<usize>> {
        let file = self.roster.as_deref().unwrap_or(lesson);
        let names = class.map(|class| class.pupils.len());
        let count = names.or(self.copies).unwrap_or(printable.printout.copies);
        let last = self.only.unwrap_or(count);
        let numbers = [count, last, self.copy_at(0), self.copy_at(last.saturating_sub(1))];
        if let Some(number) = numbers.iter().find(|number| !(1..=MOST_COPIES).contains(number)) {
            let message = format!("copy {number} is outside the limit of 1 to {MOST_COPIES} copies");
            return refuse(file, message, "print a large group as several sets, each with its own `--seed`");
        }
        if names.is_some_and(|names| last > names) {
            let message = format!("there is no copy {last}: this list has {}", counted(count, "name"));
            return refuse(file, message, "add the pupil at the end of the list");
        }
        Ok((self.only.unwrap_or(1) - 1..last).collect())
    }

    fn common_level(&self, file: &Path, printable: &Printable) -> Attempt<Option<usize>> {
        let (Some(wanted), levels) = (&self.level, &printable.printout.levels) else { return Ok(None) };
        if let Some(place) = find_level(wanted, levels) {
            return Ok(Some(place));
        }
        let hint = if levels.is_empty() {
            "leave out `--level`, since it has no `:levels:`".into()
        } else {
            suggestion(wanted, levels)
        };
        refuse(file, format!("`{}` has no level called `{wanted}`", printable.name), hint)
    }

    /// A number is the one that is printed on a whole sheet of this level.
    fn omitted(
        &self,
        file: &Path,
        loaded: &LoadedLesson,
        worksheet: &Printable,
        level: usize,
    ) -> Attempt<BTreeSet<usize>> {
        let mut positions = BTreeSet::new();
        if self.omit.is_empty() {
            return Ok(positions);
        }
        let items = loaded.lesson.dealer(worksheet).items();
        let whole = loaded.class_set(worksheet, &Selection::first(1, level), &mut Vec::new());
        let answers: Vec<_> = whole.sheets.iter().flat_map(|sheet| &sheet.answers).map(|own| &own.numbered).collect();
        for typed in &self.omit {
            let named = items.iter().find(|item| item.name.as_ref() == Some(typed)).map(|item| item.position);
            let numbered =
                answers.iter().find(|answer| answer.number.to_string() == *typed).map(|answer| answer.position);
            let Some(position) = named.or(numbered) else {
                let numbers = answers.iter().map(|answer| answer.number.to_string());
                let choices = items.iter().filter_map(|item| item.name.clone()).chain(numbers);
                let message = format!("`{}` has no question or puzzle called `{typed}`", worksheet.name);
                return refuse(file, message, suggestion(typed, choices));
            };
            positions.insert(position);
        }
        Ok(positions)
    }
}
