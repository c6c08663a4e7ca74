//! Finding a lesson's directives, and running each after those that it builds on.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{Focus, is_private};
use crate::diagnostic::{Fault, Severity, Span, keep};
use crate::directives::worksheet::{self, Sheet};
use crate::directives::{self, Call, Computed, Kind, REFERENCES, Role, Setup, names};
use crate::markdown::{Directive, Node, Syntax};
use crate::value::Value;

const NEIGHBOURS: usize = 100;

/// One directive of a known kind.
pub(super) struct Entry<'a> {
    pub directive: &'a Directive,
    pub kind: &'static Kind,
    /// Its name, or the hash that stands for one.
    pub key: String,
    pub private: bool,
    /// `None` if it computes nothing, or has failed.
    pub computed: Option<Computed>,
    pub value: Option<Value>,
    pub sheet: Option<Sheet>,
    /// Nothing is wrong with how it is written.
    pub sound: bool,
    pub within: Within,
}

/// The entries around a directive.
#[derive(Clone, Copy, Default)]
pub(super) struct Within {
    private: bool,
    worksheet: Option<usize>,
    pub exercise: Option<usize>,
    pub solution: bool,
}

#[derive(Default)]
pub(super) struct Results<'a> {
    pub entries: Vec<Entry<'a>>,
    pub by_name: BTreeMap<&'a str, usize>,
    by_start: HashMap<usize, usize>,
    /// How many unnamed directives have each hash.
    pub twins: HashMap<String, usize>,
    /// The names on fences that could not be read. Using one adds no second error.
    pub lost_names: HashSet<&'a str>,
}

impl<'a> Results<'a> {
    pub(super) fn compute(
        text: &'a str,
        nodes: &'a [Node<Syntax>],
        private: bool,
        setup: &Setup,
        focus: Option<Focus>,
        faults: &mut Vec<Fault>,
    ) -> Self {
        let mut results = Self::default();
        results.collect(nodes, Within { private, ..Within::default() }, faults);
        if faults.iter().any(|fault| fault.severity == Severity::Error) {
            let fence_lines =
                text.lines().filter(|line| ["```", ":::", "~~~"].iter().any(|fence| line.contains(fence)));
            results
                .lost_names
                .extend(fence_lines.filter_map(|line| line.trim_end().trim_end_matches('}').rsplit([' ', '}']).next()));
        }
        for index in 0..results.entries.len() {
            if matches!(results.entries[index].kind.role, Role::Worksheet) {
                let mut sheet = keep(results.call(index, setup, false, worksheet::sheet), faults);
                if let (Some(sheet), Some(focus)) =
                    (&mut sheet, focus.filter(|focus| focus.name == results.entries[index].key))
                {
                    (focus.adjust)(sheet);
                }
                results.entries[index].sheet = sheet;
            }
        }
        if let Some(focus) = focus {
            results.pass_over_cells_beside(focus.name);
        }
        let exercises = results.exercise_cells(faults);
        for index in results.in_order(faults) {
            let entry = &results.entries[index];
            let tested = entry.within.exercise.and_then(|exercise| exercises.get(&exercise)).is_some_and(
                |&[starter, solution, listed]| {
                    let has_tests = listed.is_some()
                        || entry
                            .within
                            .exercise
                            .is_some_and(|exercise| results.entries[exercise].directive.setting("tests").is_some());
                    starter == Some(index) || solution == Some(index) && has_tests
                },
            );
            let ready = results
                .references(index)
                .all(|(name, _)| results.named(name).is_some_and(|used| used.computed.is_some()));
            if let Some(compute) = entry.kind.compute().filter(|_| entry.sound && ready) {
                let mut computed = keep(results.call(index, setup, tested, compute), faults);
                if computed.is_none() {
                    let reported = faults.last().map(|fault| fault.span);
                    faults.extend(
                        results
                            .call(index, setup, false, |call| call.plain_faults())
                            .into_iter()
                            .filter(|fault| Some(fault.span) != reported),
                    );
                }
                faults.extend(computed.iter_mut().flat_map(|computed| computed.notes.drain(..)));
                results.entries[index].value = computed.as_ref().map(Computed::as_value);
                results.entries[index].computed = computed;
            }
        }
        for (index, cells) in exercises {
            keep(results.judge(index, cells, setup), faults);
        }
        results
    }

    pub(super) fn index_of(&self, directive: &Directive) -> Option<usize> {
        self.by_start.get(&directive.span.start).copied()
    }

    pub(super) fn named(&self, name: &str) -> Option<&Entry<'a>> {
        self.by_name.get(name).map(|&index| &self.entries[index])
    }

    /// The entry that a name means here. The error is `None` when it has been reported already.
    pub(super) fn resolve(&self, name: &str, span: Span, private: bool) -> Result<&Entry<'a>, Option<Fault>> {
        let Some(entry) = self.named(name) else {
            // In a huge lesson, only the names that sort near it are worth comparing.
            let before =
                self.by_name.range::<&str, _>(..name).rev().take(NEIGHBOURS).last().map_or(name, |(first, _)| first);
            let known: Vec<&str> =
                self.by_name.range::<&str, _>(before..).take(2 * NEIGHBOURS).map(|(known, _)| *known).collect();
            let fault = Fault::error(span, format!("nothing in this lesson is called `{name}`"));
            let fault = if known.is_empty() {
                fault.hint("name a result with the word after its braces, as in ```{grid} trick")
            } else {
                fault.suggest(name, known)
            };
            return Err((!self.lost_names.contains(name)).then_some(fault));
        };
        let refusal = match entry.kind.name {
            "worksheet" => Fault::error(span, format!("`{name}` is a worksheet, which has no values"))
                .hint("name a directive inside it"),
            "puzzle" if !private => {
                Fault::error(span, format!("`{name}` holds a puzzle's answers, which pupils must not see"))
                    .hint("move this into a `teacher` or `solution` panel")
            }
            _ if entry.private && !private => Fault::error(
                span,
                format!("`{name}` is defined for teachers only, so pupils' content cannot use it"),
            )
            .hint(format!(
                "move `{name}` out of its panel, with `:hidden:` if it should not be drawn, or move this into one"
            )),
            _ => return Ok(entry),
        };
        Err(Some(refusal))
    }

    pub(super) fn call<T>(&self, index: usize, setup: &Setup, in_exercise: bool, run: impl FnOnce(&Call) -> T) -> T {
        let entry = &self.entries[index];
        let sheet = entry.within.worksheet.and_then(|worksheet| self.entries[worksheet].sheet.as_ref());
        run(&Call {
            directive: entry.directive,
            key: &entry.key,
            setup,
            sheet,
            in_exercise,
            result: &|name| self.named(name)?.computed.as_ref(),
        })
    }

    fn collect(&mut self, nodes: &'a [Node<Syntax>], within: Within, faults: &mut Vec<Fault>) {
        for node in nodes {
            match node {
                Node::Element(_, children) => self.collect(children, within, faults),
                Node::Special(Syntax::Directive(directive)) => self.add(directive, within, faults),
                _ => {}
            }
        }
    }

    fn add(&mut self, directive: &'a Directive, within: Within, faults: &mut Vec<Fault>) {
        let Some(kind) = directives::kind(&directive.kind) else {
            faults.push(
                Fault::error(directive.span, format!("there is no directive called `{}`", directive.kind))
                    .suggest(&directive.kind, directives::kind_names()),
            );
            return within.exercise.into_iter().for_each(|exercise| self.entries[exercise].sound = false);
        };
        let index = self.entries.len();
        let mut own_faults = if directive.broken { Vec::new() } else { kind.check_form(directive) };
        own_faults.extend(misplaced(directive, kind, within));
        let name = keep(self.name(directive, kind, index), &mut own_faults).flatten();
        let key = match name {
            Some(name) => name.into(),
            None if kind.compute().is_some() => self.unnamed_key(directive),
            None => String::new(),
        };
        let sound = own_faults.is_empty() && !directive.broken;
        faults.append(&mut own_faults);
        self.by_start.insert(directive.span.start, index);
        self.entries.push(Entry {
            directive,
            kind,
            key,
            private: within.private,
            computed: None,
            value: None,
            sheet: None,
            sound,
            within,
        });
        let inner = match kind.role {
            Role::Worksheet => Within { worksheet: Some(index), ..within },
            Role::Exercise => Within { exercise: Some(index), solution: false, ..within },
            // Only a cell in the exercise itself, or in its solution, is put to the tests.
            _ if kind.name == "solution" => Within { private: true, solution: true, ..within },
            _ => Within {
                private: within.private || is_private(kind.name),
                exercise: within.exercise.filter(|_| within.solution),
                ..within
            },
        };
        self.collect(&directive.children, inner, faults);
    }

    fn references(&self, index: usize) -> impl Iterator<Item = (&'a str, Span)> + use<'a> {
        let Entry { directive, kind, .. } = self.entries[index];
        let settings = REFERENCES
            .into_iter()
            .filter(|option| kind.options.contains(option))
            .filter_map(|option| directive.setting(option));
        settings.flat_map(|setting| {
            names(directive, &setting.name).into_iter().map(|name| (name, setting.value.span_of(name)))
        })
    }

    /// The entries, each after those that it names. Those in or behind a circle are left out.
    fn in_order(&mut self, faults: &mut Vec<Fault>) -> Vec<usize> {
        let count = self.entries.len();
        let (mut waits_for, mut users) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        for (index, waits) in waits_for.iter_mut().enumerate() {
            for (name, span) in self.references(index) {
                match self.resolve(name, span, self.entries[index].private) {
                    Ok(_) => {
                        waits.push((self.by_name[name], span));
                        users[self.by_name[name]].push(index);
                    }
                    Err(fault) => {
                        faults.extend(fault);
                        self.entries[index].sound = false;
                    }
                }
            }
        }
        let mut order: Vec<usize> = (0..count).filter(|&index| waits_for[index].is_empty()).collect();
        let mut next = 0;
        while let Some(&done) = order.get(next) {
            next += 1;
            users[done].dedup();
            for &user in &users[done] {
                waits_for[user].retain(|(used, _)| *used != done);
                order.extend(waits_for[user].is_empty().then_some(user));
            }
        }
        // Following what is still awaited for long enough always ends inside a circle.
        if let Some(&start) = waits_for.iter().find_map(|waits| waits.first()) {
            let (used, span) = (0..count).fold(start, |(at, _), _| waits_for[at][0]);
            let fault = Fault::error(span, format!("`{}` is built on itself, by way of this", self.entries[used].key));
            faults.push(fault.hint("start the chain from a directive that names no other"));
        }
        order
    }
}

fn misplaced(directive: &Directive, kind: &Kind, within: Within) -> Option<Fault> {
    let (rule, hint) = match kind.name {
        "space" | "pagebreak" if within.worksheet.is_none() => {
            ("belongs inside a `worksheet`", "move it into one, or remove it")
        }
        "tests" if within.exercise.is_none() => ("belongs directly inside an `exercise`", "move it into one"),
        "worksheet" | "deck" if within.worksheet.is_some() => {
            ("cannot stand inside a worksheet", "close the worksheet first; it becomes a PDF of its own")
        }
        _ => return None,
    };
    Some(Fault::error(directive.span, format!("`{}` {rule}", kind.name)).hint(hint))
}

/// Whether there is a worksheet or a deck that pupils see, and whether there is one at all.
pub(super) fn prints(nodes: &[Node<Syntax>]) -> [bool; 2] {
    let mut results = Results::default();
    results.collect(nodes, Within::default(), &mut Vec::new());
    let is_hidden = |entry: &Entry| {
        entry
            .directive
            .setting("hidden")
            .is_some_and(|setting| !["false", "no", "off"].contains(&setting.value.text.as_str()))
    };
    let printables =
        || results.entries.iter().filter(|entry| matches!(entry.kind.name, "worksheet" | "deck") && !is_hidden(entry));
    [printables().any(|entry| !entry.private), printables().next().is_some()]
}
