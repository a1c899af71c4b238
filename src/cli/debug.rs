//! `int10 debug`: opens the workbench.

use std::path::PathBuf;

use super::{Options, Outcome};
use crate::pc::CodePage;
use crate::workbench::{Launch, Workbench};

#[derive(clap::Args)]
pub struct Arguments {
    file: Option<PathBuf>,
    #[arg(long, value_enum, ignore_case = true, requires = "file")]
    codepage: Option<CodePage>,
    #[arg(last = true, value_name = "ARGUMENT", requires = "file")]
    tail: Vec<String>,
}

pub fn run(arguments: Arguments, options: &Options) -> Outcome {
    let launch = Launch {
        tail: arguments.tail.join(" "),
        code_page: arguments.codepage,
    };
    options.show(|context| {
        let workbench = match &arguments.file {
            Some(file) => Workbench::on_file(file, launch, context)?,
            None => Workbench::at_prompt(context),
        };
        context.open(workbench);
        Ok(())
    })
}
