//! `--help` and wrong calls, in both languages.

use std::process::Command;

use int10::text::Lang;
use tempfile::TempDir;

/// The exit status and all that is printed, on a system with this locale and these settings.
fn call(arguments: &str, locale: &str, settings: &str) -> (i32, String) {
    let folder = TempDir::new().unwrap();
    let document = format!(r#"{{"version": 1, "data": {{{settings}}}}}"#);
    std::fs::write(folder.path().join("settings.json"), document).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_int10"))
        .current_dir(&folder)
        .envs([("LANGUAGE", locale), ("LC_ALL", locale)])
        .args(arguments.split(' '))
        .args(["--data-dir", "."])
        .output()
        .unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

#[test]
fn help_follows_the_option_then_the_setting_then_the_system() {
    let chinese = r#""language": "zh""#;
    let mut cases = vec![
        (
            "hanoi moves --help --lang zh",
            "en_US",
            "",
            "跳过前 K 步（默认：0）",
        ),
        ("--lang=en hanoi -h", "zh_CN", chinese, "Usage: int10 hanoi"),
        ("run --help", "en_US", chinese, "用法: int10 run"),
        ("--version", "zh_CN", "", env!("CARGO_PKG_VERSION")),
    ];
    if cfg!(target_os = "linux") {
        cases.push(("--help", "zh_CN.UTF-8", "", "下五子棋"));
    }
    for (arguments, locale, settings, said) in cases {
        let (status, text) = call(arguments, locale, settings);
        assert!(status == 0 && text.contains(said), "{arguments}: {text}");
    }
}

#[test]
fn every_argument_has_help_that_names_its_choices() {
    for lang in Lang::ALL {
        let mut commands = vec![int10::cli::command(lang)];
        while let Some(command) = commands.pop() {
            for argument in command.get_arguments() {
                let help = argument.get_help().unwrap().to_string();
                assert!(!help.starts_with("cli-"), "{help}");
                for value in argument.get_possible_values() {
                    assert!(help.contains(value.get_name()), "{value:?} in {help}");
                }
            }
            let shown = command.get_subcommands().filter(|sub| !sub.is_hide_set());
            commands.extend(shown.cloned());
        }
    }
}

#[test]
fn a_wrong_call_names_its_fault() {
    for (arguments, english, chinese) in [
        ("sokobna", "Did you mean sokoban?", "没有“sokobna”"),
        ("hanoi --dsks 3", "Did you mean --disks?", "参数“--dsks”"),
        ("hanoi --disks --demo", "needs a value", "缺少取值"),
        ("hanoi --disks x", "from 1 to 64", "1 到 64"),
        ("hanoi --demo=yes", "not take \"yes\"", "不接受“yes”"),
        ("hanoi --demo --demo", "only once", "只能指定一次"),
        ("hanoi --demo --scrambled", "with --scrambled", "同时使用"),
        ("gomoku --rule go", "exactly-five, renju", "可选的值"),
        ("gomoku --time never", "0 to 3600", "3600 之间的秒数"),
        ("sokoban solve --time 0", "above 0", "大于 0"),
        ("run", "needs <FILE>", "缺少参数 <FILE>"),
        ("\x1b[2J", "\"\u{FFFD}[2J\"", "“\u{FFFD}[2J”"),
    ] {
        for (lang, said) in [("en", english), ("zh", chinese)] {
            let (status, text) = call(&format!("{arguments} --lang {lang}"), "C", "");
            assert!(status == 2 && text.contains(said), "{arguments}: {text}");
        }
    }
}

#[test]
fn a_script_may_have_any_line_ends() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("keys.txt");
    let steps = |text: &str| {
        std::fs::write(&path, text).unwrap();
        let script = int10::host::read_script(&path).unwrap();
        script.map(Result::unwrap).collect::<Vec<_>>()
    };
    let clean = steps("type AB\n\nwait 5\n");
    assert_eq!(clean.len(), 3);
    assert_eq!(steps("type AB\r\rwait 5"), clean);
    assert_eq!(steps("\u{FEFF}type AB\r\n\r\nwait 5\r\n\x1A"), clean);
}
