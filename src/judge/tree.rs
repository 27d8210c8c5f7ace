//! The expected search as a tree, built from the solution's recorded steps.

use super::walk::Guide;
use crate::course::{Case, Finds};
use crate::model::steps::{Action, Square, board_after};

#[derive(Debug)]
struct Node {
    col: i32,
    children: Vec<usize>,
    /// The indices of the moves that place and remove this piece.
    placed_at: usize,
    removed_at: usize,
}

#[derive(Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    /// The pieces that stand when a search for the first solution stops.
    pub kept: Vec<Square>,
}

impl Tree {
    /// The node of the empty board.
    pub const ROOT: usize = 0;

    pub fn new(case: &Case, finds: Finds) -> Self {
        let end = case.moves.len();
        let node = |col, placed_at| Node { col, children: Vec::new(), placed_at, removed_at: end };
        let mut nodes = vec![node(0, 0)];
        let mut path = vec![Self::ROOT];
        for (at, what) in case.moves.iter().enumerate() {
            let depth = usize::try_from(what.square.row).unwrap_or(0) + 1;
            for left in path.drain(depth.min(path.len())..) {
                nodes[left].removed_at = at;
            }
            if what.action == Action::Place {
                let (parent, child) = (path[path.len() - 1], nodes.len());
                nodes.push(node(what.square.col, at));
                nodes[parent].children.push(child);
                path.push(child);
            }
        }
        let kept = if finds == Finds::First {
            board_after(case.moves.iter().copied())
        } else {
            Vec::new()
        };
        Self { nodes, kept }
    }

    fn children(&self, node: usize) -> impl Iterator<Item = (usize, &Node)> {
        self.nodes[node].children.iter().map(|child| (*child, &self.nodes[*child]))
    }

    pub fn columns(&self, node: usize) -> Vec<i32> {
        self.children(node).map(|(_, child)| child.col).collect()
    }

    pub fn child(&self, node: usize, col: i32) -> Option<usize> {
        self.children(node).find(|(_, child)| child.col == col).map(|(index, _)| index)
    }

    /// The index of the expected move that comes next under `board`: the first placement there
    /// that is `wanted`, or else the removal of the board's newest piece.
    pub fn next_move(&self, board: &[Square], wanted: impl Fn(i32) -> bool) -> Option<usize> {
        let node = board.iter().try_fold(0, |node, piece| self.child(node, piece.col))?;
        let next = self.children(node).find(|(_, child)| wanted(child.col));
        Some(next.map_or(self.nodes[node].removed_at, |(_, child)| child.placed_at))
    }

    pub fn guide(&self) -> impl Guide {
        Cursor { tree: self, path: vec![0] }
    }
}

struct Cursor<'a> {
    tree: &'a Tree,
    path: Vec<usize>,
}

impl Cursor<'_> {
    fn here(&self) -> usize {
        self.path.last().copied().unwrap_or(0)
    }
}

impl Guide for Cursor<'_> {
    fn due(&self, board: &[Square]) -> Vec<Square> {
        self.tree.children(self.here()).map(|(_, child)| Square::after(board, child.col)).collect()
    }

    fn allows(&self, _: &[Square], square: Square) -> bool {
        self.tree.child(self.here(), square.col).is_some()
    }

    fn stops_at(&self, board: &[Square]) -> bool {
        board == self.tree.kept
    }

    fn enter(&mut self, square: Square) {
        self.path.extend(self.tree.child(self.here(), square.col));
    }

    fn leave(&mut self, _: Square) {
        self.path.pop();
    }
}
