//! The forms that were decoded before, in a tree with a level for each byte of the head.

use super::decode::decode;
use super::op::{Form, Window};

/// Set in a twig that is the index of a form. Any other is the index of a node, or 0 for nothing.
const LEAF: u16 = 0x8000;
/// Past either, all is forgotten.
const MOST_FORMS: usize = 1 << 14;
const MOST_NODES: usize = 1 << 10;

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
    /// The form of the instruction that starts a window.
    #[inline(always)]
    pub fn get(&mut self, window: &Window) -> &Form {
        let leaf = self.leaf(window).unwrap_or_else(|| self.learn(window));
        &self.leaves[leaf]
    }

    /// Likewise, if it was decoded before.
    #[inline(always)]
    pub fn find(&self, window: &Window) -> Option<&Form> {
        self.leaves.get(self.leaf(window)?)
    }

    #[inline(always)]
    fn leaf(&self, window: &Window) -> Option<usize> {
        let mut twig = 0;
        for &byte in window {
            twig = self.nodes.get(usize::from(twig))?[usize::from(byte)];
            if twig & LEAF != 0 {
                return Some(usize::from(twig ^ LEAF));
            }
            if twig == 0 {
                break;
            }
        }
        None
    }

    #[cold]
    #[inline(never)]
    fn learn(&mut self, window: &Window) -> usize {
        let form = decode(window);
        let last = usize::from(form.head) - 1;
        if self.leaves.len() >= MOST_FORMS || self.nodes.len() >= MOST_NODES {
            *self = Self::default();
        }
        let mut node = 0;
        for byte in window[..last].iter().map(|&byte| usize::from(byte)) {
            if self.nodes[node][byte] == 0 {
                self.nodes[node][byte] = self.nodes.len() as u16;
                self.nodes.push([0; _]);
            }
            node = self.nodes[node][byte].into();
        }
        self.nodes[node][usize::from(window[last])] = LEAF | self.leaves.len() as u16;
        self.leaves.push(form);
        self.leaves.len() - 1
    }
}
