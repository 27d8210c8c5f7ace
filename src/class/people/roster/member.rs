//! Finds the students among a roster's rows.

use std::collections::BTreeMap;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::class::intake::table::Rows;
use crate::class::lms;
use crate::class::lms::gradebook::Assignment;
use crate::class::model::heading::{self, columns};
use crate::class::model::{Doubt, Points, digits, is_majority, squeezed};

/// Headings, as [`squeezed`] leaves them. The first kind that a roster has names a student.
const IDS: &str = "학번 studentid studentnumber studentno idnumber sid id identifier 아이디 username \
    githubusername github login sisuserid sisloginid userid email emailaddress 이메일 이메일주소 \
    loginid orgdefinedid";
const NAMES: &str = "이름 성명 name fullname studentname 학생명 student 학생";
const GIVEN_NAMES: &str = "firstname givenname";
const FAMILY_NAMES: &str = "lastname surname familyname";
const SECTIONS: &str = "분반 section 반 sections";
/// What a row that sums the others up starts with, once its digits are gone.
const TOTALS: &str = "total totals subtotal grandtotal totalstudents sum count average mean median \
    classaverage 합계 총계 소계 계 총원 총인원 인원 총명 평균";
/// A title may stand above the headings.
const MOST_TITLE_ROWS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Member {
    /// Ids, handles and e-mail addresses. The first is the one to show.
    pub ids: Vec<String>,
    pub name: Option<String>,
    pub section: Option<String>,
    pub team: Option<String>,
    /// Their number in the LMS, if that exported the list.
    pub account: Option<String>,
    /// The filled cells of a gradebook, by their assignments' headings.
    pub grades: BTreeMap<String, String>,
}

impl Member {
    pub fn describe(&self) -> String {
        self.ids.first().into_iter().chain(&self.name).join(" ")
    }
}

/// What one sheet of a roster says.
#[derive(Debug, Default)]
pub struct Sheet {
    pub members: Vec<Member>,
    pub doubts: Vec<Doubt>,
    /// If it is a gradebook, its columns of marks.
    pub assignments: Vec<Assignment>,
    /// Where there are no headings, a first row that may be some after all.
    pub maybe_headings: Option<Member>,
}

#[derive(Default)]
struct Columns {
    ids: Vec<usize>,
    /// Each way to make a name, the best first.
    names: Vec<Vec<usize>>,
    section: Option<usize>,
    team: Option<usize>,
    account: Option<usize>,
    /// Each with its heading.
    grades: Vec<(usize, String)>,
}

pub fn has_headings(rows: &Rows) -> bool {
    rows.iter().take(MOST_TITLE_ROWS).any(|row| is_heading(row))
}

pub fn read(rows: &Rows) -> Sheet {
    let is_filled = |row: &&Vec<String>| row.iter().any(|cell| !squeezed(cell).is_empty());
    let rows: Vec<&Vec<String>> = rows.iter().filter(is_filled).collect();
    match rows.iter().take(MOST_TITLE_ROWS).position(|row| is_heading(row)) {
        Some(at) => headed(rows[at], &rows[at + 1..]),
        None => unheaded(&rows),
    }
}

fn headed(headings: &[String], rows: &[&Vec<String>]) -> Sheet {
    let find = |kinds| columns(headings, kinds);
    let mut names: Vec<Vec<usize>> = find(NAMES).into_iter().map(|at| vec![at]).collect();
    names.push([find(GIVEN_NAMES), find(FAMILY_NAMES)].concat());
    // GitHub Classroom's `identifier` is whatever the teacher typed: often the name.
    if !find("githubusername").is_empty() {
        names.push(find("identifier"));
    }
    let account = lms::gradebooks().find_map(|gradebook| gradebook.account_column(headings, rows));
    let mut ids = find(IDS);
    if ids.is_empty() {
        ids.extend(account);
    }
    let [section, team] = [SECTIONS, heading::TEAMS].map(|kinds| heading::column(headings, kinds));
    let assignments = assignments(headings, rows);
    let is_graded = |heading: &String| assignments.iter().any(|one| one.heading == *heading);
    let grades = headings.iter().cloned().enumerate().filter(|(_, one)| is_graded(one)).collect();
    let members = Columns { ids, names, section, team, account, grades }.members(rows);

    // Merged cells leave each team's name beside its first member alone.
    let teams: Vec<&String> = members.iter().filter_map(|member| member.team.as_ref()).collect();
    let is_merged = teams.len() < members.len() && teams.iter().all_unique();
    let is_unknown = |at: &usize| {
        let is_filled =
            rows.iter().any(|row| row.get(*at).is_some_and(|cell| !cell.trim().is_empty()));
        let is_weighty = account.is_none() && heading::may_bear_on_marks(&headings[*at]);
        is_filled && if Some(*at) == team { is_merged } else { is_weighty }
    };
    let unknown = (0..headings.len()).filter(is_unknown).map(|at| headings[at].clone());
    let doubts = unknown.map(Doubt::UnknownColumn).collect();
    Sheet { members, doubts, assignments, maybe_headings: None }
}

fn is_maxima(row: &[String]) -> bool {
    lms::gradebooks().any(|gradebook| gradebook.is_maxima(row))
}

fn assignments(headings: &[String], rows: &[&Vec<String>]) -> Vec<Assignment> {
    let Some(maxima) = rows.iter().find(|row| is_maxima(row)) else { return Vec::new() };
    let assignment = |(heading, cell): (&String, &String)| {
        Some(Assignment { heading: heading.clone(), maximum: Points::read(cell)? })
    };
    headings.iter().zip(*maxima).filter_map(assignment).collect()
}

/// The first column is the id, and the second is the name unless it holds codes.
fn unheaded(rows: &[&Vec<String>]) -> Sheet {
    let Some((first, rest)) = rows.split_first() else { return Sheet::default() };
    let has_digits = |row: &[String], at: usize| row.get(at).is_some_and(|cell| digits(cell) > 0);
    let has_codes = is_majority(rest.iter().filter(|row| has_digits(row, 1)).count(), rest.len());
    let starts_oddly = !has_digits(first, 0);
    let is_heading = starts_oddly && rest.iter().all(|row| has_digits(row, 0)) && !rest.is_empty();
    let names = if has_codes { Vec::new() } else { vec![vec![1]] };
    let columns = Columns { ids: vec![0], names, ..Columns::default() };
    let members = columns.members(if is_heading { rest } else { rows });
    if is_heading || has_codes {
        let doubts = vec![Doubt::RosterHeadings(first.join(", "))];
        return Sheet { members, doubts, ..Sheet::default() };
    }
    let maybe_headings = if starts_oddly { members.first().cloned() } else { None };
    Sheet { members, maybe_headings, ..Sheet::default() }
}

impl Columns {
    fn members(&self, rows: &[&Vec<String>]) -> Vec<Member> {
        let students = rows.iter().filter(|row| !is_maxima(row) && !is_heading(row));
        let members = students.map(|row| (self.member(row), row));
        let is_someone = |member: &Member| member.name.is_some() || !member.ids.is_empty();
        let kept = members.filter(|(one, row)| is_someone(one) && !is_total(one, row, rows.len()));
        kept.map(|(member, _)| member).collect()
    }

    fn member(&self, row: &[String]) -> Member {
        let cells = |columns: &[usize]| -> Vec<String> {
            let cells = columns.iter().filter_map(|at| row.get(*at)).map(|cell| tidy(cell));
            cells.filter(|cell| !cell.is_empty()).collect()
        };
        let cell = |column: Option<usize>| cells(column.as_slice()).pop();
        let grade = |(at, heading): &(usize, String)| Some((heading.clone(), cell(Some(*at))?));
        let mut names = self.names.iter().map(|parts| cells(parts).join(" "));
        Member {
            ids: cells(&self.ids).iter().map(|id| plain_id(id)).collect(),
            name: names.find(|name| !name.is_empty()),
            section: cell(self.section),
            team: cell(self.team).filter(|team| !squeezed(team).is_empty()),
            account: cell(self.account).map(|id| plain_id(&id)),
            grades: self.grades.iter().filter_map(grade).collect(),
        }
    }
}

/// Whether a row starts with a word such as `Total`, and has nothing else but a count.
fn is_total(member: &Member, row: &[String], rows: usize) -> bool {
    let is_word = |cell: &String| {
        let letters = squeezed(cell).replace(|c: char| c.is_ascii_digit(), "");
        digits(cell) <= rows.to_string().len()
            && TOTALS.split_whitespace().any(|word| word == letters)
    };
    let is_count =
        |cell: &String| cell.trim_end_matches('명').parse().is_ok_and(|count: usize| count <= rows);
    row.iter().find(|cell| !cell.trim().is_empty()).is_some_and(is_word)
        && member.ids.iter().chain(&member.name).all(|cell| is_word(cell) || is_count(cell))
}

fn is_heading(row: &[String]) -> bool {
    [IDS, NAMES, FAMILY_NAMES].iter().any(|kinds| !columns(row, kinds).is_empty())
}

/// Excel writes `="0123"` or `'0123` to keep a number as text.
fn tidy(cell: &str) -> String {
    cell.trim().trim_start_matches("=\"").trim_start_matches('\'').trim_matches('"').trim().into()
}

/// An id without what a spreadsheet does to a long number: `20,260,001`, `2.0260001E+07`, `7.0`.
fn plain_id(cell: &str) -> String {
    let id: String = cell.strip_prefix("Participant ").unwrap_or(cell).nfkc().collect();
    let groups: Vec<_> = id.split([',', '.', ' ']).collect();
    let digits = |group: &&str| group.bytes().all(|byte| byte.is_ascii_digit());
    if groups.iter().all(digits) && groups[1..].iter().all(|group| group.len() == 3) {
        return groups.concat();
    }
    let number = id.parse::<f64>().ok().filter(|number| id.contains('.') && number.fract() == 0.0);
    number.map_or(id, |number| format!("{number:.0}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rosters_as_spreadsheets_save_them() {
        for text in [
            "학번,이름\n20260001,가나다\n",
            "2026 백트래킹 명단\n\n번호;이름;학번\n1;가나다;20260001\n;;\n",
            "sep=,\n\"Student ID\",Name\n=\"20260001\", 가나다 \n",
            "20260001\t가나다",
            "ID,Name\n-,-\n\"20,260,001\",가나다",
            "ID,Name\n20260001,가나다\nTotal,1",
            "번호,학번,이름\n1,20260001,가나다\n합계,,1명",
            "ID,Name\n2.0260001E+07,가나다",
            "ID,Name\n２０２６０００１,가나다",
            "ID,Name,Note\n20260001,가나다,\"two\n\"\"lines\"\"\"",
            "Student,ID\n  Points Possible,\n가나다,20260001.0\n",
        ] {
            let (ids, name) = (vec!["20260001".into()], Some("가나다".into()));
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, text).unwrap();
            let rows = crate::class::intake::table::sheets(file.path()).unwrap().remove(0);
            let members = read(&rows).members;
            let read: Vec<_> = members.into_iter().map(|one| (one.ids, one.name)).collect();
            assert_eq!(read, [(ids, name)], "{text}");
        }
    }
}
