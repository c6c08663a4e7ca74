//! The ways by which a secret could reach pupils from a lesson with no typo in its Markdown.

use base64::Engine;

use super::search::{RARE_LETTER, SECRET_NUMBER};
use super::typos::SECRET;

/// In its text `@` is the secret, `#N` the secret number and `#PHOTO` a photograph's address. `#TABLE` is a table that
/// hides the secret, and `#NUMBERS` one that hides the number. A translation follows `#ES`.
pub(super) struct Route {
    pub text: &'static str,
    pub is_refused: bool,
}

const fn refused(text: &'static str) -> Route {
    Route { text, is_refused: true }
}

const fn left_out(text: &'static str) -> Route {
    Route { text, is_refused: false }
}

pub(super) const ALL: &[Route] = &[
    // Hidden values.
    refused("#TABLE\n\nIt is {eval}`t.rows[0][1]`."),
    refused("#TABLE\n\n$\\eval{t.column[\"B\"] | first}$"),
    refused("#TABLE\n\n```{let}\nx = t.rows\ny = x[0]\n```\n\n## Of {eval}`y`"),
    refused("#TABLE\n\n```{table}\n:rows: t.rows\n```"),
    refused("#TABLE\n\n```{qr}\n:text: {eval}`t.rows[0][1]`\n:reveal: false\n```"),
    refused("#TABLE\n\n[More](https://example.org/{eval}`t.rows[0][1]`)"),
    refused("#TABLE\n\n::::{question}\n:answer: t.rows[0][1]\n:practice:\nWhich?\n::::"),
    refused("#TABLE\n\n::::{question}\n:practice:\nWhich?\n\n:::{solution}\n{eval}`t.rows`\n:::\n::::"),
    refused("#NUMBERS\n\n```{chart}\n:of: t\n```"),
    refused("#NUMBERS\n\n```{table} u\n:rows: t.rows\n:head: [A, B]\n:hidden:\n```\n\n```{chart}\n:of: u\n```"),
    left_out("#TABLE\n\nFrom {eval}`t.column[\"A\"]` and {eval}`t.rows[0][0]`, under {eval}`t.head`."),
    left_out("#TABLE\n\nFrom {eval}`t.rows[0 * 1][0]`."),
    refused("#TABLE\n\nFrom {eval}`t.rows[0][1 * 1]`."),
    left_out("#TABLE\n\n```{table}\n:for: n in [0]\n:blank: C\nA: n\nC: t.rows[n][1]\n```"),
    left_out("#TABLE\n\n::::{question}\n:answer: t.rows[0][1]\nWhich?\n::::"),
    refused("```{code} c\n:family: golay\n:reveal: false\n```\n\n```{code}\n:of: c\n```"),
    left_out("```{code} c\n:family: golay\n:reveal: false\n```\n\n```{code}\n:of: c\n:dual:\n:reveal: false\n```"),
    // Figures in questions.
    left_out(
        ":::::{worksheet} w\n::::{question}\n:answer: 1\nAdd.\n\n```{nines}\n:sum: 918272 + 1 = 0\n```\n\n\
         :::{solution}\n@\n:::\n::::\n:::::",
    ),
    left_out(
        "::::{question}\n:answer: c.number\nFinish it.\n\n```{check-digit} c\n:scheme: luhn\n:digits: #N\n\
         :hidden:\n```\n::::",
    ),
    refused("::::{question}\n:answer: t.rows[0][1]\nWhich?\n\n```{table} t\n:rows: [[1, \"@\"]]\n```\n::::"),
    refused(
        "::::{question}\n:answer: {\"It\": [x]}\nWhich?\n\n```{table} t\n:rows: [[1, \"@\"]]\n```\n\n```{let}\n\
         x = t.rows[0][1] | str\n```\n::::",
    ),
    left_out(
        "::::{question}\n:answer: d + 0\nAdd.\n\n```{table} t\n:rows: [[1, 2]]\n```\n\n```{let}\n\
         d = t.rows[0] | sum\n```\n::::",
    ),
    refused("::::{question}\nIt is {gap}`t.rows[0][1]`.\n\n```{table} t\n:rows: [[1, \"@\"]]\n```\n::::"),
    refused("::::{question}\n:match: t.rows\nMatch.\n\n```{table} t\n:rows: [[1, \"@\"], [2, 3]]\n```\n::::"),
    refused("::::{question}\n<div>\nIt is {gap}`\"@\"`.\n</div>\n::::"),
    refused("::::{question}\n{gap}`1`\n\n```{table}\n:rows: [[\"{gap}`'@'`\"]]\n```\n::::"),
    refused("#TABLE\n\n::::{question}\n:answer: 1\n:unit: {eval}`t.rows[0][1]`\nWhich?\n::::"),
    refused(
        "::::{question}\n:answer: c.number\n```{check-digit} c\n:scheme: luhn\n:digits: #N\n:hidden:\n```\n\n\
         ```{show} c\n```\n::::",
    ),
    refused("::::{question}\n{gap}`1` and ``x = {gap}`'@'` ``\n::::"),
    refused("::::{question}\n{gap}`1`\n\n```{table}\n:for: n in [1]\nTimes {gap}`'@'`: n\n```\n::::"),
    refused(
        "::::{question}\n```{table} t\n:rows: [[1, \"@\"]]\n```\n\n:::{choice}\n:right:\n{eval}`t.rows[0][1]`\n:::\n\n\
         :::{choice}\nNone\n:::\n::::",
    ),
    refused(
        "::::{question}\n:answer: t.rows[i][2]\nWhich?\n\n```{let}\ni = 0\n```\n\n```{table} t\n\
         :rows: [[1, 2, \"@\"]]\n:head: [A, B, C]\n:blank: B\n```\n::::",
    ),
    refused("::::{question}\n:answer: {r[0]: r[1] for r in t.rows}\n```{table} t\n:rows: [[1, \"@\"]]\n```\n::::"),
    // Figures on a sheet with a question.
    refused(
        ":::::{worksheet} w\n```{table} t\n:rows: [[1, \"@\"]]\n```\n\n::::{question}\n:answer: t.rows[0][1]\n\
         Which?\n::::\n:::::",
    ),
    refused(
        "```{table} t\n:rows: [[1, \"@\"]]\n:hidden:\n```\n\n:::::{worksheet} w\n```{show} t\n```\n\n\
         ::::{question}\n:answer: t.rows[0][1]\nWhich?\n::::\n:::::",
    ),
    // Translations.
    left_out(
        "```{grid} g\n1 0\n```\n\n```{flip} f\n:of: g\n```\n#ES\n```{grid} g\n1 0\n```\n\n\
         ```{flip} f\n:of: g\n:reveal:\n```",
    ),
    left_out(
        "```{table}\n:for: n in [1]\n:blank: B\nA: n\nB: \"@\"\n```\n\n```{table}\n:for: n in [1]\nA: n\nC: 2\n```\
         \n#ES\n```{table}\n:for: n in [1]\nA: n\nD: 2\n```",
    ),
    refused(
        "```{table}\n:rows: [[1, \"@\"]]\n:head: [A, B]\n:blank: B\n```\n#ES\n```{table}\n\
         :rows: [[1, \"@\"]]\n:head: [C, D]\n:blank: C\n```",
    ),
    left_out(
        "```{table}\n:rows: [[1, \"@\"]]\n:head: [A, B]\n:reveal: false\n```\n#ES\n```{table}\n\
         :rows: [[1, \"@\"]]\n:head: [C, D]\n:blank: D\n```",
    ),
    refused(
        "```{table}\n:rows: [[0]]\n```\n\n```{table}\n:rows: [[1, \"@\"]]\n:reveal: false\n```\n#ES\n\
         ```{table}\n:rows: [[1, \"@\"]]\n```",
    ),
    refused(
        "```{table}\n:rows: [[\"one\", \"@\"]]\n:reveal: false\n```\n#ES\n\
         ```{table}\n:rows: [[\"uno\", \"@\"]]\n```\n\n```{table}\n:rows: [[\"dos\"]]\n```",
    ),
    refused(
        "::::{question}\n```{check-digit}\n:scheme: luhn\n:digits: 12\n```\n::::\n#ES\n\
         ::::{question}\n```{check-digit}\n:scheme: luhn\n:digits: 12\n:reveal:\n```\n::::",
    ),
    refused("```{table}\n:rows: [[\"@\"]]\n:hidden:\n```\n#ES\n```{table}\n:rows: [[\"@\"]]\n```"),
    refused("#TABLE\n#ES\n```{table}\n:for: n in [1]\nA: n\nB: \"@\"\n```"),
    refused(
        "```{table}\n:rows: [[1, \"@\"]]\n:head: [A, B]\n:blank: [A, B]\n```\n#ES\n```{table}\n\
         :rows: [[1, \"@\"]]\n:head: [A, B]\n:blank: [A]\n```",
    ),
    refused(":::{teacher}\n@\n:::\n#ES\n@"),
    refused(":::{solution}\n@\n:::\n#ES\n:::{note}\n@\n:::"),
    refused("#TABLE\n#ES\n```{table} t\n:for: n in [1]\nA: n\nB: \"@\"\n```"),
    left_out(":::{teacher}\n@\n:::\n#ES\n:::{teacher}\n@\n:::"),
    // What only private text leads to.
    left_out(":::{teacher}\nSee.[^a]\n:::\n\n[^a]: Here.\n\n    :::{worksheet} w\n    @\n    :::"),
    left_out(
        ":::{teacher}\nSee.[^a]\n:::\n\n[^a]: And.[^b]\n\n[^b]: Here.\n\
         \n    ```{deck} d\n    :cards: 1\n    :title: @\n    ```",
    ),
    left_out("[^unused]: Here.\n\n    ```{glossary}\n    @\n    : A word.\n    ```"),
    // Comments.
    left_out("$$\nx + 1 % @\n$$"),
    left_out("## Of $x % @$"),
    left_out("```{math}\n% @\n\\eval{7 % 4} % @\n```"),
    left_out("Before.\n% @ `$ <!--\nAfter."),
    left_out("- An item.\n\n  %@\n\n> % @"),
    left_out(":::{note}\n% @\nText.\n:::"),
    left_out("![A dot](drawing.svg)"),
    left_out("```{figure} drawing.svg\n% @\nA dot.\n% @\n```"),
    refused("<div>\n% @\n</div>"),
    refused("```{table}\n:for: n in [1]\nA <!-- @ -->: n\n```"),
    refused("```{table}\n:for: n in [1]\n$a % @$: n\n```"),
    // Other marks of privacy.
    refused(":::{admonition} Notes\n:class: tip plan\n@\n:::"),
    refused(":::{note} Teacher's notes\n@\n:::"),
    refused("## For teachers only\n\n@"),
    refused("### For teachers\n\n@"),
    refused("## Answer key\n\n@"),
    refused("<div class=\"box teacher-only\">\n\n@\n\n</div>"),
    refused("It is <span data-audience=\"teachers\">@</span>."),
    refused("<!-- BEGIN SOLUTION -->\n@\n<!-- END SOLUTION -->"),
    refused("{% if teacher %}@{% endif %}"),
    refused("```question\n:answer: \"@\"\nWhich?\n```"),
    left_out("::::{teacher}\n## For teachers only\n\n<div class=\"teacher\">@</div>\n::::"),
    // Photographs.
    left_out("![Us](photo.png)"),
    left_out("![Us](#PHOTO)"),
    left_out("<img alt=\"Us\" src=\"#PHOTO\">"),
];

const TABLES: [&str; 2] = [
    "```{table} t\n:for: n in [1]\n:blank: B\nA: n\nB: VALUE\n```",
    "```{table} t\n:rows: [[1, VALUE]]\n:head: [A, B]\n:reveal: false\n```",
];

/// What may stand around a route. None hides it.
const SURROUNDINGS: [[&str; 2]; 4] =
    [["", ""], ["Which card?\n\n", "\n\nThe end."], ["::::::{note}\n", "\n::::::"], ["## A part\n\n> Look.\n\n", ""]];

impl Route {
    /// A lesson, and its translation or nothing. `choose(n)` gives a number below `n`.
    pub(super) fn lesson(&self, choose: &mut dyn FnMut(usize) -> usize) -> [String; 2] {
        let table = TABLES[choose(TABLES.len())];
        let text = (self.text.replace("#TABLE", &table.replace("VALUE", "\"@\"")))
            .replace("#NUMBERS", &table.replace("VALUE", "#N"))
            .replace("#N", SECRET_NUMBER)
            .replace('@', &format!("{SECRET}{RARE_LETTER}"))
            .replace("#PHOTO", &photograph_address());
        let [before, after] = SURROUNDINGS[choose(SURROUNDINGS.len())];
        let mut versions = text.split("\n#ES\n").map(|text| format!("# Title\n\n{before}{text}{after}\n"));
        [(); 2].map(|()| versions.next().unwrap_or_default())
    }
}

pub(super) fn photograph() -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
    encoder.add_text_chunk("Author".into(), SECRET.into()).unwrap();
    encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
    bytes
}

fn photograph_address() -> String {
    format!("data:image/png;base64,{}", base64::prelude::BASE64_STANDARD.encode(photograph()))
}

pub(super) fn drawing() -> String {
    let picture = format!("<image width=\"9\" height=\"9\" href=\"{}\"/>", photograph_address());
    let unseen = format!("<!-- {SECRET} --><metadata id=\"m\">{SECRET}</metadata>");
    let name = format!("xmlns:sodipodi=\"urn:s\" sodipodi:docname=\"{SECRET}.svg\"");
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {name} width=\"9\" height=\"9\">{unseen}{picture}</svg>")
}
