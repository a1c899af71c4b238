//! Choosing between `.com` and `.exe`, and laying the segments out.

use super::diagnostic::{Outcome, problem};
use super::lexer::Extent;
use super::pass::Pass;
use super::report::Site;
use super::segment::Segment;
use super::value::{Relation, Value};

/// Where a `.com` program starts, after its PSP.
pub(super) const COM_ORIGIN: usize = 0x100;
pub(super) const NEAR_JUMP_SIZE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Address {
    pub segment: usize,
    pub offset: usize,
}

/// What the source shows of the kind of program that its writer had in mind.
#[derive(Default)]
pub(super) struct Habits {
    /// `ORG 100h`, anywhere.
    pub has_com_origin: bool,
    /// `ORG 100h` outside any segment, with which emu8086 starts a `.com` program.
    pub starts_as_com: bool,
    pub has_segment_directive: bool,
    /// It takes the address of a segment, as only an `.exe` program can.
    pub needs_paragraph: bool,
    /// Data with no name comes before any instruction, and so may be machine code.
    pub starts_with_bytes: bool,
    /// From END or `.STARTUP`.
    pub entry: Option<Address>,
    pub first_instruction: Option<Address>,
    /// The last instruction, if the processor would go on past it.
    pub loose_end: Option<Site>,
    /// The first instruction that reads or writes a variable through DS.
    pub first_data_access: Option<Site>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Placement {
    /// Where the segment starts: in the image, or for a `.com` program from the PSP.
    pub base: usize,
    /// Where its offsets count from: the paragraph in which it, or its group, starts.
    pub frame: usize,
    /// The first segment of its group, or itself.
    leader: usize,
    pub fixed: Option<u16>,
}

impl Placement {
    /// The offset of the segment's first byte.
    pub fn bias(self) -> usize {
        self.base - self.frame
    }
}

#[derive(Debug, PartialEq)]
pub(super) struct Layout {
    placements: Vec<Placement>,
    pub size: usize,
    /// For a `.com` program, the segment that comes first and where in it the source's bytes begin.
    origin: Option<Address>,
}

impl Pass<'_, '_> {
    /// Whether all segments are one, as in a `.com` program.
    pub(super) fn is_flat(&self) -> bool {
        self.origin().is_some()
    }

    pub(super) fn origin(&self) -> Option<Address> {
        self.previous.layout.as_ref()?.origin
    }

    pub(super) fn origin_of(&self, segment: usize) -> usize {
        self.origin()
            .filter(|origin| origin.segment == segment)
            .map_or(0, |origin| origin.offset)
    }

    pub(super) fn placement(&self, segment: usize) -> Placement {
        let placement = self
            .previous
            .layout
            .as_ref()
            .and_then(|layout| layout.placements.get(segment));
        placement.copied().unwrap_or(Placement {
            leader: segment,
            ..Placement::default()
        })
    }

    pub(super) fn share_frame(&self, a: usize, b: usize) -> bool {
        self.placement(a).leader == self.placement(b).leader
    }

    pub(super) fn segment_fixed_at(&self, paragraph: i64) -> Option<usize> {
        let placements = &self.previous.layout.as_ref()?.placements;
        placements
            .iter()
            .position(|placement| placement.fixed.map(i64::from) == Some(paragraph))
    }

    pub(super) fn set_entry(&mut self, entry: &Value, at: Extent) -> Outcome {
        let segment = match entry.relation {
            Relation::Offset(segment) => segment,
            // emu8086 takes `end code` for a plain END.
            Relation::Paragraph(_) => return Ok(()),
            Relation::Absolute => return Err(problem!(at, "asm-expected-entry")),
        };
        self.habits.entry = Some(Address {
            segment,
            offset: usize::from(entry.number as u16),
        });
        Ok(())
    }

    fn wants_com(&self) -> bool {
        let Habits {
            has_com_origin,
            starts_as_com,
            has_segment_directive,
            needs_paragraph,
            ..
        } = self.habits;
        let is_bare = !self.model.is_declared && !has_segment_directive;
        self.model.is_tiny
            || starts_as_com && !has_segment_directive
            || !needs_paragraph && (has_com_origin || is_bare)
    }

    /// Where the program starts; `None` for its very first byte.
    pub(super) fn entry(&self) -> Option<Address> {
        let is_machine_code = self.wants_com() && self.habits.starts_with_bytes;
        self.habits
            .entry
            .or(self.habits.first_instruction.filter(|_| !is_machine_code))
    }

    pub(super) fn lay_out(&self) -> Layout {
        let all = &self.segments.all;
        let origin = self.wants_com().then(|| {
            let entry = self.entry();
            let needs_jump = entry.is_some_and(|entry| {
                self.origin().is_some_and(|origin| {
                    origin.segment == entry.segment && origin.offset != entry.offset
                })
            });
            let segment = entry
                .or(self.habits.first_instruction)
                .map_or(0, |entry| entry.segment);
            Address {
                segment,
                offset: COM_ORIGIN + usize::from(needs_jump) * NEAR_JUMP_SIZE,
            }
        });
        // As LINK does, keep each class together, in the order in which the classes first appear.
        let mut order: Vec<usize> = (0..all.len()).collect();
        order.sort_by_cached_key(|&index| {
            let class = &all[index].class;
            let rank = ["code", "far_data", "", "data", "const", "bss", "stack"]
                .iter()
                .position(|known| known == class);
            (
                origin.is_none_or(|origin| origin.segment != index),
                self.model.has_dos_order.then(|| rank.unwrap_or(1)),
                all.iter().position(|segment| segment.class == *class),
            )
        });
        let group = |index: usize| self.segments.groups.get(&all[index].key);
        let mut placements = vec![Placement::default(); all.len()];
        let mut size = 0usize;
        for &index in &order {
            let Segment {
                fixed,
                alignment,
                ref bytes,
                ..
            } = all[index];
            if fixed.is_some() {
                placements[index] = Placement {
                    leader: index,
                    fixed,
                    ..Placement::default()
                };
                continue;
            }
            let is_joined = |&other: &usize| {
                origin.is_some()
                    || other == index
                    || group(index).is_some() && group(other) == group(index)
            };
            let leader = order
                .iter()
                .copied()
                .filter(|&other| all[other].fixed.is_none())
                .find(is_joined)
                .unwrap_or(index);
            let base = size.next_multiple_of(alignment);
            let frame = if leader == index {
                base & !15
            } else {
                placements[leader].frame
            };
            placements[index] = Placement {
                base,
                frame,
                leader,
                fixed,
            };
            if !bytes.is_empty() {
                size = base + bytes.len();
            }
        }
        Layout {
            placements,
            size,
            origin,
        }
    }
}
