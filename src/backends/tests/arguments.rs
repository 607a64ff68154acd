//! Every launch passes what its kernel declares. Memory safety rests on that, and no compiler checks it.

use std::collections::{BTreeSet, HashMap};
use std::io::Write;
use std::process::{Command, Stdio};

use super::*;
use crate::plan::samples::each_sample;
use crate::plan::*;
use crate::types::{Axis, Batch, Convolution, MemberList, VectorView};

/// The fields of a kernel's first argument, as `long` or `scalar`, and the kinds of its buffers.
#[derive(Debug, PartialEq)]
struct Signature {
    values: Vec<&'static str>,
    buffers: Vec<Buffer>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Buffer {
    Members,
    Counters,
    Data,
}

fn preprocessed(program: &Program) -> String {
    let mut command = Command::new("cc");
    command.args(["-E", "-P", "-w", "-xc", "-"]).args(program.options().split(' '));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("a C compiler is installed");
    let (mut input, source) = (child.stdin.take().unwrap(), program.source());
    let writer = std::thread::spawn(move || input.write_all(source.as_bytes()).unwrap());
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    assert!(output.status.success(), "{:?} {}", program.family.entry, program.options());
    String::from_utf8(output.stdout).unwrap()
}

/// The plain values that a type is made of, in order.
fn flattened(source: &str, name: &str) -> Vec<&'static str> {
    if let Some(plain) = ["long", "scalar"].into_iter().find(|&plain| plain == name) {
        return vec![plain];
    }
    let end = source.find(&format!("}} {name};")).unwrap_or_else(|| panic!("{name} is no struct of longs and scalars"));
    let fields = source[..end].rsplit_once('{').unwrap().1.split(';').filter(|field| !field.trim().is_empty());
    let each =
        |field: &str| flattened(source, field.split_whitespace().next().unwrap()).repeat(field.split(',').count());
    fields.flat_map(each).collect()
}

fn declared(program: &Program) -> Signature {
    let source = preprocessed(program);
    let after_name = source.split_once(&format!("void {}(", program.family.entry.to_str().unwrap())).unwrap().1;
    let mut parameters = after_name.split_once(')').unwrap().0.split(',');
    let values = flattened(&source, parameters.next().unwrap().split_whitespace().next().unwrap());
    let kind = |parameter: &str| match parameter {
        _ if !parameter.contains("__global") => panic!("{parameter} is not a buffer"),
        _ if parameter.contains("Member*") => Buffer::Members,
        _ if parameter.contains("uint* counter") => Buffer::Counters,
        _ => Buffer::Data,
    };
    Signature { values, buffers: parameters.map(kind).collect() }
}

/// An unused buffer fits any parameter.
fn passed(launch: &Launch, declared: &Signature) -> Signature {
    let value = |argument: &Argument| if matches!(argument, Argument::Long(_)) { "long" } else { "scalar" };
    let buffer = |(index, argument): (usize, &Argument)| match argument {
        Argument::Table(_) => Buffer::Members,
        Argument::Counters => Buffer::Counters,
        Argument::Unused => declared.buffers.get(index).copied().unwrap_or(Buffer::Data),
        _ => Buffer::Data,
    };
    let values = launch.arguments.unpacked.iter().map(value).collect();
    Signature { values, buffers: launch.arguments.buffers.iter().enumerate().map(buffer).collect() }
}

struct ThreeMembers;

impl MemberList for ThreeMembers {
    fn count(&self) -> usize {
        3
    }

    fn offset(&self, member: usize, _: usize) -> usize {
        member
    }

    fn scalars(&self, _: usize) -> Option<[Scalar; 2]> {
        None
    }
}

/// The samples of every common routine, and the problems that reach the remaining kernels and variants.
fn each_problem(precision: Precision, visit: &mut dyn FnMut(&dyn Problem)) {
    for size in [8, 64, 2048] {
        each_sample(precision, size, visit);
    }
    let (one, x, c) = (Scalar::ONE, VectorView::adjacent(Mem::NONE, 0, 100), view(Layout::ColumnMajor, 100, 100));
    let batches = [Batch::Listed(&ThreeMembers), Batch::Strided { count: 5000, strides: &[1; 3] }];
    for sizes in [[4; 3], [300; 3], [64, 64, 65_536], [4096, 8, 4096], [4096, 1, 4096], [1201, 1203, 603], [4096; 3]] {
        visit(&product(sizes, Layout::RowMajor));
        batches.iter().for_each(|&batch| visit(&product(sizes, Layout::ColumnMajor).batched(batch)));
    }
    visit(&product_along_k([1024, 8, 4096]));
    for (unknowns, sides) in [(2000, 2), (256, 8192)] {
        let system = system(unknowns, Side::Left, Triangle::Upper, Diagonal::Unit);
        if precision != Precision::Half {
            visit(&System { x: view(Layout::ColumnMajor, unknowns, sides), ..system });
        }
    }
    visit(&Map::new(MapOperation::Axpy, one, &[x, x]).batched(batches[0]));
    visit(&Map::new(MapOperation::Had, one, &[x, x, x]));
    visit(&Reduce { reduction: Reduction::Sum, x: VectorView { len: 1 << 24, ..x }, y: x, result: x, index_base: 0 });
    visit(&Rotation::Givens([x; 4]));
    visit(&Rotation::Modified([x; 5]));
    visit(&Scaling { factor: one, c });
    visit(&RankK {
        alpha: one,
        a: c,
        b: Some(c),
        beta: one,
        c: c.with_structure(Structure::Symmetric(Triangle::Upper)),
    });

    each_factorisation(precision, visit);

    let shape = Convolution { channels: 3, y: Axis::new(10, 3), x: Axis::new(10, 3), flip: false };
    let [images, filters, results] = [(1, shape.image_elements()), (2, shape.filter_elements()), (2, shape.patches())]
        .map(|shape| View::tight(Mem::NONE, 0, Layout::RowMajor, shape));
    visit(&Convolve { shape, images, filters, results });
    visit(&Primitive::DirectConvolution(&Convolve { shape, images, filters, results }));
    visit(&Fold { shape, columns: c, image: images });
}

#[test]
fn every_launch_matches_its_kernels_struct_and_buffers() {
    let (mut signatures, mut files) = (HashMap::new(), BTreeSet::new());
    for device in [Device::plain_gpu(), Device::cpu(32, 1 << 20), Device::nvidia(90)] {
        for precision in [Precision::Half, Precision::ComplexDouble] {
            each_problem(precision, &mut |problem| {
                for launch @ Launch { program, .. } in plan(problem, &device, precision, false).launches() {
                    let key = (program.family.files, program.options());
                    let declared = signatures.entry(key).or_insert_with(|| declared(program));
                    assert_eq!(&passed(launch, declared), declared, "{:?} {}", program.family.entry, program.options());
                    files.extend(program.family.files.last().copied());
                }
            });
        }
    }
    let kernels = KERNEL_FILES.iter().filter(|(_, text)| text.contains("__kernel")).map(|&(path, _)| path);
    assert_eq!(files, kernels.collect(), "every kernel needs a problem that reaches it");
}
