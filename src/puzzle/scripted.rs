//! An author's `rules.py`, by what it has said.

use super::queens::Line;
use super::rules::{Clash, Rule, Rules};
use super::stated::Puzzle;
use crate::model::rules_cache::{Heard, RulesCache, Topic};
use crate::model::ruling::Said;
use crate::model::steps::Square;

/// A script does not name its rules, so a clash is known by what its two pieces share. That is
/// also the key under which a solver keeps its mark.
const SHARED: [Line; 3] = [Line::Column, Line::Difference, Line::Sum];
/// They share none of those, or are the same piece.
const OTHER: Rule = Rule(SHARED.len());
/// No one piece is to blame.
const UNBLAMED: Rule = Rule(SHARED.len() + 1);

#[derive(Debug)]
pub struct Scripted {
    /// What the spec says holds too.
    pub puzzle: Puzzle,
    pub rules_cache: RulesCache,
}

impl Scripted {
    /// The newest first.
    fn blockers(&self, pieces: &[Square], piece: Square) -> Vec<Square> {
        let stated = self.puzzle.clashes(pieces, piece);
        if !stated.is_empty() {
            let mut blockers = Vec::from_iter(stated.into_iter().filter_map(|clash| clash.with));
            blockers.dedup();
            return blockers;
        }
        match self.rules_cache.reply(Topic::Blockers, pieces, Some(piece)) {
            Some(Said::Blockers(places)) => {
                places.iter().rev().filter_map(|at| pieces.get(*at).copied()).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Rules for Scripted {
    /// Until there is a reply, the search is followed on, so that one round asks about all of it.
    fn allows(&self, pieces: &[Square], piece: Square) -> bool {
        let script_allows = || match self.rules_cache.ask(Topic::Conflict, pieces, Some(piece)) {
            Heard::Reply(said) => matches!(*said, Said::Allowed | Said::Nothing),
            Heard::Noted => true,
            Heard::PutOff => false,
        };
        self.puzzle.allows(pieces, piece) && (!self.rules_cache.can_refuse() || script_allows())
    }

    fn can_refuse(&self) -> bool {
        self.puzzle.can_refuse() || self.rules_cache.can_refuse()
    }

    fn clashes(&self, pieces: &[Square], piece: Square) -> Vec<Clash> {
        if self.allows(pieces, piece) {
            return Vec::new();
        }
        let mut clashes = Vec::new();
        for blocker in self.blockers(pieces, piece) {
            let is_shared = |at: &usize| blocker != piece && SHARED[*at].joins(blocker, piece);
            let rule = (0..SHARED.len()).find(is_shared).map_or(OTHER, Rule);
            clashes.push(Clash { with: Some(blocker), rule });
        }
        if clashes.is_empty() {
            clashes.push(Clash { with: None, rule: UNBLAMED });
        }
        clashes
    }

    fn all(&self) -> Vec<Rule> {
        let last = if self.has_rows() { SHARED.len() - 1 } else { OTHER.0 };
        (0..=last).map(Rule).collect()
    }

    fn key(&self, rule: Rule, piece: Square) -> i64 {
        SHARED.get(rule.0).map_or(piece.row.into(), |line| line.key(piece))
    }

    fn are_akin(&self, one: Rule, other: Rule) -> bool {
        let is_diagonal = |rule: Rule| SHARED.get(rule.0).is_some_and(|line| *line != Line::Column);
        one == other || (is_diagonal(one) && is_diagonal(other))
    }

    fn has_rows(&self) -> bool {
        self.puzzle.board
    }
}
