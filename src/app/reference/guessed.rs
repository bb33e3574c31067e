//! How long a reference gets on an input that its statement may forbid.

use std::time::Duration;

use crate::input::Input;
use crate::puzzle::Limits;

/// It may loop for ever on such an input, and a hunt may meet thousands. Giving up too soon only
/// skips an input.
pub(crate) fn patience(input: &Input, limits: Limits) -> Duration {
    const FOR_A_HUNDRED_CELLS: Duration = Duration::from_millis(20);
    (FOR_A_HUNDRED_CELLS * (input.cells() / 100).max(1) as u32).min(5 * limits.time)
}
