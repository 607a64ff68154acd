//! Keeping files private with Windows's access lists.

use std::ffi::c_void;
use std::os::windows::ffi::OsStrExt;
use std::path::Path;
use std::ptr::null_mut;
use std::{fs, io};

use windows_sys::Win32::Foundation::{GENERIC_ALL, GENERIC_WRITE, HANDLE, LocalFree};
use windows_sys::Win32::Security::Authorization::{
    ConvertSidToStringSidW, ConvertStringSecurityDescriptorToSecurityDescriptorW, GetNamedSecurityInfoW,
    SDDL_REVISION_1, SE_FILE_OBJECT,
};
use windows_sys::Win32::Security::{
    ACCESS_ALLOWED_ACE, DACL_SECURITY_INFORMATION, EqualSid, GetAce, GetTokenInformation, INHERIT_ONLY_ACE,
    IsWellKnownSid, OWNER_SECURITY_INFORMATION, PSID, SECURITY_ATTRIBUTES, TOKEN_USER, TokenUser,
    WinBuiltinAdministratorsSid, WinCreatorOwnerRightsSid, WinLocalSystemSid,
};
use windows_sys::Win32::Storage::FileSystem::{
    CreateDirectoryW, DELETE, FILE_APPEND_DATA, FILE_DELETE_CHILD, FILE_WRITE_DATA, WRITE_DAC, WRITE_OWNER,
};

/// What `GetCurrentProcessToken` gives. It is an inline function, which no DLL exports.
const OWN_TOKEN: HANDLE = -4isize as HANDLE;
const ACCESS_DENIED_ACE_TYPE: u8 = 1;
const ACCESS_ALLOWED_ACE_TYPE: u8 = 0;
/// Each right that lets its holder change what a file or folder holds.
const WRITING: u32 = GENERIC_ALL
    | GENERIC_WRITE
    | FILE_WRITE_DATA
    | FILE_APPEND_DATA
    | FILE_DELETE_CHILD
    | DELETE
    | WRITE_DAC
    | WRITE_OWNER;

/// Memory that a Windows function allocated for its caller.
struct Local(*mut c_void);

impl Drop for Local {
    fn drop(&mut self) {
        // SAFETY: the pointer is null or came from `LocalAlloc`, and nothing else frees it.
        unsafe { LocalFree(self.0) };
    }
}

/// A `TOKEN_USER` and the security identifier that it points to, which takes at most 68 bytes.
struct User(Box<[usize; 32]>);

impl User {
    fn current() -> io::Result<Self> {
        let (mut buffer, mut length) = (Box::new([0; 32]), 0);
        let bytes = size_of_val(&*buffer) as u32;
        // SAFETY: the buffer has that many bytes.
        checked(unsafe { GetTokenInformation(OWN_TOKEN, TokenUser, buffer.as_mut_ptr().cast(), bytes, &mut length) })?;
        Ok(Self(buffer))
    }

    fn id(&self) -> PSID {
        // SAFETY: `current` put a `TOKEN_USER` at the start of the buffer, which is aligned for it.
        unsafe { (*self.0.as_ptr().cast::<TOKEN_USER>()).User.Sid }
    }

    /// The system and its administrators can read and change anything anyway.
    ///
    /// # Safety
    /// `other` points to a security identifier.
    unsafe fn trusts(&self, other: PSID) -> bool {
        let trusted = [WinLocalSystemSid, WinBuiltinAdministratorsSid, WinCreatorOwnerRightsSid];
        // SAFETY: by this function's contract.
        unsafe { EqualSid(self.id(), other) != 0 || trusted.into_iter().any(|kind| IsWellKnownSid(other, kind) != 0) }
    }
}

/// Whether the user owns a file or folder, and nobody else can write to it.
pub fn is_private(path: &Path) -> io::Result<bool> {
    let (user, name) = (User::current()?, wide(&path.canonicalize()?));
    let (mut owner, mut list, mut descriptor) = (null_mut(), null_mut(), Local(null_mut()));
    let parts = OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION;
    // SAFETY: the name ends in a NUL, and the other pointers are null or writable.
    let status = unsafe {
        let (no_group, no_audit) = (null_mut(), null_mut());
        let name = name.as_ptr();
        GetNamedSecurityInfoW(name, SE_FILE_OBJECT, parts, &mut owner, no_group, &mut list, no_audit, &mut descriptor.0)
    };
    if status != 0 {
        return Err(io::Error::from_raw_os_error(status as i32));
    }
    // SAFETY: the owner, the list and its entries lie in `descriptor`. Every entry starts with a header, and
    // the rest is read only where that names the type.
    unsafe {
        let is_harmless = |index: u16| {
            let mut entry = null_mut();
            if GetAce(list, index.into(), &mut entry) == 0 {
                return false;
            }
            let entry = entry.cast::<ACCESS_ALLOWED_ACE>();
            match (*entry).Header {
                header if u32::from(header.AceFlags) & INHERIT_ONLY_ACE != 0 => true,
                header if header.AceType != ACCESS_ALLOWED_ACE_TYPE => header.AceType == ACCESS_DENIED_ACE_TYPE,
                _ => (*entry).Mask & WRITING == 0 || user.trusts((&raw mut (*entry).SidStart).cast()),
            }
        };
        // With no list at all, everybody may do anything.
        Ok(!owner.is_null() && !list.is_null() && user.trusts(owner) && (0..(*list).AceCount).all(is_harmless))
    }
}

/// Makes a folder that only the user can enter, with its parents, unless it exists.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    if path.is_dir() {
        return Ok(());
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let (user, mut id, mut descriptor) = (User::current()?, Local(null_mut()), Local(null_mut()));
    // SAFETY: the identifier is alive, and the text that comes back ends in a NUL.
    let id = unsafe {
        checked(ConvertSidToStringSidW(user.id(), (&raw mut id.0).cast()))?;
        String::from_utf16_lossy(std::slice::from_raw_parts(id.0.cast(), libc::wcslen(id.0.cast())))
    };
    // Nothing is inherited from the parent. The user and the system get every right, here and on the contents.
    let rights = wide(format!("D:P(A;OICI;FA;;;{id})(A;OICI;FA;;;SY)").as_ref());
    // SAFETY: both texts end in a NUL, and `descriptor` outlives the attributes that point to it.
    let made = unsafe {
        let parse = ConvertStringSecurityDescriptorToSecurityDescriptorW;
        checked(parse(rights.as_ptr(), SDDL_REVISION_1, &mut descriptor.0, null_mut()))?;
        let length = size_of::<SECURITY_ATTRIBUTES>() as u32;
        let attributes = SECURITY_ATTRIBUTES { nLength: length, lpSecurityDescriptor: descriptor.0, bInheritHandle: 0 };
        checked(CreateDirectoryW(wide(&path).as_ptr(), &attributes))
    };
    // Another process may have been quicker.
    made.or_else(|error| if path.is_dir() { Ok(()) } else { Err(error) })
}

fn wide(text: &Path) -> Vec<u16> {
    text.as_os_str().encode_wide().chain([0]).collect()
}

fn checked(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
