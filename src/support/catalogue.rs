//! The languages of the feedback, and the message catalogues.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::{Deserialize, Deserializer, Serialize, de};

/// The language that people read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Locale {
    En,
    Ko,
}

type Catalogue = BTreeMap<String, String>;

impl Locale {
    /// The language of the locale, by POSIX's order of precedence.
    pub fn of_user() -> Self {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .iter()
            .filter_map(|name| std::env::var(name).ok())
            .find(|value| !value.is_empty())
            .or_else(sys_locale::get_locale)
            .unwrap_or_default();
        match locale.split(['_', '-', '.']).next() {
            Some("ko") => Self::Ko,
            _ => Self::En,
        }
    }

    /// Every message of this language, by `section.name`. The page rewords those that name a command.
    pub fn catalogue(self) -> &'static Catalogue {
        static EN: OnceLock<Catalogue> = OnceLock::new();
        static KO: OnceLock<Catalogue> = OnceLock::new();
        macro_rules! files {
            ($language:literal) => {
                [
                    include_str!(concat!("messages/", $language, ".toml")),
                    include_str!(concat!("messages/batch.", $language, ".toml")),
                    include_str!(concat!("messages/causes.", $language, ".toml")),
                    include_str!(concat!("messages/replay.", $language, ".toml")),
                    #[cfg(target_family = "wasm")]
                    include_str!(concat!("messages/page.", $language, ".toml")),
                ]
            };
        }
        let (parsed, files) = match self {
            Self::En => (&EN, files!("en")),
            Self::Ko => (&KO, files!("ko")),
        };
        parsed.get_or_init(|| files.into_iter().flat_map(parse).collect())
    }

    /// The messages of one section, by their short names. Pages take their labels this way.
    pub fn section(self, section: &str) -> BTreeMap<&'static str, &'static str> {
        let short = |key: &'static str| key.strip_prefix(section)?.strip_prefix('.');
        let entries = self.catalogue().iter();
        entries.filter_map(|(key, text)| Some((short(key)?, text.as_str()))).collect()
    }

    pub fn template(self, key: &str) -> &str {
        let found = self.catalogue().get(key);
        debug_assert!(found.is_some(), "no message {key}");
        found.map_or(key, String::as_str)
    }

    pub fn say(self, message: &Msg) -> String {
        fill(self.template(message.key), &message.args)
    }
}

fn parse(text: &str) -> Catalogue {
    let sections: BTreeMap<String, Catalogue> = toml::from_str(text).unwrap_or_default();
    let mut all = Catalogue::new();
    for (section, messages) in sections {
        all.extend(messages.into_iter().map(|(name, text)| (format!("{section}.{name}"), text)));
    }
    all
}

/// A message that is not yet in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Msg {
    pub key: &'static str,
    pub args: Vec<(&'static str, String)>,
}

/// Builds a [`Msg`]: `msg!("section.name", file = path.display())`.
macro_rules! msg {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::support::catalogue::Msg { key: $key, args: vec![$((stringify!($name), $value.to_string())),*] }
    };
}

/// Builds a message and words it at once.
macro_rules! say {
    ($locale:expr, $($rest:tt)*) => { $locale.say(&$crate::support::catalogue::msg!($($rest)*)) };
}

pub(crate) use {msg, say};

/// Replaces each `{name}` in one pass, so that a value is never read as a template.
pub fn fill(template: &str, args: &[(&str, String)]) -> String {
    let mut pieces = template.split('{');
    let mut out = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once('}').and_then(|(name, rest)| {
            args.iter().find(|(key, _)| *key == name).map(|(_, value)| (value, rest))
        });
        match known {
            Some((value, rest)) => out.extend([value, rest]),
            None => out.extend(["{", piece]),
        }
    }
    out
}

/// Text that a course supplies, in either language or both.
#[derive(Clone, Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Text {
    en: String,
    ko: Option<String>,
}

impl From<String> for Text {
    fn from(en: String) -> Self {
        Self { en, ko: None }
    }
}

impl Text {
    pub fn get(&self, locale: Locale) -> &str {
        match (locale, &self.ko) {
            (Locale::Ko, Some(korean)) => korean.trim(),
            _ => self.en.trim(),
        }
    }
}

/// A plain string is English. An untagged enum would take both forms too, but its errors would
/// not say which key is wrong.
impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> de::Visitor<'de> for Either {
            type Value = Text;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a string, or a table with the keys `en` and `ko`")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Text, E> {
                Ok(Text { en: text.to_owned(), ko: None })
            }

            fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Text, A::Error> {
                Text::deserialize(de::value::MapAccessDeserializer::new(map))
            }
        }
        deserializer.deserialize_any(Either)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn placeholders(text: &str) -> BTreeSet<&str> {
        text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0)).collect()
    }

    #[test]
    fn both_languages_have_the_same_messages_and_placeholders() {
        let (en, ko) = (Locale::En.catalogue(), Locale::Ko.catalogue());
        assert!(!en.is_empty());
        assert_eq!(en.keys().collect::<Vec<_>>(), ko.keys().collect::<Vec<_>>());
        for (key, text) in en {
            assert_eq!(placeholders(text), placeholders(&ko[key]), "{key}");
        }
    }

    /// What the build for the page adds.
    fn of_page(language: &str) -> Catalogue {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/support/messages");
        parse(&std::fs::read_to_string(format!("{folder}/page.{language}.toml")).unwrap())
    }

    #[test]
    fn the_page_has_both_languages_and_rewords_only_what_there_is() {
        let (en, ko) = (of_page("en"), of_page("ko"));
        assert!(!en.is_empty() && en.keys().eq(ko.keys()));
        for (key, text) in &en {
            assert_eq!(placeholders(text), placeholders(&ko[key]), "{key}");
            if !key.starts_with("page.") {
                let usual = placeholders(&Locale::En.catalogue()[key]);
                assert!(placeholders(text).is_subset(&usual), "{key}");
            }
        }
    }

    #[test]
    fn every_message_that_the_code_names_exists() {
        let mut catalogue = of_page("en");
        catalogue.extend(Locale::En.catalogue().clone());
        let sections: BTreeSet<_> = catalogue.keys().filter_map(|k| k.split('.').next()).collect();
        let root = concat!(env!("CARGO_MANIFEST_DIR"), "/src");
        let mut seen = 0;
        for entry in walkdir::WalkDir::new(root).into_iter().flatten() {
            if entry.path().extension().is_none_or(|ext| ext != "rs") {
                continue;
            }
            for word in std::fs::read_to_string(entry.path()).unwrap().split('"') {
                let Some((section, name)) = word.split_once('.') else { continue };
                let plain = name.chars().all(|c| c.is_ascii_lowercase() || c == '-');
                let file =
                    ["rs", "py", "toml", "html", "css", "js", "json", "csv", "txt", "zip", ""]
                        .contains(&name);
                if sections.contains(section) && plain && !file {
                    assert!(catalogue.contains_key(word), "{word} in {:?}", entry.path());
                    seen += 1;
                }
            }
        }
        assert!(seen > 100);
    }

    #[test]
    fn a_value_is_not_a_template() {
        let args = [("a", "{b}".to_owned()), ("b", "x".to_owned())];
        assert_eq!(fill("{a} {b} {c} {", &args), "{b} x {c} {");
    }
}
