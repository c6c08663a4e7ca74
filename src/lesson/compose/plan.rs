//! A lesson's plan for its teacher, whose timings must fill the lesson.

use crate::diagnostic::{Fault, Span};
use crate::document::{Nodes, Part};
use crate::markdown::html_tree::shown_text;
use crate::markdown::{Node, Tag};

pub(crate) struct Plan {
    pub content: Nodes,
    pub span: Span,
}

impl Plan {
    /// The sum of the first table whose first column holds only whole numbers.
    fn minutes(&self) -> Option<u64> {
        self.content.iter().find_map(|node| {
            let Node::Element(Tag::Table(_), rows) = node else { return None };
            let first_cell = |row: &Node<Part>| match row {
                Node::Element(_, cells) => shown_text(cells.get(..1)?, &Part::words).trim().parse::<u16>().ok(),
                _ => None,
            };
            rows.iter().skip(1).map(|row| first_cell(row).map(u64::from)).sum()
        })
    }
}

/// A lesson has one plan, and `minutes` is what its front matter says.
pub(in crate::lesson) fn only(plans: Vec<Plan>, minutes: Option<u32>, faults: &mut Vec<Fault>) -> Option<Plan> {
    let mut plans = plans.into_iter();
    let plan = plans.next()?;
    let another = |plan: Plan| Fault::error(plan.span, "this lesson has a plan already").hint("join the two");
    faults.extend(plans.map(another));
    if let Some((planned, stated)) =
        plan.minutes().zip(minutes.map(u64::from)).filter(|(planned, stated)| planned != stated)
    {
        let message = format!("this plan adds up to {planned} minutes, but the lesson takes {stated}");
        faults.push(Fault::error(plan.span, message).hint("change its first column, or `minutes` in the front matter"));
    }
    Some(plan)
}
