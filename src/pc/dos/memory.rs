//! Blocks of conventional memory. The list is kept out of a program's reach.

use super::error::{self, refuse};
use crate::pc::Machine;
use crate::pc::cpu::Register::*;
use crate::pc::firmware::{Service, Unfinished};

/// Chosen so that the first PSP is at 075Ah, as in the textbooks' DEBUG sessions.
const FIRST_SEGMENT: u16 = 0x0749;
const END_SEGMENT: u16 = 0xA000;

#[derive(Clone, Copy)]
struct Block {
    segment: u16,
    paragraphs: u16,
    is_resident: bool,
}

/// The blocks in use, by address. A paragraph before each is left out, where DOS has its header.
#[derive(Clone, Default)]
pub struct Arena(Vec<Block>);

impl Arena {
    /// The paragraphs from `segment` up to the block with this index.
    fn room(&self, segment: u16, index: usize) -> u16 {
        self.0
            .get(index)
            .map_or(END_SEGMENT, |block| block.segment - 1)
            .saturating_sub(segment)
    }

    /// The free space before each block and after the last: its index, segment and size.
    fn gaps(&self) -> impl Iterator<Item = (usize, u16, u16)> {
        let starts = self
            .0
            .iter()
            .map(|block| block.segment + block.paragraphs + 1);
        let gap = |(index, segment)| (index, segment, self.room(segment, index));
        [FIRST_SEGMENT]
            .into_iter()
            .chain(starts)
            .enumerate()
            .map(gap)
    }

    pub fn largest(&self) -> u16 {
        self.gaps().map(|(_, _, size)| size).max().unwrap_or(0)
    }

    pub fn allocate(&mut self, paragraphs: u16) -> Option<u16> {
        let (index, segment, _) = self
            .gaps()
            .find(|&(_, _, size)| size >= paragraphs.max(1))?;
        self.0.insert(
            index,
            Block {
                segment,
                paragraphs,
                is_resident: false,
            },
        );
        Some(segment)
    }

    fn index(&self, segment: u16) -> Service<usize> {
        self.0
            .iter()
            .position(|block| block.segment == segment)
            .ok_or(Unfinished::Error(error::INVALID_BLOCK))
    }

    /// Resizes a block as far as it can, and returns its size.
    pub fn resize(&mut self, segment: u16, paragraphs: u16) -> Service<u16> {
        let index = self.index(segment)?;
        self.0[index].paragraphs = paragraphs.min(self.room(segment, index + 1));
        Ok(self.0[index].paragraphs)
    }

    pub fn make_resident(&mut self) {
        self.0.iter_mut().for_each(|block| block.is_resident = true);
    }

    pub fn free_all_but_resident(&mut self) {
        self.0.retain(|block| block.is_resident);
    }
}

impl Machine {
    pub(super) fn memory_service(&mut self, function: u8) -> Service {
        let (segment, wanted) = (self.get(Es), self.get(Bx));
        self.charge(self.dos.arena.0.len());
        let arena = &mut self.dos.arena;
        let available = match function {
            0x48 => match arena.allocate(wanted) {
                Some(segment) => {
                    self.set(Ax, segment);
                    return Ok(());
                }
                None => arena.largest(),
            },
            0x49 => {
                arena.0.remove(arena.index(segment)?);
                return Ok(());
            }
            _ => match arena.resize(segment, wanted)? {
                size if size == wanted => return Ok(()),
                size => size,
            },
        };
        self.set(Bx, available);
        refuse(error::NO_MEMORY)
    }
}
