//! The game as the manager has described it, and the answer to each command.

use std::cmp::Ordering;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use super::command::{self, Command};
use super::settings::Settings;
use crate::games::gomoku::engine::{Engine, Request, Score, Strength, Thought};
use crate::games::gomoku::rules::{Illegal, Outcome, Point, Position, Size, Stone};

/// Stones, each marked with whether it is the engine's own. The protocol has no colours.
type Stones = Vec<(Point, bool)>;

/// A line to send, nothing, or the text of an `ERROR`.
type Answer = Result<Option<String>, String>;

/// A `BOARD` whose `DONE` has not come yet.
struct Upload {
    stones: Result<Stones, String>,
    answer: bool,
}

/// The engine's side of the conversation.
pub struct Brain {
    engine: Engine,
    seed: u64,
    settings: Settings,
    size: Option<Size>,
    stones: Stones,
    upload: Option<Upload>,
}

impl Brain {
    pub fn new(seed: u64) -> Brain {
        let (engine, settings) = (Engine::new(), Settings::default());
        Brain {
            engine,
            seed,
            settings,
            size: None,
            stones: Vec::new(),
            upload: None,
        }
    }

    /// The answer to a line, if it calls for one.
    pub fn answer(&mut self, line: &str, stop: &AtomicBool) -> Option<String> {
        let answer = match self.upload.take() {
            Some(upload) => self.receive(upload, line, stop),
            None => Command::parse(line).and_then(|command| self.obey(command, stop)),
        };
        answer.unwrap_or_else(|error| Some(format!("ERROR {error}")))
    }

    fn obey(&mut self, command: Command, stop: &AtomicBool) -> Answer {
        match command {
            Command::Start(size) => Ok(self.start(size)),
            Command::Restart => Ok(self.start(self.size()?)),
            Command::Begin => self.reply_to(self.stones.clone(), stop),
            Command::Turn(point) => self.reply_to(self.stones_with(point, false)?, stop),
            Command::Play(point) => {
                self.stones = self.stones_with(point, true)?;
                Ok(Some(spell(point)))
            }
            Command::Takeback(point) => {
                let index = self.stones.iter().position(|stone| stone.0 == point);
                self.stones
                    .remove(index.ok_or(format!("{}: no stone is there", spell(point)))?);
                Ok(Some("OK".into()))
            }
            Command::Board { answer } => {
                self.upload = Some(Upload {
                    stones: Ok(Vec::new()),
                    answer,
                });
                Ok(None)
            }
            Command::Info { key, value } => {
                let memory = self.settings.memory();
                self.settings.set(&key, &value);
                if self.settings.memory() != memory {
                    self.engine = Engine::with_memory(self.settings.memory());
                }
                Ok(None)
            }
            Command::ShowForbidden => self.forbidden(),
            Command::About => Ok(Some(format!(
                r#"name="int10", version="{}""#,
                env!("CARGO_PKG_VERSION")
            ))),
            Command::Stop | Command::End => Ok(None),
            Command::Unknown(name) => Ok(Some(format!("UNKNOWN command {name:?}"))),
        }
    }

    fn start(&mut self, size: Size) -> Option<String> {
        self.size = Some(size);
        self.stones.clear();
        self.settings.restart_clock();
        self.seed = self.seed.wrapping_add(1);
        Some("OK".into())
    }

    fn size(&self) -> Result<Size, String> {
        self.size
            .ok_or_else(|| "there is no board yet: send START first".into())
    }

    /// A bad line is reported at `DONE`, which is when the manager reads an answer.
    fn receive(
        &mut self,
        Upload { stones, answer }: Upload,
        line: &str,
        stop: &AtomicBool,
    ) -> Answer {
        if !line.eq_ignore_ascii_case("DONE") {
            let stones = stones.and_then(|mut stones| {
                stones.push(command::stone(line)?);
                self.check_last(&stones)?;
                Ok(stones)
            });
            self.upload = Some(Upload { stones, answer });
            Ok(None)
        } else if answer {
            self.reply_to(stones?, stop)
        } else {
            self.stones = stones?;
            Ok(None)
        }
    }

    /// Checks that the newest stone is on a free point of the board.
    fn check_last(&self, stones: &Stones) -> Result<(), String> {
        let size = self.size()?;
        let Some((&(point, _), earlier)) = stones.split_last() else {
            return Ok(());
        };
        let cause = match size.contains(point) {
            false => Illegal::OffBoard,
            true if earlier.iter().any(|stone| stone.0 == point) => Illegal::Occupied,
            true => return Ok(()),
        };
        Err(format!("{}: {cause}", spell(point)))
    }

    /// The stones after one more move, if it can be played.
    fn stones_with(&self, point: Point, is_own: bool) -> Result<Stones, String> {
        if let Some(Outcome::Win { .. }) = self.position(&self.stones, self.own_colour())?.outcome()
        {
            return Err(Illegal::GameOver.to_string());
        }
        let stones = [self.stones.as_slice(), &[(point, is_own)]].concat();
        self.check_last(&stones)?;
        Ok(stones)
    }

    /// Black has the extra stone; with equal numbers, Black's came first in the list.
    fn own_colour(&self) -> Stone {
        let own_count = self.stones.iter().filter(|stone| stone.1).count();
        let is_black = match (2 * own_count).cmp(&self.stones.len()) {
            Ordering::Equal => self.stones.first().is_none_or(|stone| stone.1),
            order => order.is_gt(),
        };
        if is_black { Stone::Black } else { Stone::White }
    }

    /// The position with the engine to move, playing `own`.
    fn position(&self, stones: &Stones, own: Stone) -> Result<Position, String> {
        let stones = stones
            .iter()
            .map(|&(point, is_own)| (point, if is_own { own } else { own.other() }));
        Position::set_up(self.size()?, self.settings.rule()?, stones, own)
            .map_err(|cause| cause.to_string())
    }

    fn reply_to(&mut self, stones: Stones, stop: &AtomicBool) -> Answer {
        let began = Instant::now();
        // Black moves whenever both sides have played equally often.
        let own = if stones.len().is_multiple_of(2) {
            Stone::Black
        } else {
            Stone::White
        };
        let position = self.position(&stones, own)?;
        // Even a move that ends the game stands, so that it can be taken back.
        self.stones = stones;
        let limit = self.settings.limit(began.elapsed());
        let request = Request {
            strength: Strength::Advanced,
            limit,
            seed: self.seed,
        };
        self.engine.set_threads(self.settings.threads());
        let thought = self.engine.think(&position, request, stop, |_| {});
        let thought = thought.ok_or_else(|| Illegal::GameOver.to_string())?;
        self.stones.push((thought.point, true));
        self.settings.spend(began.elapsed());
        Ok(Some(format!(
            "MESSAGE {}\n{}",
            describe(&thought),
            spell(thought.point)
        )))
    }

    fn forbidden(&self) -> Answer {
        let forbidden = self.position(&self.stones, self.own_colour())?.forbidden();
        let points: String = forbidden
            .iter()
            .map(|(point, _)| format!("{:02}{:02}", point.x, point.y))
            .collect();
        Ok(Some(format!("FORBID {points}.")))
    }
}

fn spell(point: Point) -> String {
    format!("{},{}", point.x, point.y)
}

fn describe(thought: &Thought) -> String {
    let score = match thought.score {
        Score::Estimate(value) => format!("score {value}"),
        Score::WinsIn(moves) => format!("wins in {moves}"),
        Score::LosesIn(moves) => format!("loses in {moves}"),
    };
    let line: Vec<String> = thought.line.iter().copied().map(spell).collect();
    format!(
        "depth {}, {score}, nodes {}, line {}",
        thought.depth,
        thought.nodes,
        line.join(" ")
    )
}
