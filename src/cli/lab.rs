//! `int10 lab`: opens the display lab.

use std::path::PathBuf;

use super::{Options, Outcome};
use crate::lab;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "CALLS")]
    file: Option<PathBuf>,
}

pub fn run(arguments: Arguments, options: &Options) -> Outcome {
    options.show(|context| match &arguments.file {
        Some(path) => lab::open_script(context, path),
        None => {
            lab::open(context);
            Ok(())
        }
    })
}
