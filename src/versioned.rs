//! TOML files that users keep, each with a format version.

/// Where a byte of a text stands, as error messages give it.
pub(crate) fn place(text: &str, offset: usize) -> String {
    let before = text.get(..offset).unwrap_or(text);
    let line = before.rsplit('\n').next().unwrap_or_default();
    format!("line {}, column {}", before.matches('\n').count() + 1, line.chars().count() + 1)
}

/// Reads TOML whose `format` key must be `version`. A file from a later release is refused as such,
/// before any of its keys is called unknown.
pub(crate) fn read<T: serde::de::DeserializeOwned>(text: &str, version: i64) -> Result<T, String> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        format: toml::Spanned<i64>,
    }
    let describe = |error: toml::de::Error| {
        format!("{}: {}", place(text, error.span().unwrap_or_default().start), error.message())
    };
    let Versioned { format } = toml::from_str(text).map_err(describe)?;
    if *format.get_ref() != version {
        let (place, found) = (place(text, format.span().start), format.get_ref());
        return Err(format!("{place}: this gridiff reads format {version}, not format {found}"));
    }
    toml::from_str(text).map_err(describe)
}
