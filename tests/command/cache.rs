use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Stdio;

use super::{Home, Run};

const ON: [(&str, &str); 2] = [("FERROBLAS_CACHE_DIR", "cache"), ("FERROBLAS_LOG", "calls")];
const CALL: &str = "bench saxpy --sizes 9 --first-call";

pub fn entries(home: &Home) -> Vec<PathBuf> {
    fs::read_dir(home.0.join("cache/programs")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// How many programs a run that succeeds has had to compile.
fn compiles(run: Run) -> usize {
    run.prints("saxpy").errors.matches("compiled").count()
}

#[test]
fn a_second_process_compiles_nothing_until_something_changes() {
    let home = Home::new();
    let mut command = home.command(CALL, &ON[1..]);
    assert_eq!(
        [(); 2].map(|()| compiles(Run::of(command.env_remove("FERROBLAS_CACHE_DIR").output().unwrap()))),
        [1, 0]
    );
    let folder = home.0.join(".cache/ferroblas/programs");
    let mode = |path: PathBuf| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode(folder.read_dir().unwrap().next().unwrap().unwrap().path()), mode(folder)], [0o600, 0o700]);
    assert_eq!(compiles(Run::of(command.env("CLBLAST_BUILD_OPTIONS", "-DOTHER").output().unwrap())), 1);
    assert_eq!(compiles(home.run_with(CALL, &ON[1..])), 1);
}

#[test]
fn a_corrupt_or_foreign_entry_or_no_room_costs_only_a_compile() {
    let home = Home::new();
    assert_eq!(compiles(home.run_with(CALL, &ON)), 1);
    let entry = entries(&home).remove(0);
    let damages: [fn(&mut Vec<u8>); 3] =
        [|bytes| bytes.truncate(bytes.len() / 2), |bytes| *bytes.last_mut().unwrap() ^= 1, Vec::clear];
    for damage in damages {
        let mut bytes = fs::read(&entry).unwrap();
        damage(&mut bytes);
        fs::write(&entry, bytes).unwrap();
        assert_eq!([(); 2].map(|()| compiles(home.run_with(CALL, &ON))), [1, 0]);
    }
    fs::set_permissions(entry.parent().unwrap(), Permissions::from_mode(0o777)).unwrap();
    assert_eq!(compiles(home.run_with(CALL, &ON)), 1);
    home.write("file", "");
    assert_eq!(compiles(home.run_with(CALL, &[("FERROBLAS_CACHE_DIR", "file/cache"), ON[1]])), 1);
}

#[test]
fn processes_share_it_and_it_stays_within_its_limit() {
    let home = Home::new();
    home.run_with("bench sscal --sizes 9 --first-call", &ON).prints("sscal");
    let old = home.0.join(format!("cache/programs/{:032x}.bin", 7));
    fs::write(&old, vec![0; 1 << 20]).unwrap();
    fs::File::open(&old).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    let start = || home.command(CALL, &[ON[0], ("FERROBLAS_CACHE_MIB", "1")]).stdout(Stdio::null()).spawn().unwrap();
    assert!([(); 4].map(|()| start()).into_iter().all(|mut process| process.wait().unwrap().success()));
    assert!(!old.exists() && entries(&home).len() == 2);
    assert_eq!(compiles(home.run_with(CALL, &ON)), 0);
}

#[test]
fn the_command_fills_shows_and_clears_it() {
    let home = Home::new();
    home.run_with("cache", &ON).prints("cache/programs: 0 programs, 0.0 of 256 MiB");
    let filled = home.run_with("cache fill --precision s", &ON).prints(" programs").errors.matches("compiled").count();
    home.run_with("cache show", &ON).prints(&format!(": {filled} programs"));
    assert_eq!(
        compiles(
            home.run_with(
                "bench saxpy sgemm strsm --sizes 64 --side left --uplo lower --diag nonunit --first-call",
                &ON
            )
        ),
        0
    );
    let shaped = "bench sgemm --sizes 300x1x70,5x90x3000 --transa n,t --transb t --offset 1 --first-call";
    assert!(!home.run_with(shaped, &ON).prints("sgemm").errors.contains("compiled"));
    // A folder in its place keeps one program from being stored, as a full disk would.
    let blocked = entries(&home).remove(0);
    fs::remove_file(&blocked).and_then(|()| fs::create_dir(&blocked)).unwrap();
    let cause =
        format!("1 of {filled} programs could not be kept: cache/programs/{}", blocked.file_name().unwrap().display());
    home.run_with("cache fill --precision s", &ON).fails_with(&cause);
    home.write("cache/programs/notes.bin", "not ours");
    home.run_with("cache clear", &ON).prints(": 0 programs");
    assert_eq!(home.read("cache/programs/notes.bin"), "not ours");
    home.run("cache clear").fails_with("there is no cache");
}
