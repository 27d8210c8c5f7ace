//! Who handed something in, as far as the download tells.

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity {
    pub name: String,
    /// What keeps two students with one name apart.
    pub number: Option<String>,
    pub scheme: Scheme,
    /// The name of the LMS that gave the number.
    pub issuer: Option<&'static str>,
    /// The folder of the student's section.
    pub section: Option<String>,
}

/// What the name and the number are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scheme {
    /// An id, a handle or a name, or several of them in a row.
    #[default]
    Plain,
    /// A squeezed name, which may be a group's, and the number of the uploader's account, which
    /// the LMS's gradebook has too.
    Account,
    /// An id for anonymous grading.
    Anonymous,
    /// A full name, and a number that holds for one assignment, as in its worksheet.
    Participant,
    /// A full name, and the LMS's lasting number for the user or their group.
    Lasting,
    /// A full name, and the school's own id.
    School,
}

impl Identity {
    pub fn plain(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn numbered(name: &str, number: &str, scheme: Scheme) -> Self {
        let number = Some(number.to_owned()).filter(|number| !number.is_empty());
        Self { number, scheme, ..Self::plain(name) }
    }

    pub fn issued_by(self, lms: &'static str) -> Self {
        Self { issuer: Some(lms), ..self }
    }

    pub fn account(&self) -> Option<&str> {
        if self.scheme == Scheme::Account { self.number.as_deref() } else { None }
    }

    pub fn label(&self) -> String {
        self.number.as_ref().map_or(self.name.clone(), |number| format!("{} ({number})", self.name))
    }
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Letters and digits only, in lower case.
pub fn squeezed(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The runs of letters and digits, in lower case.
pub fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric()).map(squeezed).filter(|w| !w.is_empty()).collect()
}

pub fn digits(text: &str) -> usize {
    text.chars().filter(char::is_ascii_digit).count()
}

/// Whether it has as many digits as a student's id has.
pub fn may_be_id(text: &str) -> bool {
    const SHORTEST_ID: usize = 4;
    digits(text) >= SHORTEST_ID
}
