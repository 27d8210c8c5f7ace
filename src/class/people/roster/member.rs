//! Finds the students among a roster's rows.

use unicode_normalization::UnicodeNormalization;

use crate::class::intake::table::Rows;
use crate::class::model::identity::squeezed;

/// Headings, as [`squeezed`] leaves them. The first kind that a roster has names a student.
const IDS: &str = "학번 studentid studentnumber studentno idnumber sid id identifier 아이디 username \
    githubusername github login sisuserid sisloginid userid email emailaddress 이메일 이메일주소";
const NAMES: &str = "이름 성명 name fullname studentname 학생명 student 학생";
const GIVEN_NAMES: &str = "firstname givenname";
const FAMILY_NAMES: &str = "lastname surname familyname";
const SECTIONS: &str = "분반 section 반";
/// A title may stand above the headings.
const MOST_TITLE_ROWS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Member {
    /// Ids, handles and e-mail addresses. The first is the one to show.
    pub ids: Vec<String>,
    pub name: Option<String>,
    pub section: Option<String>,
}

impl Member {
    pub fn describe(&self) -> String {
        let parts: Vec<&str> =
            self.ids.first().into_iter().chain(&self.name).map(String::as_str).collect();
        parts.join(" ")
    }
}

pub fn has_headings(rows: &Rows) -> bool {
    rows.iter().take(MOST_TITLE_ROWS).any(|row| is_heading(row))
}

pub fn members(rows: &Rows) -> Vec<Member> {
    let is_filled = |row: &&Vec<String>| {
        row.iter().any(|cell| !squeezed(cell).is_empty()) && !row[0].starts_with("sep=")
    };
    let rows: Vec<&Vec<String>> = rows.iter().filter(is_filled).collect();
    let heading = rows.iter().take(MOST_TITLE_ROWS).position(|row| is_heading(row));
    let find = |kinds, otherwise: &[usize]| {
        heading.map_or(otherwise.to_vec(), |at| columns(rows[at], kinds))
    };
    let (ids, names, sections) = (find(IDS, &[0]), find(NAMES, &[1]), find(SECTIONS, &[]));
    let name_parts = [find(GIVEN_NAMES, &[]), find(FAMILY_NAMES, &[])].concat();
    // GitHub Classroom's `identifier` is whatever the teacher typed: often the name.
    let identifier =
        if find("githubusername", &[]).is_empty() { Vec::new() } else { find("identifier", &[]) };

    let member = |row: &&Vec<String>| {
        let cells = |columns: &[usize]| -> Vec<String> {
            let cells = columns.iter().filter_map(|at| row.get(*at)).map(|cell| tidy(cell));
            cells.filter(|cell| !cell.is_empty()).collect()
        };
        let in_parts = Some(cells(&name_parts).join(" ")).filter(|name| !name.is_empty());
        let member = Member {
            ids: cells(&ids).iter().map(|id| plain_id(id)).collect(),
            name: cells(&names).into_iter().chain(in_parts).chain(cells(&identifier)).next(),
            section: cells(&sections).into_iter().next(),
        };
        let is_student = member.name.as_deref() != Some("Points Possible") && !is_heading(row);
        (is_student && (member.name.is_some() || !member.ids.is_empty())).then_some(member)
    };
    rows[heading.map_or(0, |at| at + 1)..].iter().filter_map(member).collect()
}

fn columns(row: &[String], headings: &str) -> Vec<usize> {
    let position = |heading| row.iter().position(|cell| squeezed(cell) == heading);
    headings.split_whitespace().filter_map(position).collect()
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
            "ID,Name\n2.0260001E+07,가나다",
            "ID,Name\n２０２６０００１,가나다",
            "ID,Name,Note\n20260001,가나다,\"two\n\"\"lines\"\"\"",
            "Student,ID\n  Points Possible,\n가나다,20260001.0\n",
        ] {
            let (ids, name) = (vec!["20260001".into()], Some("가나다".into()));
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, text).unwrap();
            let rows = crate::class::intake::table::sheets(file.path()).unwrap().remove(0);
            assert_eq!(members(&rows), [Member { ids, name, section: None }], "{text}");
        }
    }
}
