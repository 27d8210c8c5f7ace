//! The headings that a roster and a worksheet may both have.

use super::identity::{squeezed, words};

/// These lists are as [`squeezed`] leaves them.
pub const TEAMS: &str = "groupname group team teamname groupe gruppe grupo gruppo groep grupp équipe \
    그룹 그룹명 팀 팀명 팀이름 조 조명 조이름 조번호 모둠 グループ 小组";

/// Words of a heading whose column may change a mark.
const WEIGHTY: &str = "extension extensions extended due deadline late penalty excused exempt bonus \
    adjustment accommodation accommodations override team teams teammate group groups partner pair";
/// The same in Korean, which joins its words.
const WEIGHTY_PARTS: [&str; 9] =
    ["연장", "마감", "기한", "지각", "감점", "가산", "면제", "팀", "모둠"];

/// The columns that have one of the `wanted` headings, in the order of that list.
pub fn columns(headings: &[String], wanted: &str) -> Vec<usize> {
    let keys: Vec<String> = headings.iter().map(|heading| squeezed(heading)).collect();
    wanted.split_whitespace().filter_map(|one| keys.iter().position(|cell| cell == one)).collect()
}

/// The first of those.
pub fn column(headings: &[String], wanted: &str) -> Option<usize> {
    columns(headings, wanted).first().copied()
}

pub fn may_bear_on_marks(heading: &str) -> bool {
    let is_weighty = |word: &String| WEIGHTY.split_whitespace().any(|weighty| weighty == word);
    words(heading).iter().any(is_weighty) || WEIGHTY_PARTS.iter().any(|part| heading.contains(part))
}
