//! One set of lessons, which oddrow and Hugo both read from the same folder.

use std::fs;
use std::path::Path;

use oddrow::codes::draws::Draws;

const LESSONS_IN_A_UNIT: usize = 50;
const WORDS: &str = "card row column parity even odd flip turn find count dark light magician pupil teacher \
    square grid \
    message error check digit code word letter noise signal repair notice hide pattern corner line number the a of and \
    to in is that with for each every when then because so it we you they one two three four can will must never";

const HUGO: [(&str, &str); 3] = [
    (
        "hugo.toml",
        "baseURL = 'https://example.org/'\nuglyURLs = true\ndisableKinds = ['taxonomy', 'term', 'rss', 'sitemap']\n\
         [markup.highlight]\nnoClasses = false\n",
    ),
    ("layouts/_default/single.html", "<!doctype html><title>{{ .Title }}</title><h1>{{ .Title }}</h1>{{ .Content }}"),
    (
        "layouts/_default/list.html",
        "<!doctype html>{{ range .Pages }}<a href=\"{{ .RelPermalink }}\">{{ .Title }}</a>{{ end }}",
    ),
];

pub(crate) fn stem(lesson: usize) -> String {
    format!("unit-{}/lesson-{lesson}", lesson / LESSONS_IN_A_UNIT)
}

pub(crate) fn write(folder: &Path, lessons: usize, with_figures: bool) {
    let lesson = |number: usize| {
        let mut writer = Writer { draws: Draws::new(number), words: WORDS.split_whitespace().collect() };
        let figures = if with_figures { figures(number) } else { String::new() };
        (format!("content/{}.md", stem(number)), writer.lesson(number, lessons) + &figures)
    };
    for (path, text) in (0..lessons).map(lesson).chain(HUGO.map(|(path, text)| (path.into(), text.into()))) {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

/// Sizes, cards and words differ from lesson to lesson, so that nothing can be computed once for all.
fn figures(number: usize) -> String {
    let (rows, columns) = (4 + number % 3, 4 + number / 3 % 3);
    let word: String = Draws::new(number).digits(5, 26).into_iter().map(|letter| char::from(b'A' + letter)).collect();
    format!(
        "```{{grid}} trick\n:data: {rows}x{columns}\n:seed: {number}\n```\n\n\
         ```{{flip}}\n:of: trick\n:seed: {number}\n```\n\n\
         ```{{census}}\n:of: trick\n:flips: 1-4\n```\n\n```{{damaged-word}}\n:word: {word}\n:seed: {number}\n```\n"
    )
}

struct Writer {
    draws: Draws,
    words: Vec<&'static str>,
}

impl Writer {
    fn words(&mut self, count: usize) -> String {
        (0..count).map(|_| self.words[self.draws.below(self.words.len())]).collect::<Vec<_>>().join(" ")
    }

    /// About 7 KB: six headings, a table, six links and two listings.
    fn lesson(&mut self, number: usize, lessons: usize) -> String {
        let mut text = format!("---\ntitle: Lesson {number}\nsummary: About {}\n---\n\n", self.words(10));
        for section in 0..6 {
            let link = format!("[{}](../{}.html)", self.words(3), stem(self.draws.below(lessons)));
            text += &format!(
                "## On {}\n\nHere {} *{}*\n{}.\n\n",
                self.words(3),
                self.words(40),
                self.words(2),
                self.words(50)
            );
            text += &format!("Then {} **{}** {link}\n{}.\n\n", self.words(45), self.words(2), self.words(40));
            match section {
                1 | 4 => text += &self.listing(),
                2 => text += &self.table(),
                _ => {}
            }
        }
        text
    }

    fn table(&mut self) -> String {
        let row = |_| format!("| {} | {} | {} |\n", self.words(2), self.draws.below(90), self.draws.below(90));
        format!("| Kind | Tried | Caught |\n|---|--:|--:|\n{}\n", (0..5).map(row).collect::<String>())
    }

    /// About 400 bytes of Python.
    fn listing(&mut self) -> String {
        let [name, total] = [(); 2].map(|()| format!("{}_{}", self.words(2).replace(' ', "_"), self.draws.below(1000)));
        let (comment, message, step) = (self.words(8), self.words(4), 2 + self.draws.below(7));
        format!(
            "```python\ndef {name}(grid, limit={step}):\n    # {comment}\n    {total} = []\n    \
             for index, row in enumerate(grid):\n        \
             if sum(row) % {step} == 1 and index < limit:\n            {total}.append((index, len(row)))\n    \
             print(f\"{message}: {{len({total})}}\")\n    return {total} or None\n\n\
             {name}([[1, 0, 1], [0, {step}, 1]])\n```\n\n"
        )
    }
}
