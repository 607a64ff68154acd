//! CLBlast's enums.

use crate::api::c_types::Operation;
use crate::types::{Diagonal, Layout, Precision, Side, Triangle};

c_enum! {
    /// How matrices lie in memory.
    CLBlastLayout -> Layout {
        ROW_MAJOR = 101 => Layout::RowMajor,
        COL_MAJOR = 102 => Layout::ColumnMajor,
    }
}
c_enum! {
    /// What is applied to a stored matrix.
    CLBlastTranspose -> Operation {
        NO = 111 => Operation::None,
        YES = 112 => Operation::Transpose,
        CONJUGATE = 113 => Operation::Adjoint,
    }
}
c_enum! {
    /// The stored half of a triangular matrix.
    CLBlastTriangle -> Triangle {
        UPPER = 121 => Triangle::Upper,
        LOWER = 122 => Triangle::Lower,
    }
}
c_enum! {
    /// Whether a triangle's diagonal is all ones.
    CLBlastDiagonal -> Diagonal {
        NON_UNIT = 131 => Diagonal::NonUnit,
        UNIT = 132 => Diagonal::Unit,
    }
}
c_enum! {
    /// The side on which a triangle stands.
    CLBlastSide -> Side {
        LEFT = 141 => Side::Left,
        RIGHT = 142 => Side::Right,
    }
}
c_enum! {
    /// An element type.
    CLBlastPrecision -> Precision {
        HALF = 16 => Precision::Half,
        SINGLE = 32 => Precision::Single,
        DOUBLE = 64 => Precision::Double,
        COMPLEX_SINGLE = 3232 => Precision::ComplexSingle,
        COMPLEX_DOUBLE = 6464 => Precision::ComplexDouble,
    }
}

c_enum! {
    /// Whether a filter's taps are reversed.
    CLBlastKernelMode -> bool {
        CROSS_CORRELATION = 151 => false,
        CONVOLUTION = 152 => true,
    }
}
