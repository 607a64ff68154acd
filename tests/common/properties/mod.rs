//! One random call of each routine, compared with its definition.

pub mod extra;
pub mod level1;
pub mod level2;
pub mod level3;

use ferroblas::Complex64;

const ZERO: Complex64 = Complex64::ZERO;
const ONE: Complex64 = Complex64::ONE;
