//! The tree that one group of probes traces out, before any column is read into it.

use std::collections::VecDeque;

use crate::model::probe::{Probe, Site, SiteKind};

/// A node of the tree. A list of them is in the order in which the search came to them.
#[derive(Clone, Copy)]
pub struct Visit<'a> {
    pub parent: Option<usize>,
    pub probe: &'a Probe,
}

/// How a group's probes make a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeKind {
    /// Each lies under the last one that was less deep: calls, a row counter, or a list that
    /// holds the pieces that stand.
    Nested,
    /// A list of boards that wait their turn. One is visited when it is taken out, and those that
    /// go in next are its children.
    Agenda,
}

pub fn visits<'a>(
    probes: &'a [Probe],
    sites: &[Site],
    groups: &[usize],
    tree_kind: TreeKind,
) -> Vec<Visit<'a>> {
    let of_groups = probes.iter().filter_map(|probe| {
        let site =
            sites.get(usize::from(probe.site)).filter(|site| groups.contains(&site.group))?;
        Some((probe, site.kind))
    });
    match tree_kind {
        TreeKind::Nested => nested(of_groups),
        TreeKind::Agenda => agenda(of_groups),
    }
}

fn nested<'a>(probes: impl Iterator<Item = (&'a Probe, SiteKind)>) -> Vec<Visit<'a>> {
    let mut visits: Vec<Visit> = Vec::new();
    let mut path: Vec<usize> = Vec::new();
    for (probe, kind) in probes {
        if matches!(kind, SiteKind::PopFirst | SiteKind::PopLast) {
            continue;
        }
        let is_left = |at: &mut usize| {
            let above = visits[*at].probe;
            above.depth >= probe.depth || above.thread != probe.thread
        };
        while path.pop_if(is_left).is_some() {}
        let parent = path.last().copied();
        path.push(visits.len());
        visits.push(Visit { parent, probe });
    }
    visits
}

fn agenda<'a>(probes: impl Iterator<Item = (&'a Probe, SiteKind)>) -> Vec<Visit<'a>> {
    /// More than this many boards were never put in unseen.
    const MOST_UNSEEN: usize = 64;
    let mut visits = Vec::new();
    // `None` stands for a board that was there from the start: the empty one.
    let mut waiting: VecDeque<Option<Visit>> = VecDeque::new();
    let mut current = None;
    for (probe, kind) in probes {
        let unseen = (probe.depth as usize).saturating_sub(waiting.len());
        for _ in 0..unseen.min(MOST_UNSEEN) {
            waiting.push_front(None);
        }
        let taken = match kind {
            SiteKind::PopLast => waiting.pop_back(),
            SiteKind::PopFirst => waiting.pop_front(),
            _ => {
                waiting.push_back(Some(Visit { parent: current, probe }));
                continue;
            }
        };
        current = taken.flatten().map(|visit| {
            visits.push(visit);
            visits.len() - 1
        });
    }
    visits
}
