use super::{Form, Product};
use crate::kernels::Target;
use crate::kernels::arguments::{dense, long, strided};
use crate::params::Tunable;
use crate::runtime::{Argument, Family, Plan};
use crate::types::Precision;

static GEMM: Family = family!(c"cpu_gemm":
    "common/strided.cl", "common/lanes.cl", "common/member.cl", "common/product.cl",
    "cpu/transpose.cl", "cpu/strip.cl", "cpu/gemm.cl",
);

/// Wider blocks would save no more packing, and would share the work less evenly.
const MOST_BLOCK_COLS: usize = 1536;
/// Packing an element costs about as much as this many vector multiplications.
const PACKING_COST: usize = 2;

pub fn plan(product: &Product, target: &Target, plan: &mut Plan) -> Option<()> {
    // B's orientation is compiled in, and a mirrored product passes A for it too.
    if product.mirrored && product.a.layout != product.b.layout {
        return None;
    }
    let set = target.tuning.get(Tunable::CpuGemm)?;
    let [lanes, vectors, columns, most_rows, packed_cols] =
        set.get(["LANES", "VECTORS", "COLUMNS", "BLOCK_ROWS", "PACKED_COLS"]);
    let most_cols = if target.precision == Precision::Half { packed_cols } else { MOST_BLOCK_COLS };
    let [m, n, _] = product.sizes();
    // Over a triangle the blocks differ in work, so each core takes several.
    let is_uneven = matches!(product.form, Form::TriangleOfC | Form::ZerosInA | Form::ZerosInB);
    let cores = target.device.compute_units * if is_uneven { 4 } else { 1 };

    let time = |&(rows, cols): &(usize, usize)| {
        product.tiles(rows, cols).div_ceil(cores) * (rows * cols / lanes + PACKING_COST * (rows + cols))
    };
    let widths = || even_pieces(n, most_cols, columns, cores);
    let blocks =
        even_pieces(m, most_rows, lanes * vectors, cores).flat_map(|rows| widths().map(move |cols| (rows, cols)));
    let (rows, cols) = blocks.min_by_key(time)?;

    let defines = set.pairs().chain([("B_ALONG_K", product.b.is_row_major().into())]).chain(product.defines());
    let block = [long(rows), long(cols)];
    let arguments: [&[Argument]; 5] =
        [&product.head(target, plan), &strided(product.a), &strided(product.b), &dense(product.c), &block];
    plan.launch(target.program(&GEMM, 1, defines), product.tiles(rows, cols), &arguments);
    Some(())
}

/// The sizes, in whole `unit`s and at most `most`, that cut `total` into a few equal pieces.
fn even_pieces(total: usize, most: usize, unit: usize, cores: usize) -> impl Iterator<Item = usize> {
    let (units, most_units) = (total.div_ceil(unit), most / unit);
    let fewest = units.div_ceil(most_units);
    (fewest..=units.min(fewest + cores)).map(move |pieces| units.div_ceil(pieces) * unit)
}
