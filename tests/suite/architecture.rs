//! The source keeps to the rules in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};

use crate::support::{repository, tree};

type ModulePath = Vec<String>;

/// What one file says, apart from its tests.
#[derive(Default)]
struct SourceFile {
    /// The paths that it uses, as it writes them.
    paths: Vec<ModulePath>,
    /// `pub use`, by the name that each is given. A file that only passes a name on does not depend on it.
    reexports: BTreeMap<String, ModulePath>,
    strings: Vec<String>,
}

fn flatten(tree: &syn::UseTree, prefix: &[String], found: &mut Vec<(String, ModulePath)>) {
    let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
    match tree {
        syn::UseTree::Path(path) => flatten(&path.tree, &with(&path.ident), found),
        syn::UseTree::Group(group) => group.items.iter().for_each(|item| flatten(item, prefix, found)),
        syn::UseTree::Name(name) => found.push((name.ident.to_string(), with(&name.ident))),
        syn::UseTree::Rename(rename) => found.push((rename.rename.to_string(), with(&rename.ident))),
        syn::UseTree::Glob(_) => assert_eq!(prefix, ["rayon", "prelude"], "a glob import hides what is used"),
    }
}

impl Visit<'_> for SourceFile {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let mut found = Vec::new();
        flatten(&item.tree, &[], &mut found);
        match item.vis {
            syn::Visibility::Inherited => self.paths.extend(found.into_iter().map(|(_, path)| path)),
            _ => self.reexports.extend(found),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_lit_str(&mut self, text: &syn::LitStr) {
        self.strings.push(text.value());
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        assert!(module.content.is_none() || module.ident == "tests", "`{}` needs a file of its own", module.ident);
    }
}

struct Crate(BTreeMap<ModulePath, SourceFile>);

impl Crate {
    fn read() -> Self {
        let mut files = BTreeMap::new();
        for (path, bytes) in tree(&repository("src")) {
            let Some(stem) = path.strip_suffix(".rs").filter(|stem| *stem != "main") else { continue };
            let mut file = SourceFile::default();
            file.visit_file(&syn::parse_file(&String::from_utf8_lossy(&bytes)).unwrap());
            files.insert(stem.split('/').filter(|part| !["mod", "lib"].contains(part)).map(Into::into).collect(), file);
        }
        Self(files)
    }

    /// The file that defines what a path means in the file `from`, unless it is another crate's.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<ModulePath> {
        let mut module = from.to_vec();
        for (place, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            match (name.as_str(), self.0[&module].reexports.get(name)) {
                ("crate", _) => module.clear(),
                ("super", _) => drop(module.pop()),
                _ if self.0.contains_key(&child) => module = child,
                _ if place == 0 => return None,
                (_, Some(origin)) => return self.resolve(&module, origin),
                _ => break,
            }
        }
        Some(module)
    }

    fn imports(&self, module: &ModulePath) -> BTreeSet<ModulePath> {
        let paths = &self.0[module].paths;
        // `use super::api;` and then `api::read` is a use of the file that defines `read`.
        let in_full = |path: &ModulePath| {
            let imported = paths.iter().find(|import| import.iter().rfind(|name| *name != "self") == path.first());
            imported.map_or(path.clone(), |import| {
                import.iter().filter(|name| *name != "self").chain(&path[1..]).cloned().collect()
            })
        };
        paths.iter().filter_map(|path| self.resolve(module, &in_full(path))).filter(|used| used != module).collect()
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let source = Crate::read();
    let mut waiting: BTreeMap<_, _> = source.0.keys().map(|module| (module.clone(), source.imports(module))).collect();
    assert!(waiting.values().map(BTreeSet::len).sum::<usize>() > 500);
    // Whatever is left when no file at either end of a chain can be taken away is in a circle.
    while let Some((free, _)) = waiting.iter().find(|(module, imports)| {
        imports.iter().all(|used| !waiting.contains_key(used)) || waiting.values().all(|other| !other.contains(*module))
    }) {
        waiting.remove(&free.clone());
    }
    assert_eq!(waiting.keys().map(|module| module.join("/")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn modules_import_only_what_is_listed_before_them() {
    let page = std::fs::read_to_string(repository("docs/architecture.md")).unwrap();
    let layers = page.lines().filter(|line| line.trim_start_matches("| ").starts_with(|c: char| c.is_ascii_digit()));
    let cells = layers.filter_map(|line| line.split(" | ").nth(1));
    let order: Vec<&str> = cells.flat_map(|modules| modules.split('`').skip(1).step_by(2)).collect();
    let place = |module: &ModulePath| {
        order.iter().position(|listed| *listed == module[0]).unwrap_or_else(|| panic!("{module:?} is not in the table"))
    };
    let source = Crate::read();
    for (module, file) in source.0.iter().filter(|(module, _)| !module.is_empty()) {
        for used in source.imports(module) {
            assert!(place(&used) <= place(module), "{module:?} imports {used:?}");
        }
        assert!(module[0] == "yaml" || file.paths.iter().all(|path| path[0] != "serde_yaml"), "{module:?}");
    }
}

/// The name in each `static _: Kind = make("name", ..)`, or in the call after that struct's `..`.
fn declared_kinds() -> BTreeSet<String> {
    let files = tree(&repository("src/directives")).into_iter().filter(|(path, _)| path.ends_with(".rs"));
    let items = files.flat_map(|(_, bytes)| syn::parse_file(&String::from_utf8_lossy(&bytes)).unwrap().items);
    let mut names = BTreeSet::new();
    for item in items {
        let syn::Item::Static(item) = item else { continue };
        if !matches!(&*item.ty, syn::Type::Path(kind) if kind.path.is_ident("Kind")) {
            continue;
        }
        let call = match *item.expr {
            syn::Expr::Struct(fields) => *fields.rest.unwrap(),
            call => call,
        };
        let mut found = SourceFile::default();
        found.visit_expr(&call);
        names.insert(found.strings.swap_remove(0));
    }
    names
}

#[test]
fn no_file_outside_directives_names_a_kind() {
    // The same words with other meanings, such as an option, a language, a tag, a page, a severity or an audience.
    let homonyms = [
        ("site/translations", "wrong"),
        ("html/highlight", "python"),
        ("html/theme", "include"),
        ("site/load/glossary", "glossary"),
        ("markdown/inline", "math"),
        ("expr/functions", "choice"),
        ("print/formats/pdf/footprint", "question"),
        ("print/formats/pdf/footprint", "part"),
        ("figure/deck", "back"),
        ("print/formats/pdf/footprint", "listing"),
        ("print/images", "image"),
        ("print/formats/docx/keys", "part"),
        ("print/formats/moodle/html", "code"),
        ("print/formats/docx/text", "image"),
        ("print/formats/pptx/slide", "image"),
        ("print/formats/pptx", "slide"),
        ("print/formats/office/maths", "show"),
        ("print/roster/hidden", "table"),
        ("python/interpreter", "python"),
        ("cli/terminal", "warning"),
        ("cli/terminal", "error"),
        ("config/front_matter", "teacher"),
        ("config/fields", "teacher"),
    ];
    let reads_html = ["markdown/html_tree", "print/html", "print/html_tables"];
    let kinds = declared_kinds();
    assert!(["worksheet", "teacher", "danger", "image", "table"].iter().all(|kind| kinds.contains(*kind)));
    for (module, file) in
        Crate::read().0.iter().filter(|(module, _)| module.first().is_none_or(|top| top != "directives"))
    {
        let path = module.join("/");
        for text in file.strings.iter().filter(|text| kinds.contains(text.trim_matches(['{', '}']))) {
            assert!(homonyms.contains(&(&path, text)) || reads_html.contains(&&*path), "src/{path}.rs names `{text}`");
        }
    }
}
