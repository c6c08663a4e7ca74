//! Files as ordinary editors save them, and as people name them.

use crate::support::{GRID, Site};

fn lesson() -> String {
    format!(
        "---\ntitle: Café “cards”\n---\n{GRID}Año {{eval}}`trick.added`.\n\n\
         ```python\nprint(f\"{{{{ x() }}}}\")\n{{% raw %}}\n```\n"
    )
}

fn saved_every_way(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{windows}").encode_utf16().flat_map(bytes).collect();
    let latin = encoding_rs::WINDOWS_1252.encode(&windows).0.into_owned();
    vec![
        format!("\u{feff}{text}").into(),
        windows.clone().into(),
        text.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        latin,
    ]
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_site_and_a_green_check() {
    let clean = Site::of(lesson()).with("content/site.yaml", "title: École\n").recorded().built();
    let page = clean.read("public/a.html");
    assert!(
        page.contains("<title>Café “cards” · École</title>")
            && page.contains("{{ x() }}")
            && page.contains("{% raw %}")
    );
    let files = ["content/a.md", "content/site.yaml", "content/a.outputs.yaml"];
    let versions = files.map(|file| saved_every_way(&clean.read(file)));
    for way in 0..versions[0].len() {
        let site =
            files.iter().zip(&versions).fold(Site::empty(), |site, (file, versions)| site.with(file, &versions[way]));
        site.run("check").succeeds();
        assert!(site.built().public() == clean.public(), "way {way}");
    }
}

#[test]
fn a_file_that_is_not_unicode_is_read_in_its_own_encoding_and_said_to_be() {
    for (encoding, text) in [
        (encoding_rs::WINDOWS_1251, "Сколько тёмных карточек в каждой строке?"),
        (
            encoding_rs::WINDOWS_1250,
            "Ile ciemnych kart leży w każdym wierszu? Sprawdź, czy się zgadza, proszę. Łącznie pięć.",
        ),
        (encoding_rs::WINDOWS_1253, "Πόσες σκούρες κάρτες έχει κάθε γραμμή;"),
        (encoding_rs::SHIFT_JIS, "それぞれの行に黒いカードは何枚ありますか。"),
        (encoding_rs::WINDOWS_1252, "¿Cuántas tarjetas? Un año, 5 €."),
    ] {
        let site = Site::of("```{include} x.md\n```\n").with("includes/x.md", encoding.encode(text).0);
        site.run("check").succeeds().says("includes/x.md:1:").says(&format!("is read as {}", encoding.name()));
        assert!(site.built().read("public/a.html").contains(text), "{text}");
    }
}

#[cfg(unix)]
#[test]
fn a_name_that_windows_cannot_hold_gets_a_warning() {
    for (name, why) in [("content/why?.md", "`?`"), ("static/aux.css", "`AUX`"), ("content/unit./b.md", "a dot")] {
        Site::of("{eval}`1`").recorded().with(name, "").run("check").fails("cannot hold this name").says(why);
    }
    Site::of("{eval}`1`").with("content/console.md", "").with("content/com.md", "").recorded();
}

#[test]
fn text_that_cannot_be_read_rightly_is_named() {
    Site::of(b"\xef\xbb\xbf# Title\n\ncaf\xe9\n").run("build").fails("content/a.md:3:4").says("damaged");
    Site::of(b"#\0 \0A\0").run("build").fails("UTF-16 with no byte order mark");
    Site::of("x".repeat((4 << 20) + 1)).run("build").fails("limit of 4 MB");
}

#[test]
fn any_name_gets_a_working_address_and_any_heading_its_own_anchor() {
    let links = "[1](урок.md#чётность) [2](奇偶.md#奇偶-1) [3](<My Lesson.MD>) [4](My%20Lesson.html#section) \
        [5](café.md) [6](50%25%20%231.md)";
    let site = Site::of(links)
        .with("content/урок.md", "Text\n\n## Чётность")
        .with("content/奇偶.md", "Text\n\n## 奇偶\n\n## 奇偶")
        .with("content/My Lesson.MD", "Text\n\n## ?!")
        .with("content/cafe\u{301}.md", "")
        .with("content/50% #1.md", "---\ntitle: No\n---");
    site.run("check").succeeds();
    let site = site.built();
    let page = site.read("public/a.html");
    for (address, file) in [
        ("%D1%83%D1%80%D0%BE%D0%BA.html#", "урок"),
        ("My%20Lesson.html\"", "My Lesson"),
        ("caf%C3%A9.html", "café"),
        ("50%25%20%231.html", "50% #1"),
    ] {
        assert!(page.contains(&format!("href=\"{address}")) && site.has(&format!("public/{file}.html")), "{address}");
    }
    assert!(
        site.read("public/50% #1.html").contains("<h1>No</h1>")
            && site.read("public/My Lesson.html").contains("<h1>?!</h1>")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_a_case_blind_disk_would_merge_are_an_error_naming_both() {
    Site::of("")
        .with("content/A.md", "")
        .run("build")
        .fails("content/A.md")
        .says("content/a.md")
        .says("one file on Windows and macOS");
    Site::of("").with("content/a.MD", "").run("build").fails("content/a.MD").says("content/a.md");
    Site::of("").with("static/a.html", "").run("build").fails("static/a.html").says("content/a.md");
}

#[test]
fn root_relative_links_work_under_a_sub_path() {
    let site = Site::empty()
        .with("content/unit/a.md", "![Dot](/a.png) [x](/b.md) [y](/doc.txt) [z](/) <a href=\"/b.md\">raw</a>")
        .with("content/b.md", "")
        .with("content/a.png", "png")
        .with("static/doc.txt", "");
    site.run("build --base-url https://example.org/sub").succeeds();
    for (page, doc) in [("public/unit/a.html", "../doc.txt"), ("teachers/unit/a.html", "../doc.txt")] {
        for wanted in [
            "src=\"../a.png\"",
            "href=\"../b.html\">x",
            &format!("href=\"{doc}\""),
            "href=\"../index.html\">z",
            "href=\"../b.html\">raw",
        ] {
            assert!(site.read(page).contains(wanted), "{page}: {wanted}");
        }
    }
    assert!(site.has("public/a.png") && site.has("teachers/a.png"));
}

#[test]
fn litter_is_passed_over() {
    let litter = [
        "content/a.md~",
        "content/.#a.md",
        "content/#a.md#",
        "content/._a.md",
        "content/.DS_Store",
        "content/.trash/b.md",
        "content/~$a.md",
        "static/.DS_Store",
        "static/Thumbs.db",
        "templates/.lesson.html.swp",
    ];
    let site = litter.iter().fold(Site::of(""), |site, path| site.with(path, b"\0{% {eval}`oops`"));
    site.run("check").succeeds();
    assert!(site.built().public() == Site::of("").built().public());
}

#[cfg(unix)]
#[test]
fn nothing_outside_the_site_is_published() {
    use std::os::unix::fs::symlink;

    let outside = Site::empty().with("secret.txt", "SECRET").with("b.md", "SECRET");
    let site = Site::of("[1](secret.txt) [2](../private.txt) [3](out/secret.txt) [4](site.yaml) [5](inside.txt)")
        .with("private.txt", "SECRET")
        .with("content/site.yaml", "# SECRET")
        .with("static/real.txt", "fine");
    for (target, link) in [
        (outside.path("secret.txt"), "content/secret.txt"),
        (outside.path(""), "content/out"),
        (outside.path("secret.txt"), "static/s.txt"),
        (site.path("content"), "content/loop"),
        (site.path("content"), "static/sources"),
        (site.path("static/real.txt"), "content/inside.txt"),
    ] {
        symlink(target, site.path(link)).unwrap();
    }
    site.run("build").succeeds().says("this link leaves the site").says("round in a loop").says("never published");
    assert!(site.public().values().all(|bytes| !String::from_utf8_lossy(bytes).contains("SECRET")));
    assert_eq!(site.read("public/inside.txt"), "fine");
}
