//! Writes the manual pages and the shells' completions into a folder, for packages.
//!
//! `cargo run --example manual -- FOLDER`

use std::path::PathBuf;

use anyhow::Context;
use clap_complete::Shell;
use int10::text::Lang;

fn main() -> anyhow::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).context("name a folder")?);
    std::fs::create_dir_all(&folder)?;
    let mut command = int10::cli::command(Lang::English);
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut command, "int10", &folder)?;
    }
    Ok(clap_mangen::generate_to(command, folder)?)
}
