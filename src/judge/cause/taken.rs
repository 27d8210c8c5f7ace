//! Why an attacked square was taken.

use std::collections::{BTreeSet, HashMap};

use super::scans::Scan;
use super::scene::{Attempt, Scene};
use crate::judge::Deviation;
use crate::model::cause::{Cause, CauseKind};
use crate::model::closeup::{Role, Spot, TestKind};
use crate::model::trace::Square;
use crate::puzzle::queens::{Attack, Line};

/// How likely it is that a test is the one that should have refused.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Suspicion {
    /// It watches another line.
    None,
    /// It watches the other diagonal, which the missing part would stand beside.
    Neighbour,
    /// It never refuses anything.
    Idle,
    /// It watches this very line, or refuses squares that are safe.
    Likely,
}

struct Inquiry<'a, 'b> {
    scene: &'b Scene<'a>,
    square: Square,
    attack: Attack,
    attacker: Option<&'b Attempt>,
    /// By spot: for each square that a test refused, the lines that it was attacked along.
    refusals: HashMap<usize, Vec<BTreeSet<Line>>>,
}

pub fn causes(scene: &Scene, wrong: &Deviation, attack: Attack) -> Vec<Cause> {
    let (line, square) = (&scene.line, wrong.square);
    let Some(attempt) = scene.attempt_of_step(wrong.step) else { return Vec::new() };
    let check = scene.check(attempt);
    let attacker = scene.placer(attack.by, wrong.step);
    let inquiry = Inquiry { scene, square, attack, attacker, refusals: refusals(scene) };

    let mut gates = line.each(check.clone(), |spot| spot.is_test(TestKind::Gate));
    if gates.is_empty() {
        gates = line.each(check.clone(), |spot| spot.is_test(TestKind::Relay));
    }
    let mut ranked: Vec<(Suspicion, usize)> =
        gates.iter().map(|at| (inquiry.suspicion(*at), *at)).collect();
    ranked.sort_by_key(|(suspicion, _)| std::cmp::Reverse(*suspicion));

    let best = ranked.first().map(|(suspicion, _)| *suspicion);
    let suspects = ranked
        .iter()
        .filter(|(suspicion, _)| *suspicion > Suspicion::None || best == Some(*suspicion));

    let mut causes = Vec::new();
    for scan in scene.scans(check.clone()) {
        causes.extend(inquiry.short_scan(&scan, &ranked, wrong.board.len()));
    }
    causes.truncate(1);
    if let Some(gate) = gates.iter().copied().find(|gate| inquiry.noticed(*gate)) {
        let acts = |spot: &Spot| {
            spot.is_jump()
                || matches!(spot.role, Role::Continue | Role::Write { .. } | Role::Test { .. })
        };
        let next =
            line.first(gate + 1..check.end, acts).map(|at| scene.cause(CauseKind::Overrules, at));
        let noticed = scene.valued(CauseKind::Decides, gate);
        causes.splice(
            0..0,
            next.into_iter().chain([noticed]).map(|cause| cause.on(square).by(attack.by)),
        );
    }
    for &(suspicion, gate) in suspects {
        let is_alone =
            ranked.iter().all(|(other, at)| *other < suspicion || line.id(*at) == line.id(gate));
        let through = inquiry.lets_through(gate, is_alone && suspicion >= Suspicion::Idle);
        let mark = (suspicion >= Suspicion::Idle).then(|| inquiry.mark(gate)).flatten();
        let is_shadowed = |mark: &Cause| {
            mark.kind == CauseKind::MadeSo
                && ranked.iter().any(|(other, at)| {
                    *other == suspicion && line.spot(*at).shown.place.line != through.at.place.line
                })
        };
        let mark = mark.filter(|mark| !is_shadowed(mark));
        let is_sound = inquiry.keyed_line(gate) == Some(attack.line);
        match mark {
            Some(mark) if is_sound || mark.kind == CauseKind::ClearedMark => {
                causes.extend([mark, through])
            }
            mark => causes.extend([through].into_iter().chain(mark)),
        }
        let sources = scene.reads_of(gate).into_iter().chain([gate]);
        let feeder = sources.into_iter().find_map(|at| line.feeder(at, check.start));
        causes.extend(
            feeder
                .filter(|_| suspicion >= Suspicion::Neighbour)
                .map(|at| scene.valued(CauseKind::Feeds, at).on(square)),
        );
    }
    if ranked.is_empty() {
        let feeder = line.feeder(
            check.start,
            attempt.holder.map_or(0, |holder| line.scopes[holder].events.start),
        );
        causes.extend(feeder.map(|at| scene.valued(CauseKind::Feeds, at).on(square)));
        causes.push(scene.cause(CauseKind::Unchecked, check.start).on(square));
    }
    causes
}

fn refusals(scene: &Scene) -> HashMap<usize, Vec<BTreeSet<Line>>> {
    let mut refusals: HashMap<usize, Vec<BTreeSet<Line>>> = HashMap::new();
    for attempt in scene.attempts.iter().filter(|attempt| scene.is_refused(attempt)) {
        let (Some(board), Some(square), Some(test)) =
            (&attempt.board, attempt.square, scene.decisive(attempt))
        else {
            continue;
        };
        let attacks = |line: &Line| board.iter().any(|piece| line.joins(*piece, square));
        let lines: BTreeSet<Line> = scene.lines().iter().copied().filter(attacks).collect();
        // A safe square in the last row is often counted without being placed.
        if !lines.is_empty() || square.row < scene.judged.case.size - 1 {
            refusals.entry(scene.line.id(test)).or_default().push(lines);
        }
    }
    refusals
}

impl Inquiry<'_, '_> {
    fn suspicion(&self, gate: usize) -> Suspicion {
        let wanted = self.attack.line;
        let other = |line: Line| {
            if line != Line::Column && wanted != Line::Column {
                Suspicion::Neighbour
            } else {
                Suspicion::None
            }
        };
        if let Some(line) = self.keyed_line(gate) {
            return if line == wanted { Suspicion::Likely } else { other(line) };
        }
        if self.scene.reads_of(gate).into_iter().any(|read| self.line_of(read) == Some(wanted)) {
            return Suspicion::Likely;
        }
        let Some(refused) = self.refusals.get(&self.scene.line.id(gate)) else {
            return Suspicion::Idle;
        };
        let is_only =
            |line: Line| refused.iter().any(|lines| lines.len() == 1 && lines.contains(&line));
        let is_always = |line: &&Line| refused.iter().all(|lines| lines.contains(line));
        match self.scene.lines().iter().find(is_always) {
            Some(line) if *line != wanted && !is_only(wanted) => other(*line),
            _ => Suspicion::Likely,
        }
    }

    /// Whether the test saw the attack: it has this value on no square that is free of its kind.
    fn noticed(&self, gate: usize) -> bool {
        let (scene, line) = (self.scene, &self.scene.line);
        let is_free = |at: &usize| {
            let attempt = scene.owner(*at).map(|owner| &scene.attempts[owner]);
            let known = attempt.and_then(|attempt| attempt.board.as_ref().zip(attempt.square));
            known.is_some_and(|(board, square)| {
                !board.iter().any(|piece| {
                    scene.lines().iter().any(|line| {
                        (*line == Line::Column) == (self.attack.line == Line::Column)
                            && line.joins(*piece, square)
                    })
                })
            })
        };
        let on_free: Vec<usize> =
            line.all().filter(|at| line.id(*at) == line.id(gate)).filter(is_free).collect();
        let is_true = |at: usize| line.value(at) != 0;
        // That two things differ is no find. On a small board it may go with the attack by chance.
        let code = &line.spot(gate).shown.code;
        let denies = code.contains("!=") || code.contains("not in");
        let finds_a_match =
            is_true(gate) && (code.contains("==") || !(on_free.is_empty() || denies));
        on_free.iter().all(|at| is_true(*at) != is_true(gate))
            && (finds_a_match || on_free.len() > 2)
    }

    /// The line whose key the test looks up, if it looks up one item and that is one line's.
    fn keyed_line(&self, gate: usize) -> Option<Line> {
        let [read] = self.scene.reads_of(gate)[..] else { return None };
        self.line_of(read)
    }

    fn line_of(&self, read: usize) -> Option<Line> {
        let line = &self.scene.line;
        let same = line.all().filter(|at| line.id(*at) == line.id(read));
        let samples: Vec<(Square, i64)> = same
            .filter_map(|at| {
                Some((self.scene.attempts[self.scene.owner(at)?].square?, line.value(at).into()))
            })
            .collect();
        let fits = |candidate: &Line| {
            let is_steady = |sign: i64| {
                samples.windows(2).all(|pair| {
                    pair[1].1 - pair[0].1
                        == sign * (candidate.key(pair[1].0) - candidate.key(pair[0].0))
                })
            };
            is_steady(1) || is_steady(-1)
        };
        let fitting: Vec<Line> = self.scene.lines().iter().copied().filter(fits).collect();
        fitting.first().copied().filter(|_| {
            fitting.len() == 1 && line.loop_of(line.spot(read)).is_none_or(Spot::chooses)
        })
    }

    fn lets_through(&self, gate: usize, is_sole: bool) -> Cause {
        let spot = self.scene.line.spot(gate);
        let shown = match &spot.role {
            Role::Test { whole, .. } if !is_sole && whole.place.line == spot.shown.place.line => {
                whole
            }
            _ => &spot.shown,
        };
        Cause::new(CauseKind::LetsThrough, shown).on(self.square).by(self.attack.by)
    }

    /// A loop that ends before it comes to the attacker.
    fn short_scan(
        &self,
        scan: &Scan,
        ranked: &[(Suspicion, usize)],
        standing: usize,
    ) -> Option<Cause> {
        let (scene, line) = (self.scene, &self.scene.line);
        let is_own =
            |gate: usize| scan.looped.holds(line.spot(gate)) || scan.events.contains(&gate);
        let own: Vec<_> = ranked.iter().filter(|(_, gate)| is_own(*gate)).collect();
        let is_attackers = |read: usize| {
            scene
                .writer(read)
                .zip(self.attacker)
                .is_some_and(|(write, attacker)| scene.changes(attacker).contains(&write))
        };
        let mut reads =
            line.each(scan.events.clone(), |spot| matches!(spot.role, Role::Read { .. }));
        reads.extend(own.iter().flat_map(|(_, gate)| scene.reads_of(*gate)));
        let came_to_it = reads.into_iter().any(is_attackers);
        let has_slots = self.attacker.is_some_and(|attacker| {
            scene.changes(attacker).into_iter().any(|at| line.key(at).is_some())
        });
        let is_short = if has_slots { !came_to_it } else { scan.turns.len() < standing };
        let is_its_job =
            own.is_empty() || own.iter().any(|(suspicion, _)| *suspicion >= Suspicion::Idle);
        // With a turn for each piece, the loop is whole, and the fault lies in what it reads.
        let is_whole = scan.turns.len() == standing
            && scan.turns.first().is_some_and(|first| line.value(*first) == 0);
        if !is_short || !is_its_job || is_whole {
            return None;
        }
        let cause = match scan.exit {
            Some(exit) => scene.cause(CauseKind::LeftScan, exit),
            None => Cause::new(CauseKind::ShortScan, scan.shown()).with([scan.turns.len() as i32]),
        };
        Some(cause.on(self.square).by(self.attack.by))
    }

    /// Why the attacker's mark was not where the test looked.
    fn mark(&self, gate: usize) -> Option<Cause> {
        let (scene, line, attacker) = (self.scene, &self.scene.line, self.attacker?);
        let mut reads = scene.reads_of(gate);
        reads.sort_by_key(|read| {
            self.line_of(*read).map_or(1, |own| if own == self.attack.line { 0 } else { 2 })
        });
        let read = *reads.first()?;
        let made: Vec<usize> =
            scene.changes(attacker).into_iter().filter(|at| *at < gate).collect();
        let on_list: Vec<usize> =
            made.iter().copied().filter(|at| line.spot(*at).list == line.spot(read).list).collect();
        let is_in_scan = line.loop_of(line.spot(read)).is_some_and(|looped| !looped.chooses());
        let cause =
            match (on_list.iter().find(|at| line.key(**at) == line.key(read)), on_list.last()) {
                (Some(set), _) => match scene.writer(read) {
                    Some(last) if last != *set => scene.valued(CauseKind::ClearedMark, last),
                    _ => scene.cause(CauseKind::MadeSo, *set),
                },
                (None, Some(other)) if is_in_scan || line.key(*other).is_none() => {
                    scene.cause(CauseKind::MadeSo, *other)
                }
                (None, Some(other)) => scene
                    .cause(CauseKind::OtherMark, *other)
                    .with([line.value(*other), line.value(read)]),
                (None, None) => scene.cause(CauseKind::NoMark, *made.last()?),
            };
        Some(cause.on(self.square).by(self.attack.by))
    }
}
