//! How a link is written: a version, and then JSON in zlib and base64. People keep links, so every
//! later release must open them.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress, inflate_flags};
use percent_encoding::percent_decode_str;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Fault, Result};

const ROUTE: &str = "#/open/";
const VERSION: char = '1';
/// The most that a link holds, once unpacked.
pub const MOST_BYTES: usize = 1 << 20;

/// The address of a link's text at a site. Any fragment of the site's own address is left out.
pub fn address(site: &str, text: &str) -> String {
    let site = site.split('#').next().unwrap_or_default();
    format!("{site}{ROUTE}{text}")
}

/// The text of the link that carries `contents`.
pub fn write(contents: &impl Serialize) -> Result<String> {
    let json = serde_json::to_vec(contents)?;
    if json.len() > MOST_BYTES {
        return Err(Fault::LinkTooLarge.into());
    }
    let packed = BASE64.encode(deflate::compress_to_vec_zlib(&json, 9));
    Ok(format!("{VERSION}{packed}"))
}

/// Reads the link at the start of `text`, and returns its contents and its text as it was made.
///
/// Mail and chat programs wrap, quote and percent-encode a link, and take in the signs that follow
/// it. zlib's stream shows where it ends, and its checksum whether it was cut or edited.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<(T, String), Fault> {
    let text = link_signs(text);
    if text.starts_with(|sign| ('2'..='9').contains(&sign)) {
        return Err(Fault::NewerLink);
    }
    let packed = text.strip_prefix(VERSION).ok_or(Fault::DamagedLink)?;
    // With zeros to fill its last group of four, any such text is base64.
    let zeros = "A".repeat(packed.len().next_multiple_of(4) - packed.len());
    let packed = BASE64
        .decode(format!("{packed}{zeros}"))
        .map_err(|_| Fault::DamagedLink)?;
    let mut json = vec![0; MOST_BYTES];
    let flags = inflate_flags::TINFL_FLAG_PARSE_ZLIB_HEADER
        | inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    match decompress(&mut DecompressorOxide::new(), &packed, &mut json, 0, flags) {
        (TINFLStatus::Done, read, written) => {
            let contents = serde_json::from_slice(&json[..written]);
            let own_text = format!("{VERSION}{}", BASE64.encode(&packed[..read]));
            Ok((contents.map_err(|_| Fault::DamagedLink)?, own_text))
        }
        (TINFLStatus::HasMoreOutput, ..) => Err(Fault::LinkTooLarge),
        _ => Err(Fault::DamagedLink),
    }
}

/// Keeps only the signs that a link is written in. One that was forwarded may be encoded twice.
pub(super) fn link_signs(text: &str) -> String {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let mut signs = decode(&decode(text));
    signs.retain(|sign| sign.is_ascii_alphanumeric() || sign == '-' || sign == '_');
    signs
}
