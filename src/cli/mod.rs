//! The command line: arguments in, a report and an exit status out.

mod arguments;
mod redact;
mod summary;
mod terminal;

use std::process::ExitCode;

use clap::CommandFactory;

use crate::built_in;
use crate::scaffold;
use crate::site::{self, Report};
use arguments::{Arguments, Command};
use terminal::Terminal;

/// Runs the `oddrow` command with this process's arguments.
pub fn run() -> ExitCode {
    let Arguments { command, quiet, hide_answers } = Arguments::read();
    let terminal = Terminal::new(quiet, hide_answers);
    let succeeded = match command {
        Command::Build { folder, mut options } => {
            options.progress = terminal.progress();
            terminal.show_build(&site::build(&folder, &options), &options.places(&folder))
        }
        Command::Check { folder, format, mut options } => {
            options.progress = terminal.progress();
            terminal.show_check(&site::check(&folder, &options), format)
        }
        Command::Serve { folder, options } => {
            let on_build = |report: &Report, took| {
                terminal.restarted_at(took).show(report, &format!("Built {}", terminal::contents(report)));
            };
            let Err(stopped) = crate::serve::serve(&folder, options, &on_build, &|line| terminal.say(line));
            terminal.show(&Report::of(Err(vec![stopped])), "")
        }
        Command::New { folder } => {
            let made = terminal.show(&scaffold::new_site(&folder), &format!("Made a site in {}", folder.display()));
            if made && !quiet {
                let typed = folder.display().to_string();
                let quote = if typed.contains(' ') { "\"" } else { "" };
                terminal.say(&format!(
                    "See it with `oddrow serve {quote}{typed}{quote}`, and edit the lesson in {}",
                    folder.join("content").display()
                ));
            }
            made
        }
        Command::Print { lesson, name, out, options } => {
            let files = options.files(&out).map(|file| file.display().to_string()).collect::<Vec<_>>().join(" and ");
            let report = site::print(&lesson, &name, &out, &options);
            terminal.show(&report, &format!("Wrote {files}{}", terminal::paper(&report)))
        }
        Command::Export { lesson, name, out, options } => {
            terminal.show(&site::export(&lesson, name.as_deref(), &out, &options), &format!("Wrote {}", out.display()))
        }
        Command::Deck { out, deck, paper } => {
            let report = site::print_deck(&deck, paper, &out);
            terminal.show(&report, &format!("Wrote {}{}", out.display(), terminal::paper(&report)))
        }
        Command::Theme { file: None, .. } => {
            scaffold::theme_files().keys().for_each(|path| terminal.say(path));
            true
        }
        Command::Theme { file: Some(file), site } => match scaffold::copy_theme_file(&site, &file) {
            Ok(copy) => terminal.show(&Report::of(Ok(Report::default())), &format!("Copied out {copy}")),
            Err(diagnostic) => terminal.show(&Report::of(Err(vec![diagnostic])), ""),
        },
        Command::Licences => {
            terminal.say(&["binary.txt", "fonts.txt"].map(built_in::licence).join("\n"));
            true
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "oddrow", &mut script);
            terminal.say(String::from_utf8_lossy(&script).trim_end());
            true
        }
    };
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
