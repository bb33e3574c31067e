//! Any bytes give grids or an error, and what is written reads back the same.
#![no_main]

use gridiff::unstable::fuzz::reader_is_sound;
use gridiff_fuzz::demand;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| demand(reader_is_sound(bytes)));
