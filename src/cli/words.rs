//! `--help` and the faults of a wrong call, in the words of the catalogues.

use std::error::Error as _;
use std::ffi::OsString;
use std::ops::RangeInclusive;

use clap::builder::TypedValueParser;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

use crate::msg;
use crate::text::{Argument, Lang, Message};

/// Gives a built command, and those under it, their help. `int10 hanoi moves` has the entry
/// `cli-int10-hanoi-moves`, and its field `skip` has `cli-int10-hanoi-moves--skip`.
pub fn describe(command: Command, lang: Lang) -> Command {
    let name = command.get_display_name().unwrap_or(command.get_name());
    let (id, usage) = (format!("cli-{name}"), lang.tr(&msg!("cli-usage")));
    // Clap takes only headings that live for ever.
    let heading = |id: Message| &*lang.tr(&id).leak();
    let describe_argument = |argument: Arg| {
        let is_common = argument.is_global_set() || argument.get_id() == "help";
        let (owner, section) = match argument.is_positional() {
            true => (id.as_str(), msg!("cli-arguments")),
            false if is_common || id == "cli-int10" => ("cli-int10", msg!("cli-common-options")),
            false => (id.as_str(), msg!("cli-options")),
        };
        let help = lang.tr(&with_default(
            msg!(format!("{owner}--{}", argument.get_id())),
            &argument,
        ));
        let takes_values = argument.get_action().takes_values();
        argument
            .help(help)
            .long_help(None)
            .help_heading(heading(section))
            .hide_default_value(takes_values)
            .hide_possible_values(takes_values)
    };
    command
        .about(lang.tr(&msg!(id.clone())))
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(heading(msg!("cli-commands")))
        .mut_args(describe_argument)
        .mut_subcommands(|command| match command.get_name() {
            "help" => command.hide(true),
            _ => describe(command, lang),
        })
}

fn with_default(help: Message, argument: &Arg) -> Message {
    match argument.get_default_values() {
        [value] if argument.get_action().takes_values() && !value.is_empty() => {
            msg!(
                "cli-default",
                help = help,
                value = &*value.to_string_lossy()
            )
        }
        _ => help,
    }
}

/// What is wrong with a call, and what may have been meant.
pub fn fault(error: &clap::Error) -> Message {
    let part = |kind| error.get(kind).map(ToString::to_string);
    let [argument, value, command, other, choices] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::InvalidSubcommand,
        ContextKind::PriorArg,
        ContextKind::ValidValue,
    ]
    .map(|kind| part(kind).unwrap_or_default());
    let fault = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => msg!("cli-no-value"),
        ErrorKind::InvalidValue => {
            msg!(
                "cli-bad-value",
                cause = msg!("cli-choices", choices = choices)
            )
        }
        ErrorKind::ValueValidation => {
            match error.source().and_then(|e| e.downcast_ref::<Message>()) {
                Some(cause) => msg!("cli-bad-value", cause = cause),
                None => msg!("cli-unexpected-value"),
            }
        }
        ErrorKind::TooManyValues => msg!("cli-unexpected-value"),
        ErrorKind::UnknownArgument => msg!("cli-unknown-argument"),
        ErrorKind::InvalidSubcommand => msg!("cli-unknown-command", command = command),
        ErrorKind::MissingRequiredArgument => msg!("cli-missing"),
        ErrorKind::ArgumentConflict if argument == other => msg!("cli-twice"),
        ErrorKind::ArgumentConflict => msg!("cli-conflict", other = other),
        ErrorKind::InvalidUtf8 => msg!("cli-not-unicode"),
        kind => kind.to_string().into(),
    };
    let fault = fault.with("argument", argument).with("value", value);
    let meant = part(ContextKind::SuggestedArg)
        .or(part(ContextKind::SuggestedSubcommand))
        .or(part(ContextKind::SuggestedValue));
    match meant {
        Some(meant) => msg!("cli-meant", fault = fault, meant = meant),
        None => fault,
    }
}

/// The value of an option in a call that can't be parsed as a whole.
pub fn value_in(call: &[OsString], option: &str) -> Option<OsString> {
    let mut words = call.iter().take_while(|word| *word != "--");
    loop {
        match words.next()?.to_string_lossy().strip_prefix(option) {
            Some("") => return words.next().cloned(),
            Some(rest) if rest.starts_with('=') => return Some(rest[1..].into()),
            _ => {}
        }
    }
}

/// Takes a whole number in a range. Clap's own parser would refuse others in English.
pub fn number<T>(range: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: Copy + Ord + Send + Sync + std::str::FromStr + Into<Argument> + 'static,
{
    move |text: &str| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| msg!("cli-number", least = *range.start(), most = *range.end()))
    }
}
