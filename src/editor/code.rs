//! A level as one line that can be sent in a chat: `lawn1_`, and then in base 32 the length, the CRC-32 and the
//! deflated text of its file. Those are letters and digits alone, so all else that a chat adds is passed over.

use std::io::Read;

use data_encoding::BASE32_NOPAD;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use flate2::{Compression, Crc};

use crate::content::Level;
use crate::content::yaml::{MAX_FILE_BYTES, Mistake};

const MARK: &str = "lawn";
const VERSION: u32 = 1;
/// So that a code fits on a command's line inside the game.
pub const LONGEST: usize = 4000;
/// With all that pads it.
const MOST_PADDED: usize = 16 * LONGEST;
/// The bytes of the length and the checksum.
const HEAD: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("that is not a level code, or its start is cut off: a code starts with {MARK}{VERSION}_.")]
    NotACode,
    #[error("the code is from a later version of the game.")]
    TooNew,
    #[error("the code is cut short: copy all of it.")]
    Cut,
    #[error("the code is garbled: its checksum is wrong. Copy it again.")]
    Garbled,
    #[error("the code is too long: the limit is {LONGEST} characters.")]
    TooLong,
    #[error("the code is too large: it unpacks to more than {} KiB.", MAX_FILE_BYTES / 1024)]
    UnpacksTooLarge,
    #[error("the level is too large for a code of {LONGEST} characters; send its file.")]
    LevelTooLarge,
    #[error("the code's level has a mistake: {0}")]
    Level(#[from] Mistake),
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_be_bytes()
}

pub fn of(level: &Level) -> Result<String, CodeError> {
    pack(level.to_text().as_bytes())
}

/// The code of a file.
pub fn pack(file: &[u8]) -> Result<String, CodeError> {
    let mut packed = Vec::new();
    DeflateEncoder::new(file, Compression::best()).read_to_end(&mut packed).expect("memory can be read");
    let length = u16::try_from(packed.len()).map_err(|_| CodeError::LevelTooLarge)?;
    let body = BASE32_NOPAD.encode(&[&length.to_be_bytes()[..], &checksum(&packed), &packed].concat());
    let code = format!("{MARK}{VERSION}_{}", body.to_lowercase());
    if code.len() <= LONGEST { Ok(code) } else { Err(CodeError::LevelTooLarge) }
}

/// The version, and the letters and digits after it.
fn split(text: &str) -> Option<(u32, String)> {
    let kept: String = text.chars().filter(|&c| c.is_alphanumeric() || c == '_').collect();
    let kept = kept.to_ascii_uppercase();
    kept.match_indices(&MARK.to_uppercase()).find_map(|(at, mark)| {
        let (version, body) = kept[at + mark.len()..].split_once('_')?;
        Some((version.parse().ok().filter(|&version| version > 0)?, body.replace('_', "")))
    })
}

/// Whether some text is meant as a code, whole or not.
pub fn is_code(text: &str) -> bool {
    text.len() > MOST_PADDED || split(text).is_some()
}

pub fn read(text: &str) -> Result<Level, CodeError> {
    Ok(Level::from_file(&unpack(text)?)?)
}

/// For the editor, in which a level's flaws can be mended.
pub fn read_unfinished(text: &str) -> Result<Level, CodeError> {
    Ok(Level::from_unfinished_file(&unpack(text)?)?)
}

fn unpack(text: &str) -> Result<Vec<u8>, CodeError> {
    if text.len() > MOST_PADDED {
        return Err(CodeError::TooLong);
    }
    let (version, body) = split(text).ok_or(CodeError::NotACode)?;
    if version > VERSION {
        return Err(CodeError::TooNew);
    } else if body.len() > LONGEST {
        return Err(CodeError::TooLong);
    }
    let first = |bytes: usize| {
        let letters = body.as_bytes().get(..BASE32_NOPAD.encode_len(bytes)).ok_or(CodeError::Cut)?;
        BASE32_NOPAD.decode(letters).map_err(|_| CodeError::Garbled)
    };
    // Five bytes end on a whole letter. Whatever follows the stated length is the sender's chat.
    let start = first(5)?;
    let length = HEAD + usize::from(u16::from_be_bytes([start[0], start[1]]));
    if BASE32_NOPAD.encode_len(length) > LONGEST {
        return Err(CodeError::Garbled);
    }
    let bytes = first(length)?;
    let (head, packed) = bytes.split_at(HEAD);
    if head[2..] != checksum(packed) {
        return Err(CodeError::Garbled);
    }
    let mut file = Vec::new();
    let mut unpacker = DeflateDecoder::new(packed).take(MAX_FILE_BYTES as u64 + 1);
    if unpacker.read_to_end(&mut file).map_err(|_| CodeError::Garbled)? > MAX_FILE_BYTES {
        return Err(CodeError::UnpacksTooLarge);
    }
    Ok(file)
}
