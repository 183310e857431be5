//! Numbers and runs of bytes, as a replay holds them: LEB128, with the sign in the lowest bit.

use std::ops::Range;
use std::sync::Arc;

use super::ReplayError;

pub const MALFORMED: ReplayError = ReplayError::Garbled("its contents make no sense");

pub fn put(out: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

pub fn put_signed(out: &mut Vec<u8>, number: i32) {
    put(out, (number << 1 ^ number >> 31) as u32);
}

/// What is left to read of some bytes. A copy goes on from the same place.
#[derive(Clone, Debug, Default)]
pub struct Stream {
    bytes: Arc<Vec<u8>>,
    left: Range<usize>,
}

impl Stream {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { left: 0..bytes.len(), bytes: Arc::new(bytes) }
    }

    pub fn rest(&self) -> &[u8] {
        &self.bytes[self.left.clone()]
    }

    pub fn number(&mut self) -> Result<u32, ReplayError> {
        let mut number = 0;
        for shift in (0..u32::BITS).step_by(7) {
            let byte = self.bytes[self.left.next().ok_or(MALFORMED)?];
            number |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(MALFORMED)
    }

    pub fn signed(&mut self) -> Result<i32, ReplayError> {
        self.number().map(|number| (number >> 1) as i32 ^ -((number & 1) as i32))
    }

    /// A run of bytes that starts with its length.
    pub fn section(&mut self) -> Result<&[u8], ReplayError> {
        let length = self.number()? as usize;
        if length > self.left.len() {
            return Err(MALFORMED);
        }
        let start = self.left.start;
        self.left.start += length;
        Ok(&self.bytes[start..self.left.start])
    }
}
