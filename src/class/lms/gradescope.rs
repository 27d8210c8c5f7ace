//! A Gradescope export, whose folders are numbered and whose metadata names their submitters.

use std::path::Path;

use yaml_rust2::{Yaml, YamlLoader};

use super::{Lms, Metadata, Submitters};
use crate::class::model::{Claim, Identity, Moment, Scheme};
use crate::support::catalogue::msg;
use crate::support::encoding;
use crate::support::error::{Error, Result};

pub struct Gradescope;

impl Lms for Gradescope {
    fn name(&self) -> &'static str {
        "gradescope"
    }

    fn metadata(&self) -> Option<Metadata> {
        Some(Metadata { name: "submission_metadata.yml", read })
    }
}

fn read(metadata: &Path, name: &str) -> Result<Submitters> {
    let bytes = std::fs::read(metadata).map_err(|cause| Error::reading(Path::new(name), cause))?;
    let documents = YamlLoader::load_from_str(&encoding::text_file(&bytes).unwrap_or_default())
        .map_err(|cause| Error::Input(msg!("batch.bad-metadata", file = name, cause = cause)))?;
    let records = documents.iter().filter_map(Yaml::as_hash).flatten();
    let claims = records.map(|(folder, record)| {
        let submitters = record[":submitters"].as_vec().into_iter().flatten();
        let time = Moment::numeric(&text(&record[":created_at"]));
        let claims: Vec<Claim> = submitters.filter_map(claim).collect();
        let team = (claims.len() > 1).then(|| text(folder));
        let whole = |claim: Claim| Claim { time, team: team.clone(), ..claim };
        (text(folder), claims.into_iter().map(whole).collect())
    });
    Ok(claims.collect())
}

fn claim(submitter: &Yaml) -> Option<Claim> {
    let [name, id, email] = [":name", ":sid", ":email"].map(|key| text(&submitter[key]));
    let number = if id.is_empty() { &email } else { &id };
    let who = match (name.is_empty(), number.is_empty()) {
        (true, true) => return None,
        (true, false) => Identity::plain(number),
        (false, _) => Identity::numbered(&name, number, Scheme::School),
    };
    let aliases = Some(email).into_iter().filter(|email| !email.is_empty()).collect();
    let section = Some(text(&submitter["section_name"])).filter(|section| !section.is_empty());
    Some(Claim { who: Identity { section, ..who }, aliases, ..Claim::default() })
}

fn text(value: &Yaml) -> String {
    match value {
        Yaml::String(text) => crate::support::text::composed(text.trim()),
        Yaml::Integer(number) => number.to_string(),
        _ => String::new(),
    }
}
