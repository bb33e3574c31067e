//! Decodes pasted grids and source files, whatever their text encoding.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Decodes as a browser does: by the byte order mark, or else in the likeliest encoding.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes).decode(bytes).0
}

pub(crate) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return marked;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A word or two fits many encodings, and the built-in puzzles come from a Korean judge.
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::decode;

    #[test]
    fn decodes_what_editors_save() {
        assert_eq!(decode("배달".as_bytes()), "배달");
        assert_eq!(decode(b"\xef\xbb\xbfint"), "int");
        assert_eq!(decode(b"\xb9\xe8\xb4\xde \x8c\x63"), "배달 똠");
        assert_eq!(decode(b"\xff\xfei\0f\0"), "if");
        assert_eq!(decode(b"caf\xe9\n"), "café\n");
    }

    #[test]
    fn decodes_the_legacy_encodings_of_other_languages() {
        for (encoding, text) in [
            (EUC_KR, "답: 4"),
            (SHIFT_JIS, "// 迷路の最短経路を表示する\n"),
            (WINDOWS_1251, "// поиск кратчайшего пути в лабиринте\n"),
            (WINDOWS_1252, "// kürzester Weg, größte Tiefe\n"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0), text);
        }
    }
}
