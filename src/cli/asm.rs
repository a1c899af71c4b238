//! `int10 asm`: assembles a source to a file that DOS runs.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{Options, Outcome, tell};
use crate::asm::assemble_file;
use crate::msg;
use crate::store::write_atomically;
use crate::text::{Message, file_error};

#[derive(clap::Args)]
pub struct Arguments {
    file: PathBuf,
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "OUT")]
    listing: Option<PathBuf>,
}

pub fn run(arguments: Arguments, options: &Options) -> Outcome {
    let Arguments {
        file,
        output,
        listing,
    } = arguments;
    let lang = options.lang();
    let outcome = assemble_file(&file);
    let diagnostics = outcome
        .as_ref()
        .map_or_else(|errors| errors, |program| &program.warnings);
    tell(&diagnostics.render(lang));
    let Ok(program) = outcome else {
        return Ok(ExitCode::FAILURE);
    };
    let output = output.unwrap_or_else(|| file.with_extension(program.format.extension()));
    let includes = program.sources[1..].iter();
    let mut kept: Vec<_> = includes
        .map(|source| file.with_file_name(source.name.replace('\\', "/")))
        .collect();
    kept.push(file);
    write(&output, &program.bytes, &kept)?;
    if let Some(path) = listing {
        kept.push(output);
        let text = program.listing(lang);
        if path == Path::new("-") {
            io::stdout().write_all(text.as_bytes())?;
        } else {
            write(&path, text.as_bytes(), &kept)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Writes `path`, unless it is one of the files to be `kept`.
fn write(path: &Path, bytes: &[u8], kept: &[PathBuf]) -> Result<(), Message> {
    let real = |path: &Path| path.canonicalize().ok();
    if real(path).is_some() && kept.iter().any(|other| real(other) == real(path)) {
        return Err(msg!("asm-would-overwrite", file = path));
    }
    write_atomically(path, bytes).map_err(|error| file_error(path, &error))
}
