//! Finds the places where a language's traps lie. A detailed trace shows which of them were sprung.

mod constants;
mod grammar;
mod lists;
mod scopes;

use super::Node;
use super::setting::Setting;
use crate::model::trap::{Trap, TrapSite};

pub fn find<'s>(setting: &Setting<'_, 's>, nodes: &[Node<'s>]) -> Vec<TrapSite> {
    let finder = Finder { setting, nodes };
    let mut sites = finder.named_numbers();
    for &node in nodes {
        sites.extend(finder.live_list(node));
        sites.extend(finder.two_names(node));
        sites.extend(finder.shallow_copy(node));
        sites.extend(finder.by_value(node));
        sites.extend(finder.shared_loop_variable(node));
        sites.extend(finder.misses_member(node));
        sites.extend(finder.falls_off(node));
        sites.extend(finder.no_result(node));
        sites.extend(finder.takes_list(node));
        sites.extend(finder.removes_by_index(node));
    }
    for variable in &setting.variables.all {
        sites.extend(finder.shadows(variable));
        sites.extend(finder.set_order(variable));
    }
    sites
}

struct Finder<'a, 's> {
    setting: &'a Setting<'a, 's>,
    nodes: &'a [Node<'s>],
}

impl<'s> Finder<'_, 's> {
    fn site(&self, trap: Trap, at: Node<'s>, name: Node<'s>) -> TrapSite {
        let name = name.last_token().text();
        let list = self.setting.list(name).to_owned();
        TrapSite { trap, at: at.quote(), name: name.to_owned(), list, trigger: at.span() }
    }
}
