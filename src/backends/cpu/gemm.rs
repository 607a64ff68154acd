//! GEMM as blocks of `C`, cut so that the cores finish together.

use super::GEMM;
use crate::backends::portable::Portable;
use crate::plan::places::{dense, long, strided};
use crate::plan::{Argument, Family, Form, Kernels, Planned, Planner, Primitive, Product, Unsupported};
use crate::types::Precision;

static KERNEL: Family = Family::new(c"cpu_gemm", &["cpu/gemm.cl"]);

/// Wider blocks would save no more packing, and would share the work less evenly.
const MOST_BLOCK_COLS: usize = 1536;
/// Packing an element costs about as much as this many vector multiplications.
const PACKING_COST: usize = 2;

pub fn plan(product: &Product, planner: &mut Planner) -> Planned {
    // B's orientation is compiled in, and the transposed product passes A for it.
    if product.plus_transpose && product.a.layout != product.b.layout {
        return Portable.plan(Primitive::Product(product), planner);
    }
    let values = planner.values(&GEMM)?;
    let [lanes, vectors, columns, most_rows, packed_cols] =
        values.get(["LANES", "VECTORS", "COLUMNS", "BLOCK_ROWS", "PACKED_COLS"]);
    let most_cols = if planner.precision == Precision::Half { packed_cols } else { MOST_BLOCK_COLS };
    let [m, n, _] = product.sizes();
    // Over a triangle the blocks differ in work, so each core takes several.
    let cores = planner.device.compute_units * if product.form == Form::Plain { 1 } else { 4 };

    let time = |&(rows, cols): &(usize, usize)| {
        product.tiles(rows, cols).div_ceil(cores) * (rows * cols / lanes + PACKING_COST * (rows + cols))
    };
    let widths = || even_pieces(n, most_cols, columns, cores);
    let blocks =
        even_pieces(m, most_rows, lanes * vectors, cores).flat_map(|rows| widths().map(move |cols| (rows, cols)));
    let (rows, cols) = blocks.min_by_key(time).ok_or(Unsupported)?;

    let defines = values.pairs().chain([("B_ALONG_K", product.b.is_row_major().into())]).chain(product.defines());
    let block = [long(rows), long(cols)];
    let arguments: [&[Argument]; 5] =
        [&product.head(planner)?, &strided(product.a), &strided(product.b), &dense(product.c), &block];
    planner.launch(&planner.program(&KERNEL, 1, defines), product.tiles(rows, cols), product.c.buffer, &arguments)
}

/// The sizes, in whole `unit`s and at most `most`, that cut `total` into a few equal pieces.
fn even_pieces(total: usize, most: usize, unit: usize, cores: usize) -> impl Iterator<Item = usize> {
    let (units, most_units) = (total.div_ceil(unit), most / unit);
    let fewest = units.div_ceil(most_units);
    (fewest..=units.min(fewest + cores)).map(move |pieces| units.div_ceil(pieces) * unit)
}
