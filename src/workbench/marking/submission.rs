//! Finding what each student handed in, and giving it a folder of its own.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::asm::{self, Severity};
use crate::msg;
use crate::text::{Message, decode, file_error, read_file};
use crate::workbench::run::{BuildError, Runnable};

/// The most that one student's folder may hold.
const MOST_BYTES: u64 = 16 << 20;
const MOST_ENTRIES: usize = 1000;
const MOST_PROGRAMS: usize = 100;
/// The most bytes in a path below a student's folder, as in DOS.
const LONGEST_PATH: usize = 260;
/// What tools make of a source, and leave beside it under the same name.
const BY_PRODUCTS: [&str; 7] = ["com", "exe", "obj", "lst", "map", "crf", "bak"];

/// One program to mark, or something handed in that holds none.
#[derive(Clone, Debug)]
pub struct Submission {
    /// Its path below the folder of submissions.
    pub name: String,
    /// The program, or why there is none.
    program: Result<PathBuf, Message>,
    /// The student's other files in the program's folder and below.
    companions: Vec<PathBuf>,
}

/// A program, and the files that it finds at the start of each case.
pub(super) struct Built {
    pub program: Runnable,
    files: Vec<(PathBuf, Vec<u8>)>,
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|its| {
        extensions
            .iter()
            .any(|known| its.eq_ignore_ascii_case(known))
    })
}

/// Notepad adds `.txt` unasked.
fn is_source(path: &Path) -> bool {
    has_extension(path, &["asm"])
        || has_extension(path, &["txt"]) && has_extension(&path.with_extension(""), &["asm"])
}

fn is_program(path: &Path) -> bool {
    is_source(path) || has_extension(path, &["com", "exe"])
}

/// A path as text. An archive made on Windows unpacks elsewhere to names in GBK.
fn readable(path: &Path) -> String {
    let decoded = |part: &OsStr| decode(part.as_encoded_bytes()).text;
    let parts: PathBuf = path.iter().map(decoded).collect();
    parts.to_string_lossy().into()
}

/// What a source and its by-products have in common. DOS's tools write it in capitals.
fn stem(path: &Path) -> OsString {
    let name = match path.with_extension("") {
        source if has_extension(&source, &["asm"]) => source.with_extension(""),
        name => name,
    };
    name.into_os_string().to_ascii_lowercase()
}

/// A folder's entries in order of name, less the hidden ones.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        path.file_name()
            .is_some_and(|name| !name.as_encoded_bytes().starts_with(b".") && name != "__MACOSX")
    });
    paths.sort();
    Ok(paths)
}

/// A link could lead to another student's work, and a pipe would never end.
fn is_plain_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|found| found.is_file())
}

fn is_plain_folder(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|found| found.is_dir())
}

fn files_below(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let (mut waiting, mut files, mut seen) = (vec![folder.to_owned()], Vec::new(), 0);
    while let Some(path) = waiting.pop() {
        seen += 1;
        if seen > MOST_ENTRIES {
            return Err(too_large());
        } else if path.as_os_str().len() > folder.as_os_str().len() + LONGEST_PATH {
            return Err(msg!("check-too-deep", most = LONGEST_PATH));
        } else if is_plain_folder(&path) {
            waiting.extend(
                entries(&path)
                    .map_err(|error| file_error(&path, &error))?
                    .into_iter()
                    .rev(),
            );
        } else if is_plain_file(&path) {
            files.push(path);
        }
    }
    Ok(files)
}

/// The sources among a student's files or, if there is none, the binaries.
fn programs_among(files: &[PathBuf]) -> Result<Vec<&PathBuf>, Message> {
    // Where there is a source, a binary is what it made, or the assembler itself.
    let wanted = if files.iter().any(|file| is_source(file)) {
        is_source
    } else {
        is_program
    };
    let programs: Vec<_> = files.iter().filter(|file| wanted(file)).collect();
    match programs.len() {
        0 => Err(msg!("check-no-program")),
        1..=MOST_PROGRAMS => Ok(programs),
        _ => Err(msg!("check-too-many-programs", most = MOST_PROGRAMS)),
    }
}

/// Whether a folder is what an earlier run wrote, and no student's.
fn is_results(folder: &Path) -> bool {
    folder.join("marks.csv").is_file()
        && folder.join("screens").is_dir()
        && entries(folder).is_ok_and(|found| !found.iter().any(|path| is_program(path)))
}

fn too_large() -> Message {
    msg!(
        "check-too-large",
        mib = MOST_BYTES >> 20,
        files = MOST_ENTRIES
    )
}

impl Submission {
    /// What is in a folder, but for the teacher's own files in `except`. Each loose program is a
    /// submission, and so is each program in a student's folder. Anything else is listed too, so
    /// that nobody is left out unnoticed.
    pub fn find(folder: &Path, except: &[&Path]) -> Result<Vec<Self>, Message> {
        let except: Vec<PathBuf> = except
            .iter()
            .filter_map(|path| path.canonicalize().ok())
            .collect();
        let mut loose = entries(folder).map_err(|error| file_error(folder, &error))?;
        loose.retain(|path| {
            !path.canonicalize().is_ok_and(|path| except.contains(&path)) && !is_results(path)
        });
        let name = |path: &Path| readable(path.strip_prefix(folder).unwrap_or(path));
        let nothing = |name, reason| Self {
            name,
            program: Err(reason),
            companions: Vec::new(),
        };
        let sources = loose.iter().filter(|path| is_source(path));
        let stems: HashSet<_> = sources.map(|source| stem(source)).collect();
        let is_by_product =
            |path: &Path| has_extension(path, &BY_PRODUCTS) && stems.contains(&stem(path));
        let mut found = Vec::new();
        for path in &loose {
            if is_plain_folder(path) {
                match Self::in_folder(path, name) {
                    Ok(programs) => found.extend(programs),
                    Err(reason) => found.push(nothing(name(path) + "/", reason)),
                }
            } else if !is_by_product(path) {
                found.push(if is_plain_file(path) && is_program(path) {
                    Self {
                        name: name(path),
                        ..Self::of_file(path)
                    }
                } else {
                    nothing(name(path), msg!("check-not-a-program"))
                });
            }
        }
        Ok(found)
    }

    /// Each program in one student's folder.
    fn in_folder(folder: &Path, name: impl Fn(&Path) -> String) -> Result<Vec<Self>, Message> {
        let files = files_below(folder)?;
        let submission = |program: &PathBuf| {
            let beside = |file: &&PathBuf| {
                *file != program && program.parent().is_some_and(|home| file.starts_with(home))
            };
            Self {
                name: name(program),
                program: Ok(program.clone()),
                companions: files.iter().filter(beside).cloned().collect(),
            }
        };
        Ok(programs_among(&files)?
            .into_iter()
            .map(submission)
            .collect())
    }

    pub(super) fn of_file(path: &Path) -> Self {
        Self {
            name: path.to_string_lossy().into(),
            program: Ok(path.into()),
            companions: Vec::new(),
        }
    }

    /// Its name as a part of a file's.
    pub(super) fn safe_name(&self) -> String {
        self.name
            .chars()
            .take(40)
            .map(|c| if c.is_alphanumeric() { c } else { '_' })
            .collect()
    }

    /// Builds it where it sees only its own files and the teacher's. The outer error is the
    /// marker's, and the inner one the student's.
    pub(super) fn build(
        &self,
        teachers_files: &[PathBuf],
    ) -> Result<Result<Built, Message>, Message> {
        let mut files = match self.read() {
            Ok(files) => files,
            Err(reason) => return Ok(Err(reason)),
        };
        let (main, source) = (files[0].0.clone(), asm::source_text(&files[0].1));
        for path in teachers_files {
            let name = PathBuf::from(path.file_name().unwrap_or_default());
            // The teacher's file takes the place of the student's, as DOS would match them.
            let is_in_the_way = |own: &Path| {
                own.iter()
                    .take(1)
                    .any(|top| top.eq_ignore_ascii_case(&name))
            };
            files.retain(|(own, _)| *own == main || !is_in_the_way(own));
            files.insert(0, (name, read_file(path, MOST_BYTES)?));
        }
        let folder = stage(&files)?;
        let program = if has_extension(&main, &["com", "exe"]) {
            Runnable::build(&folder.path().join(&main)).map(|program| Runnable {
                path: main.clone(),
                ..program
            })
        } else {
            let assembled = asm::assemble(
                &readable(&main),
                &source,
                &mut asm::includes_in(folder.path()),
            );
            assembled
                .map_err(BuildError::Source)
                .and_then(|program| Runnable::assembled(&main, program).map_err(BuildError::File))
        };
        Ok(program
            .map(|program| Built { program, files })
            .map_err(|error| match error {
                BuildError::File(reason) => reason,
                BuildError::Source(diagnostics) => {
                    let errors: Vec<_> = diagnostics
                        .0
                        .iter()
                        .filter(|found| found.severity == Severity::Error)
                        .collect();
                    let first = errors.first().copied().unwrap_or(&diagnostics.0[0]);
                    msg!(
                        "check-errors",
                        file = &first.file,
                        line = first.line,
                        cause = &first.message,
                        count = errors.len()
                    )
                }
            }))
    }

    /// The program and then its companions, by their paths from the program's folder.
    fn read(&self) -> Result<Vec<(PathBuf, Vec<u8>)>, Message> {
        let program = self.program.as_ref().map_err(Message::clone)?;
        let home = program.parent().unwrap_or(Path::new(""));
        let mut total = 0;
        let read = |path: &PathBuf| {
            let limit = if path == program && is_source(path) {
                asm::SOURCE_LIMIT
            } else {
                MOST_BYTES
            };
            let bytes = read_file(path, limit)?;
            total += bytes.len() as u64;
            if total > MOST_BYTES {
                Err(too_large())
            } else {
                Ok((path.strip_prefix(home).unwrap_or(path).into(), bytes))
            }
        };
        [program]
            .into_iter()
            .chain(&self.companions)
            .map(read)
            .collect()
    }
}

impl Built {
    /// A fresh folder for one case.
    pub fn stage(&self) -> Result<TempDir, Message> {
        stage(&self.files)
    }
}

fn stage(files: &[(PathBuf, Vec<u8>)]) -> Result<TempDir, Message> {
    let fill = |folder: TempDir| {
        for (name, bytes) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
            fs::write(path, bytes)?;
        }
        Ok(folder)
    };
    TempDir::new()
        .and_then(fill)
        .map_err(|error| file_error(&std::env::temp_dir(), &error))
}
