//! The console on Windows, where a program is linked either to have one or not.
//!
//! The zip holds it both ways: `int10.com` for shells, which try that extension first and wait
//! only for console programs, and `int10.exe` for a double click. `cargo install` gives only the
//! first kind.

use std::io::{self, IsTerminal};
use std::ptr::null_mut;

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, FreeConsole, GetConsoleProcessList, GetStdHandle,
    STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::w;

const STREAMS: [u32; 3] = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];

/// Lets a program that has no console print in that of the shell that started it, if one did.
pub fn join() {
    // SAFETY: the handles are only passed from one call to the next, which checks them.
    unsafe {
        let given = STREAMS.map(|stream| (stream, GetStdHandle(stream)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching can undo a redirection.
        for (stream, handle) in given {
            if matches!(GetFileType(handle), FILE_TYPE_DISK | FILE_TYPE_PIPE) {
                SetStdHandle(stream, handle);
            }
        }
    }
}

/// Closes a console that was opened for this program alone, as by a double click.
pub fn close_if_stray() {
    let on_console = [
        io::stdin().is_terminal(),
        io::stdout().is_terminal(),
        io::stderr().is_terminal(),
    ];
    // SAFETY: the list has room for the one id asked for, and no stream keeps a closed handle.
    unsafe {
        if on_console == [true; 3] && GetConsoleProcessList(&mut 0, 1) == 1 {
            FreeConsole();
            for stream in STREAMS {
                SetStdHandle(stream, null_mut());
            }
        }
    }
}

/// Shows a failure in a box if there is no standard error to show it.
pub fn alert(text: &str) {
    let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
    // SAFETY: both strings end in a zero and outlive the call.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(null_mut(), text.as_ptr(), w!("int10"), MB_ICONERROR);
        }
    }
}
