//! What `INFO` has said, and the time and memory that follow from it.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::games::gomoku::engine::{Engine, Limit};
use crate::games::gomoku::rules::Rule;

/// The time for a move when the manager names none.
const DEFAULT_TURN_MS: i64 = 5_000;
/// The match's remaining time is shared as if so many moves were still to come.
const MOVES_TO_COME: i64 = 15;
/// What the process needs beside the engine's memory of positions.
const OVERHEAD_BYTES: i64 = 8 << 20;
/// More than this would not be filled in a move's time.
const MOST_BYTES: i64 = 256 << 20;
/// More threads than this are not started.
const MOST_THREADS: i64 = 256;

/// The limits and the rule that the manager has set.
pub struct Settings {
    turn_ms: i64,
    match_ms: Option<i64>,
    left_ms: Option<i64>,
    max_memory: i64,
    max_nodes: i64,
    rule: i64,
    threads: i64,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            turn_ms: DEFAULT_TURN_MS,
            match_ms: None,
            left_ms: None,
            max_memory: 0,
            max_nodes: 0,
            rule: 0,
            threads: 1,
        }
    }
}

impl Settings {
    /// Takes in one `INFO`. As the protocol asks, what is not understood is ignored.
    pub fn set(&mut self, key: &str, value: &str) {
        let Ok(value) = value.parse() else { return };
        match key {
            "timeout_turn" => self.turn_ms = value,
            "timeout_match" => self.match_ms = Some(value),
            "time_left" => self.left_ms = Some(value),
            "max_memory" => self.max_memory = value,
            "max_node" => self.max_nodes = value,
            "thread_num" => self.threads = value,
            "rule" => self.rule = value,
            _ => {}
        }
    }

    /// Gives a new game the whole time of a match.
    pub fn restart_clock(&mut self) {
        self.left_ms = None;
    }

    /// Counts time against the match, in case the manager does not say what is left.
    pub fn spend(&mut self, time: Duration) {
        self.left_ms = self
            .left()
            .map(|left| left.saturating_sub(time.as_millis() as i64 + 1));
    }

    fn left(&self) -> Option<i64> {
        self.left_ms
            .or(self.match_ms)
            .filter(|_| self.match_ms != Some(0))
    }

    /// The limit of the next search, when `elapsed` has passed since the command came.
    pub fn limit(&self, elapsed: Duration) -> Limit {
        if self.max_nodes > 0 {
            return Limit::Nodes(self.max_nodes.unsigned_abs());
        }
        let allowed = self
            .turn_ms
            .min(self.left().map_or(i64::MAX, |left| left / MOVES_TO_COME));
        let allowed = Duration::from_millis(allowed.max(0).unsigned_abs());
        // A busy machine can hold a process up for some hundredths of a second.
        let reserve = (allowed / 5 + Duration::from_millis(8)).min(Duration::from_millis(200));
        Limit::Time(allowed.saturating_sub(reserve + elapsed))
    }

    /// The bytes in which the engine may remember positions.
    pub fn memory(&self) -> usize {
        match self.max_memory {
            ..=0 => Engine::DEFAULT_MEMORY,
            bytes => ((bytes - OVERHEAD_BYTES) / 2).clamp(1 << 16, MOST_BYTES) as usize,
        }
    }

    /// The threads that a search may use.
    pub fn threads(&self) -> NonZeroUsize {
        NonZeroUsize::new(self.threads.clamp(0, MOST_THREADS) as usize).unwrap_or(NonZeroUsize::MIN)
    }

    /// The rule, from a mask in which 1 is exactly five and 4 is renju.
    pub fn rule(&self) -> Result<Rule, String> {
        match self.rule {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::ExactlyFive),
            4 | 5 => Ok(Rule::Renju),
            rule => Err(format!(
                "unsupported rule {rule}: use 0 (freestyle), 1 (exactly five) or 4 (renju)"
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(infos: &[(&str, &str)]) -> Settings {
        let mut settings = Settings::default();
        infos
            .iter()
            .for_each(|(key, value)| settings.set(key, value));
        settings
    }

    fn millis(settings: &Settings) -> u128 {
        match settings.limit(Duration::ZERO) {
            Limit::Time(time) => time.as_millis(),
            limit => panic!("{limit:?} is no time"),
        }
    }

    #[test]
    fn a_move_takes_less_than_the_turn_and_a_share_of_the_match() {
        let turn = ("timeout_turn", "100");
        assert_eq!(millis(&settings(&[turn])), 72);
        assert_eq!(millis(&settings(&[turn, ("time_left", "2147483647")])), 72);
        assert_eq!(
            millis(&settings(&[
                turn,
                ("timeout_match", "0"),
                ("time_left", "0")
            ])),
            72
        );
        assert_eq!(millis(&settings(&[turn, ("time_left", "750")])), 32);
        assert_eq!(millis(&settings(&[turn, ("time_left", "-20")])), 0);
        assert_eq!(millis(&settings(&[("timeout_turn", "0")])), 0);
    }

    #[test]
    fn the_match_clock_runs_without_being_told() {
        let mut settings = settings(&[("timeout_match", "3000")]);
        let mut used = 0;
        for _ in 0..450 {
            let time = millis(&settings);
            settings.spend(Duration::from_millis(time as u64));
            used += time;
        }
        assert!((2000..3000).contains(&used), "{used}");
        settings.restart_clock();
        assert_eq!(millis(&settings), 152);
    }

    #[test]
    fn memory_leaves_room_for_the_rest_of_the_process() {
        let memory = |bytes| settings(&[("max_memory", bytes)]).memory();
        assert_eq!(memory("0"), 16 << 20);
        assert_eq!(memory("10485760"), 1 << 20);
        assert_eq!(memory("1"), 1 << 16);
        assert_eq!(memory("999999999999"), 256 << 20);
    }
}
