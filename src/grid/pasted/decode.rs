//! From bytes to characters.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The non-breaking space of Windows-1252.
const NBSP: u8 = 0xA0;

/// Decodes UTF-8, UTF-16, CP949 or Windows-1252. A damaged character becomes U+FFFD, so it is
/// harmless in a title and an unknown cell in a row.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling(&bytes[mark..]).0;
    }
    if let Some(encoding) = unmarked_utf16(bytes) {
        return encoding.decode_without_bom_handling(bytes).0;
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    // CP949 would take a non-breaking space and the letter after it for one syllable.
    let only_spaces = bytes.iter().all(|&byte| byte.is_ascii() || byte == NBSP);
    // The `EUC_KR` of encoding_rs is CP949.
    let korean = || EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
    let decoded = if only_spaces { None } else { korean() };
    decoded.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// Cells are ASCII, so UTF-16 shows as a zero in one half of many pairs of bytes.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |half: usize| bytes.chunks_exact(2).filter(|pair| pair[half] == 0).count();
    let (first, second) = (zeros(0), zeros(1));
    let many = first.max(second) > bytes.len() / 16;
    many.then_some(if first > second { UTF_16BE } else { UTF_16LE })
}
