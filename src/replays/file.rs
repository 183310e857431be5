//! The envelope: a line that names the format, the card, the packed sections, and a checksum.

use std::io::{self, Read, Write};

use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

use super::wire::{self, MALFORMED, Stream};
use super::{Card, ReplayError};
use crate::content::yaml;

pub const FORMAT: u32 = 1;
const MAGIC: &str = "Last Lawn replay ";
pub const MAX_BYTES: usize = 4 << 20;
/// The card ends within this many bytes of the start.
pub const CARD_BYTES: usize = 8 << 10;
const MAX_UNPACKED: usize = 16 << 20;
/// Several times what this format has.
const MOST_SECTIONS: usize = 256;

pub const TOO_LONG: ReplayError = ReplayError::TooLarge("its game lasts over two hours");
const TOO_BIG: ReplayError = ReplayError::TooLarge("it is over 4 MiB");
const TOO_BIG_INSIDE: ReplayError = ReplayError::TooLarge("it unpacks to over 16 MiB");

/// A replay out of its envelope.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parts {
    /// In YAML.
    pub card: String,
    /// The orders, the names, and then the streams of the track.
    pub sections: Vec<Vec<u8>>,
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

/// The card's text, how long the packed part is, and all that follows the card.
fn open_envelope(bytes: &[u8]) -> Result<(&[u8], usize, &[u8]), ReplayError> {
    let Some(rest) = bytes.strip_prefix(MAGIC.as_bytes()) else {
        return Err(if MAGIC.as_bytes().starts_with(bytes) { ReplayError::Cut } else { ReplayError::NotOne });
    };
    let end = rest.iter().position(|byte| !byte.is_ascii_digit()).ok_or(ReplayError::Cut)?;
    match (String::from_utf8_lossy(&rest[..end]).parse(), rest[end]) {
        (Ok(later), _) if later > FORMAT => return Err(ReplayError::TooNew(later)),
        (Ok(FORMAT), b'\n') => {}
        (Ok(FORMAT), b'\r') => {
            return Err(ReplayError::Garbled("it was copied as text, which changed its line endings"));
        }
        _ => return Err(ReplayError::Garbled("its first line names no format")),
    }
    let (card, rest) = rest[end + 1..].split_first_chunk().ok_or(ReplayError::Cut)?;
    let (packed, rest) = rest.split_first_chunk().ok_or(ReplayError::Cut)?;
    let [card, packed] = [card, packed].map(|length| u32::from_le_bytes(*length) as usize);
    if card > CARD_BYTES - 64 || packed > MAX_BYTES {
        return Err(ReplayError::Garbled("its lengths are impossible"));
    }
    let (card, rest) = rest.split_at_checked(card).ok_or(ReplayError::Cut)?;
    Ok((card, packed, rest))
}

pub(super) fn parse_card(text: &str) -> Result<Card, ReplayError> {
    let card: Card = yaml::parse(text).map_err(|_| ReplayError::Garbled("its heading cannot be read"))?;
    card.check().map(|()| card)
}

/// From the first [`CARD_BYTES`] of a file.
pub fn read_card(start: &[u8]) -> Result<Card, ReplayError> {
    parse_card(&String::from_utf8_lossy(open_envelope(start)?.0))
}

impl Parts {
    pub fn unpack(bytes: &[u8]) -> Result<Self, ReplayError> {
        let (card, length, rest) = open_envelope(bytes)?;
        if bytes.len() > MAX_BYTES {
            return Err(TOO_BIG);
        }
        let (packed, sum) =
            rest.split_at_checked(length).filter(|it| it.1.len() >= 4).ok_or(ReplayError::Cut)?;
        if sum != checksum(&bytes[..bytes.len() - sum.len()]) {
            return Err(ReplayError::Garbled("its checksum is wrong"));
        }
        let mut unpacked = Vec::new();
        DeflateDecoder::new(packed)
            .take(MAX_UNPACKED as u64 + 1)
            .read_to_end(&mut unpacked)
            .map_err(|_| MALFORMED)?;
        if unpacked.len() > MAX_UNPACKED {
            return Err(TOO_BIG_INSIDE);
        }
        let (mut unpacked, mut sections) = (Stream::new(unpacked), Vec::new());
        while !unpacked.rest().is_empty() && sections.len() < MOST_SECTIONS {
            sections.push(unpacked.section()?.to_vec());
        }
        Ok(Self { card: String::from_utf8_lossy(card).into_owned(), sections })
    }

    /// Refuses to make what could not be opened.
    pub fn pack(&self) -> Result<Vec<u8>, ReplayError> {
        if self.sections.iter().map(|section| section.len() + 4).sum::<usize>() > MAX_UNPACKED {
            return Err(TOO_BIG_INSIDE);
        }
        let packed = self.deflate().map_err(|_| TOO_BIG)?;
        let mut bytes = format!("{MAGIC}{FORMAT}\n").into_bytes();
        bytes.extend(
            [self.card.len(), packed.len()].map(|length| (length as u32).to_le_bytes()).as_flattened(),
        );
        bytes.extend(self.card.bytes().chain(packed));
        bytes.extend(checksum(&bytes));
        if bytes.len() > MAX_BYTES { Err(TOO_BIG) } else { Ok(bytes) }
    }

    fn deflate(&self) -> io::Result<Vec<u8>> {
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::default());
        for section in &self.sections {
            let mut length = Vec::new();
            wire::put(&mut length, section.len() as u32);
            packer.write_all(&length)?;
            packer.write_all(section)?;
            // A new block, with codes that suit the next section.
            packer.flush()?;
        }
        packer.finish()
    }
}
