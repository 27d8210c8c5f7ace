//! The cells of an OpenDocument spreadsheet. `calamine` would spell out every empty one.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::grid::{Fault, Grid};

type Xml<'a> = Reader<&'a [u8]>;

pub fn fill(content: &str, grid: &mut Grid) -> Result<(), Fault> {
    let mut xml = Reader::from_str(content);
    xml.config_mut().expand_empty_elements = true;
    let (mut rows, mut columns) = (0..0, 0..0);
    loop {
        let tag = match xml.read_event()? {
            Event::Start(tag) => tag,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        match tag.name().0 {
            "table:table" => grid.next_sheet(),
            "table:table-row" => {
                rows = rows.end..rows.end + repeats(&tag, "table:number-rows-repeated")?;
                columns = 0..0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let count = repeats(&tag, "table:number-columns-repeated")?;
                columns = columns.end..columns.end + count;
                let text = cell(&tag, &mut xml)?;
                if !text.is_empty() {
                    for row in rows.clone() {
                        columns.clone().try_for_each(|column| grid.put(row, column, &text))?;
                    }
                }
            }
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>, Fault> {
    let Some(found) = tag.try_get_attribute(name)? else { return Ok(None) };
    Ok(Some(found.normalized_value(XmlVersion::Implicit1_0)?.into_owned()))
}

fn repeats(tag: &BytesStart, name: &str) -> Result<usize, Fault> {
    let count = attribute(tag, name)?.map_or(Ok(1), |count| count.parse::<u32>())?;
    Ok(count.max(1) as usize)
}

/// Reads to the end of the cell. A number counts by its value, and not as it is shown.
fn cell(tag: &BytesStart, xml: &mut Xml) -> Result<String, Fault> {
    let mut shown = String::new();
    loop {
        match xml.read_event()? {
            Event::End(end) if end.name() == tag.name() => break,
            Event::Eof => return Err(Fault::Unreadable),
            Event::Text(text) => shown += &text.xml10_content(),
            Event::GeneralRef(name) => shown += &escape::unescape(&format!("&{};", &*name))?,
            Event::Start(inner) if inner.name().0 == "office:annotation" => {
                xml.read_to_end(inner.name())?;
            }
            Event::Start(inner) if ["text:p", "text:s", "text:tab"].contains(&inner.name().0) => {
                shown.push(' ');
            }
            _ => {}
        }
    }
    let value = attribute(tag, "office:value")?.or(attribute(tag, "office:string-value")?);
    Ok(value.unwrap_or_else(|| shown.trim().to_owned()))
}
