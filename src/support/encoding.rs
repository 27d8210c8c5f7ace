//! Turning bytes into text, however an editor or a packer saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text that `bytes` hold. Where several encodings fit, the Korean one is preferred.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// A file's text, with every line ended by `\n`. `None` means that it is not a text file.
pub fn text_file(bytes: &[u8]) -> Option<String> {
    let text = decode(bytes);
    // DOS editors end a file with Ctrl-Z, and a file saved twice can have two marks.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    let mut lines = text.to_owned();
    if lines.contains('\r') {
        lines = lines.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    (!lines.contains('\0')).then_some(lines)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_saved_form_gives_the_same_text() {
        let text = "// 퀸을 놓아요\nfn main() {}\n";
        let crlf = text.replace('\n', "\r\n");
        let little: Vec<u8> = crlf.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = crlf.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            [b"\xef\xbb\xbf", crlf.as_bytes()].concat(),
            [&b"\xff\xfe"[..], &little].concat(),
            [&b"\xfe\xff"[..], &big].concat(),
            encoding_rs::EUC_KR.encode(&crlf).0.into_owned(),
            text.replace('\n', "\r").into_bytes(),
        ] {
            assert_eq!(text_file(&bytes).as_deref(), Some(text));
        }
    }

    #[test]
    fn a_binary_is_not_text() {
        assert_eq!(text_file(b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0"), None);
    }
}
