//! Argument checks, in CLBlast's order.

use crate::runtime::Stream;
use crate::types::{Error, Operand, Precision, Result, View};

pub fn precision(stream: &Stream, precision: Precision) -> Result<()> {
    if stream.device().supports(precision) { Ok(()) } else { Err(Error::NoDoublePrecision) }
}

/// Checks a routine's matrices, the output last. After this, every index into one of them is inside
/// its buffer and cannot overflow.
pub fn operands(stream: &Stream, precision: Precision, shapes_agree: bool, operands: &[(Operand, View)]) -> Result<()> {
    self::precision(stream, precision)?;
    if !shapes_agree {
        let sizes: Vec<String> =
            operands.iter().map(|(name, view)| format!("{name:?} is {} x {}", view.rows, view.cols)).collect();
        return Err(Error::InvalidDimension(format!("the shapes do not agree: {}", sizes.join(", "))));
    }
    if let Some((name, View { conjugate: true, .. })) = operands.last() {
        return Err(Error::InvalidValue(format!("the output {name:?} cannot be a conjugated view")));
    }
    operands.iter().try_for_each(|&(operand, view)| matrix(stream, precision, operand, view))
}

fn matrix(stream: &Stream, precision: Precision, operand: Operand, view: View) -> Result<()> {
    if view.ld < view.lines().1 {
        return Err(Error::LeadingDimension(operand));
    }
    let available = stream.buffer_bytes(view.buffer).ok_or(Error::InvalidBuffer(operand))? / precision.bytes();
    if view.end().is_none_or(|end| end > available) {
        return Err(Error::BufferTooSmall(operand));
    }
    Ok(())
}
