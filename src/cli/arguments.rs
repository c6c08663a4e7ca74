//! The commands and their flags.

use std::path::PathBuf;

use clap::builder::FalseyValueParser;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueEnum};

use crate::figure::deck::{Deck, Paper};
use crate::serve::ServeOptions;
use crate::site::{BuildOptions, CheckOptions, Editions, ExportOptions, PrintOptions};

#[derive(Parser)]
#[command(
    name = "oddrow",
    version,
    about = "Builds Markdown lessons in which every number, picture and answer key is computed"
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print only warnings and errors
    #[arg(long, short, global = true)]
    pub quiet: bool,
    /// Say where a lesson's faults are and not what they are, for a log that pupils could read
    #[arg(long, global = true, env = "ODDROW_HIDE_ANSWERS", value_parser = FalseyValueParser::new())]
    pub hide_answers: bool,
}

impl Arguments {
    /// Exits with a usage error if they are wrong.
    pub(super) fn read() -> Self {
        let arguments = Self::parse();
        if let Command::Build { options, .. } = &arguments.command
            && options.teachers_out.is_some()
            && options.editions != Editions::Separate
        {
            let message = "`--teachers-out` gives the teachers' edition a folder of its own, so leave out `--edition`";
            Self::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        arguments
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    /// For a person at a terminal
    Human,
    /// One JSON object, for tools
    Json,
    /// Annotations for a pull request
    Github,
    /// A summary for a pull request's reviewer
    Markdown,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Build the site
    Build {
        /// The site's folder, which holds `content`
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,
        #[command(flatten)]
        options: BuildOptions,
    },
    /// Recompute everything, and fail on any error, warning or difference from the records
    Check {
        /// The site's folder, which holds `content`
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,
        /// How to report
        #[arg(long, value_enum, default_value = "human")]
        format: Format,
        #[command(flatten)]
        options: CheckOptions,
    },
    /// Preview the site, drafts included, and reload it on every save
    Serve {
        /// The site's folder, which holds `content`
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,
        #[command(flatten)]
        options: ServeOptions,
    },
    /// Make a small working site to start from
    New {
        /// Where to make it
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Make a PDF or a Word file of one worksheet of a lesson, or a PDF of a deck
    Print {
        /// The lesson's file
        #[arg(value_name = "LESSON.md")]
        lesson: PathBuf,
        /// The worksheet's or deck's name
        name: String,
        /// The .pdf or .docx to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        #[command(flatten)]
        options: Box<PrintOptions>,
    },
    /// Make a lesson's handout for Word, its slides for PowerPoint, or a worksheet's questions for Moodle
    Export {
        /// The lesson's file
        #[arg(value_name = "LESSON.md")]
        lesson: PathBuf,
        /// The worksheet's name, for Moodle
        name: Option<String>,
        /// The .docx, .pptx or .xml to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        #[command(flatten)]
        options: ExportOptions,
    },
    /// Make a PDF of cards to cut out, with no site needed
    Deck {
        /// The PDF to write
        #[arg(long, value_name = "FILE.pdf")]
        out: PathBuf,
        #[command(flatten)]
        deck: Deck,
        /// The paper
        #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
        paper: Paper,
    },
    /// List the built-in templates and static files, or copy one out for editing
    Theme {
        /// The file to copy, such as lesson.html
        file: Option<String>,
        /// The site to copy it into
        #[arg(long, value_name = "DIR", default_value = ".")]
        site: PathBuf,
    },
    /// Print the licences of everything that is built into oddrow
    #[command(alias = "licenses")]
    Licences,
    /// Print a script that completes oddrow's commands in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}
