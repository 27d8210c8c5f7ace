//! Adds the students on a roster who handed in nothing.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::class::Student;
use super::owner::Identity;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::support::{encoding, text};

/// Headings, as [`squeezed`] leaves them. The first kind that a roster has names a student.
const ID_HEADINGS: [&str; 16] = [
    "학번",
    "studentid",
    "studentnumber",
    "studentno",
    "idnumber",
    "id",
    "identifier",
    "아이디",
    "username",
    "githubusername",
    "login",
    "sisuserid",
    "sisloginid",
    "userid",
    "email",
    "emailaddress",
];
const NAME_HEADINGS: [&str; 8] =
    ["이름", "성명", "name", "fullname", "studentname", "학생명", "student", "학생"];

#[derive(Debug, PartialEq, Eq)]
pub struct Member {
    ids: Vec<String>,
    name: Option<String>,
}

/// Letters and digits only, in lower case: what Canvas leaves of a name.
fn squeezed(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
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

pub fn read(path: &Path) -> Result<Vec<Member>> {
    let bytes = std::fs::read(path).map_err(|cause| Error::reading(path, cause))?;
    let text = encoding::text_file(&bytes)
        .ok_or(Error::Input(msg!("batch.roster-not-csv", file = path.display())))?;
    let members = parse(&text::composed(&text));
    if members.is_empty() {
        return Err(Error::Input(msg!("batch.roster-empty", file = path.display())));
    }
    Ok(members)
}

fn parse(text: &str) -> Vec<Member> {
    let rows_by = |delimiter| {
        let mut builder = csv::ReaderBuilder::new();
        let reader = builder
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        // Excel writes `="0123"` or `'0123` to keep a number as text.
        let tidy = |cell: &str| {
            cell.trim()
                .trim_start_matches("=\"")
                .trim_start_matches('\'')
                .trim_matches('"')
                .trim()
                .to_owned()
        };
        let rows =
            reader.into_records().flatten().map(|row| row.iter().map(tidy).collect::<Vec<_>>());
        rows.filter(|row| {
            row.iter().any(|cell| !squeezed(cell).is_empty()) && !row[0].starts_with("sep=")
        })
        .collect::<Vec<_>>()
    };
    let split_rows = |rows: &Vec<Vec<String>>| rows.iter().filter(|row| row.len() > 1).count();
    let rows = [b'|', b',', b';', b'\t']
        .map(rows_by)
        .into_iter()
        .rev()
        .min_by_key(|rows| std::cmp::Reverse(split_rows(rows)));
    let rows = rows.unwrap_or_default();

    let columns = |row: &[String], headings: &[&str]| -> Vec<usize> {
        headings
            .iter()
            .filter_map(|heading| row.iter().position(|cell| squeezed(cell) == *heading))
            .collect()
    };
    // A title may stand above the headings.
    let is_heading = |row: &Vec<String>| {
        !(columns(row, &ID_HEADINGS).is_empty() && columns(row, &NAME_HEADINGS).is_empty())
    };
    let (ids, names, body) = match rows.iter().take(10).position(is_heading) {
        Some(at) => {
            (columns(&rows[at], &ID_HEADINGS), columns(&rows[at], &NAME_HEADINGS), &rows[at + 1..])
        }
        None => (vec![0], vec![1], &rows[..]),
    };
    let member = |row: &Vec<String>| {
        let cells = |at: &[usize]| {
            at.iter()
                .filter_map(|at| row.get(*at))
                .filter(|cell| !cell.is_empty())
                .cloned()
                .collect::<Vec<_>>()
        };
        let member = Member {
            ids: cells(&ids).into_iter().map(|id| plain_id(&id)).collect(),
            name: cells(&names).into_iter().next(),
        };
        let is_student = member.name.as_deref() != Some("Points Possible") && !is_heading(row);
        (is_student && (member.name.is_some() || !member.ids.is_empty())).then_some(member)
    };
    body.iter().filter_map(member).collect()
}

/// Matches members to students by id, and then by name where that is unambiguous.
pub fn merge(students: &mut Vec<Student>, members: Vec<Member>) {
    let mut known_as: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, student) in students.iter().enumerate() {
        let name = student.who.name.as_str();
        let words = name.split(['_', '-', ' ']).chain(name.split(|c: char| !c.is_ascii_digit()));
        let mut keys: Vec<_> =
            words.chain([name]).chain(student.who.number.as_deref()).map(squeezed).collect();
        keys.sort();
        keys.dedup();
        keys.into_iter()
            .filter(|key| !key.is_empty())
            .for_each(|key| known_as.entry(key).or_default().push(index));
    }
    let mut claimed = vec![false; students.len()];
    let mut claim = |key: &str, member: &Member, students: &mut [Student]| {
        let all =
            known_as.get(&squeezed(key)).into_iter().flatten().copied().filter(|at| !claimed[*at]);
        let (whole, part): (Vec<_>, Vec<_>) =
            all.partition(|at| squeezed(&students[*at].who.name) == squeezed(key));
        let [at] = (if whole.is_empty() { part } else { whole })[..] else { return false };
        claimed[at] = true;
        students[at].roster_name.clone_from(&member.name);
        true
    };

    let mut absent = members;
    absent.dedup_by(|a, b| a == b && !a.ids.is_empty());
    absent.retain(|member| {
        !member.ids.iter().any(|id| claim(id.split('@').next().unwrap_or(id), member, students))
    });
    absent.retain(|member| !member.name.iter().any(|name| claim(name, member, students)));

    let from_lms = students.iter().any(|student| student.who.number.is_some());
    for Member { ids, name } in absent {
        let who = match (ids.into_iter().next(), &name) {
            (Some(id), Some(name)) if from_lms => {
                Identity { number: Some(id), ..Identity::named(name) }
            }
            (id, name) => Identity::named(id.as_ref().or(name.as_ref()).map_or("", String::as_str)),
        };
        students.push(Student { who, roster_name: name, files: BTreeMap::new() });
    }
    students.sort_by(|a, b| a.who.cmp(&b.who));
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
            "Student,ID\n  Points Possible,\n가나다,20260001.0\n",
        ] {
            let member = Member { ids: vec!["20260001".into()], name: Some("가나다".into()) };
            assert_eq!(parse(text), [member], "{text}");
        }
    }
}
