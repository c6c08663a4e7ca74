//! Expressions against Python's `fractions`, `decimal` and `math`.

use crate::support::{Site, has_python, oracle};

#[test]
fn seeded_expressions_print_what_python_computes() {
    if !has_python() {
        return;
    }
    let cases: Vec<[String; 2]> = oracle("expressions.py");
    let site = Site::of(cases.iter().map(|[text, _]| format!("{{eval}}`{text}`\n\n")).collect::<String>()).built();
    let page = site.read("public/a.html");
    let printed: Vec<&str> =
        page.split("<span class=\"value\">").skip(1).filter_map(|rest| rest.split('<').next()).collect();
    assert!(printed.len() == cases.len() && cases.len() > 1000);
    for ([text, expected], printed) in cases.iter().zip(printed) {
        assert_eq!(printed, expected, "{text}");
    }
}

#[test]
fn a_fraction_that_format_1_computed_in_floats_still_passes() {
    let site = Site::of("{eval}`0.1 + 0.2`");
    site.write("content/a.outputs.yaml", "format: 1\nevals:\n  \"0.1 + 0.2\": 0.30000000000000004\n");
    site.run("check").succeeds();
    site.edit("content/a.outputs.yaml", "0.30000000000000004", "0.30000000001");
    site.run("check").fails("is now 0.3");
}
