//! Large batches of products that are each far smaller than a tile.

use crate::plan::places::{dense, long, strided};
use crate::plan::{Family, Form, Planned, Planner, Product, require};

static KERNEL: Family = Family::new(c"tiny_products", &["common/tiny_products.cl"]);

const ITEMS: usize = 256;
/// Beyond these, a tile's reuse of its inputs outweighs its idle part.
const MOST_ENTRIES: usize = 144;
const MOST_VOLUME: usize = 1728;
const MOST_DEPTH: usize = 32;
/// A smaller batch takes only as long as its launch, in any kernel.
const LEAST_COUNT: usize = 64;

pub fn plan(product: &Product, double_sums: bool, planner: &mut Planner) -> Planned {
    let ([m, n, k], count) = (product.sizes(), product.count());
    require(count >= LEAST_COUNT && product.form == Form::Plain && !product.plus_transpose)?;
    require(m * n <= MOST_ENTRIES && k <= MOST_DEPTH && m * n * k <= MOST_VOLUME)?;
    require(count.saturating_mul(m * n) < 1 << 31)?;
    let items = ITEMS.min(planner.device.max_group_items);
    let defines = [("ITEMS", items), ("DOUBLE_SUMS", double_sums.into()), ("BATCH_KIND", product.batch_kind())];
    let program = planner.program(&KERNEL, items, defines);
    let (head, [a, b]) = (product.head(planner)?, [product.a, product.b].map(strided));
    let groups = (count * m * n).div_ceil(items);
    planner.launch(&program, groups, product.c.buffer, &[&head, &[long(count)], &a, &b, &dense(product.c)])
}
