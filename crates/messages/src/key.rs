//! Names as numbers, since a `const fn` cannot match on text. The build script shares this file.

/// The FNV-1a hash of a name without its hyphens and capitals, so that the variant `BadName` has
/// the key of the message `bad-name`.
pub const fn key(name: &str) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    let mut bytes = name.as_bytes();
    while let [byte, rest @ ..] = bytes {
        if *byte != b'-' {
            hash = (hash ^ byte.to_ascii_lowercase() as u64).wrapping_mul(0x100_0000_01b3);
        }
        bytes = rest;
    }
    hash
}
