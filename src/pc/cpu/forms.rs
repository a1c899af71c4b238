//! The forms that were decoded before, in a tree with a level for each byte of the head.

use super::decode::decode;
use super::op::{Form, Repeat, Window};

/// Set in a twig that is the index of a form. Any other is the index of a node, or 0 for nothing.
const LEAF: u16 = 0x8000;
/// Past either, all is forgotten.
const MOST_FORMS: usize = 1 << 14;
const MOST_NODES: usize = 1 << 10;
/// The most bytes in an instruction whose form is kept: as many as one load compares.
pub const LONGEST: u8 = 8;

pub struct Forms {
    nodes: Vec<[u16; 256]>,
    leaves: Vec<Form>,
}

impl Default for Forms {
    fn default() -> Self {
        Self {
            nodes: vec![[0; _]],
            leaves: Vec::new(),
        }
    }
}

impl Forms {
    #[inline(always)]
    pub fn find(&self, window: &Window) -> Option<&Form> {
        let mut twig = 0;
        for &byte in window {
            twig = self.nodes.get(usize::from(twig))?[usize::from(byte)];
            if twig & LEAF != 0 {
                return self.leaves.get(usize::from(twig ^ LEAF));
            }
            if twig == 0 {
                break;
            }
        }
        None
    }

    /// Keeps the form of an instruction, but not of a repeated one, which must notice at once if it
    /// overwrites itself.
    pub fn learn(&mut self, window: &Window) {
        if self.find(window).is_some() {
            return;
        }
        let form = decode(window);
        if form.length <= LONGEST && form.operands.repeat == Repeat::Once {
            self.insert(&window[..form.head.into()], form);
        }
    }

    fn insert(&mut self, head: &[u8], form: Form) {
        let Some((&last, path)) = head.split_last() else {
            return;
        };
        if self.leaves.len() >= MOST_FORMS || self.nodes.len() >= MOST_NODES {
            *self = Self::default();
        }
        let mut node = 0;
        for byte in path.iter().map(|&byte| usize::from(byte)) {
            if self.nodes[node][byte] == 0 {
                self.nodes[node][byte] = self.nodes.len() as u16;
                self.nodes.push([0; _]);
            }
            node = self.nodes[node][byte].into();
        }
        self.nodes[node][usize::from(last)] = LEAF | self.leaves.len() as u16;
        self.leaves.push(form);
    }
}
