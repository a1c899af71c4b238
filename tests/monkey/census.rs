//! Which screens and dialogs the code has, and which of them the monkey has met.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use int10::app::App;
use int10::text::Lang;

use crate::files::files_below;

/// These have no picture of their own, or are told apart by where they are made.
const GENERAL: [&str; 3] = ["Erased", "Dialog", "FilePicker"];
const MAKERS: [&str; 3] = ["Dialog::new(", "FilePicker::open(", "FilePicker::save("];

#[derive(Default)]
pub struct Census {
    /// By identity, the steps sent in each language.
    steps: BTreeMap<String, [u64; 2]>,
    drawing_faults: BTreeSet<String>,
}

impl Census {
    pub fn note(&mut self, app: &App) {
        let screen = app.top_screen().unwrap();
        let faults = app.drawing_faults().iter();
        (self.drawing_faults).extend(faults.map(|fault| format!("{screen}: {fault}")));
        let steps = self.steps.entry(screen).or_default();
        steps[usize::from(app.context().lang() == Lang::Chinese)] += 1;
    }

    /// Prints a table, and returns how many were not reached in both languages.
    pub fn report(&self) -> usize {
        let (all, mut missed) = (kinds(), 0);
        println!(" English  Chinese");
        for (start, end) in &all {
            let is_it = |identity: &str| {
                let bare = identity.split('<').next().unwrap();
                bare.starts_with(start) && bare.ends_with(end)
            };
            let found = self.steps.iter().filter(|(identity, _)| is_it(identity));
            let [en, zh] = [0, 1].map(|n| found.clone().map(|(_, steps)| steps[n]).sum::<u64>());
            missed += usize::from(en.min(zh) == 0);
            println!("{en:>8} {zh:>8}  {start}{end}");
        }
        println!("{} of {} reached in both", all.len() - missed, all.len());
        for fault in &self.drawing_faults {
            println!("drawn wrong: {fault}");
        }
        missed
    }
}

/// How the identity of each screen and dialog in the source begins and ends.
fn kinds() -> Vec<(String, String)> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut kinds = Vec::new();
    for path in files_below(&project.join("src")) {
        let file = path.strip_prefix(project).unwrap();
        let parts: Vec<_> = file.iter().map(|part| part.to_str().unwrap()).collect();
        let text = fs::read_to_string(&path).unwrap_or_default();
        for (number, line) in (1..).zip(text.lines()) {
            if MAKERS.iter().any(|maker| line.contains(maker)) {
                kinds.push((format!("{}:{number}:", file.display()), String::new()));
            }
            let name = line.split_once(" Screen for ");
            let name = name.and_then(|(_, rest)| rest.split([' ', '<']).next());
            if let Some(name) = name.filter(|name| !GENERAL.contains(name)) {
                let area = &parts[1..if parts[1] == "games" { 3 } else { 2 }];
                kinds.push((format!("int10::{}", area.join("::")), format!("::{name}")));
            }
        }
    }
    kinds
}
