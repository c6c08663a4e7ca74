//! The script that holds the settings of a page's bulky widgets.

use std::fmt::Write;
use std::sync::Arc;

use indexmap::IndexSet;

use crate::figure::Widget;

/// Each cell is written once, and a chain is the one before it and one more cell.
#[derive(Default)]
pub(crate) struct BulkySettings {
    /// The last cell of each chain.
    cells: IndexSet<Arc<str>>,
    chains: String,
    configs: Vec<String>,
}

impl BulkySettings {
    /// Gives the widget's place in the script's list.
    pub(super) fn add(&mut self, widget: &Widget) -> usize {
        let chain = self.chain(&widget.cells);
        self.configs.push(match chain {
            Some(number) => format!("{{ cells: chain{number}, ...{} }}", widget.settings),
            None => widget.settings.to_string(),
        });
        self.configs.len() - 1
    }

    pub(super) fn add_markup(&mut self, html: &str) -> usize {
        self.configs.push(serde_json::json!(html).to_string());
        self.configs.len() - 1
    }

    pub(crate) fn script(&self) -> Option<String> {
        let script = format!("{{\n{}window.oddrowConfigs = [\n{}\n];\n}}\n", self.chains, self.configs.join(",\n"));
        (!self.configs.is_empty()).then_some(script)
    }

    fn chain(&mut self, cells: &[Arc<str>]) -> Option<usize> {
        let known = cells.iter().rposition(|cell| self.cells.contains(cell));
        let mut last = known.and_then(|known| self.cells.get_index_of(&cells[known]));
        for cell in &cells[known.map_or(0, |known| known + 1)..] {
            let earlier = last.map(|number| format!("...chain{number}, ")).unwrap_or_default();
            let (number, _) = self.cells.insert_full(Arc::clone(cell));
            let _ = writeln!(self.chains, "const chain{number} = [{earlier}{cell}];");
            last = Some(number);
        }
        last
    }
}
