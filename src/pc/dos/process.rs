//! Starting and ending a program.

use std::ops::Range;
use std::path::Path;

use super::handles::Handles;
use crate::msg;
use crate::pc::cpu::Register::*;
use crate::pc::cpu::{Address, Flags, Registers};
use crate::pc::firmware::{Mouse, vector_address};
use crate::pc::{Disk, End, Executable, Fault, Machine};
use crate::text::Message;

const PSP_PARAGRAPHS: u16 = 0x10;
const ENVIRONMENT_PARAGRAPHS: u16 = 0x10;
const LONGEST_TAIL: usize = 126;
/// The vectors that the PSP saves, and DOS restores: termination, Ctrl-C and critical errors.
const SAVED_VECTORS: Address = vector_address(0x22);
/// The PSP of every program's parent, which is its own parent. DOSBox has its shell there.
const SHELL: u16 = 0x0118;
const RESIDENT: u8 = 3;

/// Where a program was loaded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loaded {
    /// The segment of its PSP.
    pub psp: u16,
    /// The linear addresses of its image, which starts right after the PSP.
    pub image: Range<usize>,
}

impl Loaded {
    /// The offset of an address in the image, if it lies there.
    pub fn image_offset(&self, at: Address) -> Option<u32> {
        self.image
            .contains(&at.linear())
            .then(|| (at.linear() - self.image.start) as u32)
    }
}

impl Machine {
    /// Makes a program ready to run, with `tail` as its arguments and `disk` as drive C. The screen,
    /// the vectors and resident programs stay as the last one left them.
    pub fn load(
        &mut self,
        program: &Executable,
        tail: &str,
        disk: Disk,
    ) -> Result<Loaded, Message> {
        let encode = |text: &str| self.code_page.encode_text(text);
        let tail = if tail.is_empty() {
            Vec::new()
        } else {
            encode(&format!(" {tail}"))
        };
        if tail.len() > LONGEST_TAIL {
            return Err(msg!("pc-tail-too-long", most = LONGEST_TAIL - 1));
        }
        let name = Path::new(&program.name)
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        let mut environment = [
            b"PATH=C:\\\0\0\x01\0C:\\",
            &encode(&name.to_uppercase())[..],
        ]
        .concat();
        environment.truncate(usize::from(ENVIRONMENT_PARAGRAPHS) * 16 - 1);
        environment.push(0);

        self.dos.arena.free_all_but_resident();
        let no_memory = || msg!("pc-no-memory", file = &program.name);
        let environment_at = self
            .dos
            .arena
            .allocate(ENVIRONMENT_PARAGRAPHS)
            .ok_or_else(no_memory)?;
        let (psp, paragraphs) = self.allocate_for(program).ok_or_else(no_memory)?;
        self.write(Address::new(environment_at, 0), &environment);
        self.write_psp(SHELL, SHELL + PSP_PARAGRAPHS, environment_at, &[]);
        self.write_psp(psp, psp + paragraphs, environment_at, &tail);
        self.write_image(program, psp + PSP_PARAGRAPHS);
        self.set_start_registers(program, psp, paragraphs);

        let start = Address::new(psp + PSP_PARAGRAPHS, 0).linear();
        self.dos.loaded = Loaded {
            psp,
            image: start..start + program.image.len(),
        };
        self.cpu
            .set_fence(program.code_end.map(|offset| start + offset));
        self.dos.is_com = program.header.is_none();
        self.dos.transfer_area = Address::new(psp, 0x80);
        self.dos.files = Handles::on(disk);
        self.dos.folders = Default::default();
        self.dos.console.reset();
        self.reset_services();
        self.end = None;
        Ok(self.dos.loaded.clone())
    }

    /// The segment and size of a block as large as the program would like.
    fn allocate_for(&mut self, program: &Executable) -> Option<(u16, u16)> {
        let own = PSP_PARAGRAPHS.checked_add(program.image.len().div_ceil(16).try_into().ok()?)?;
        let (least, most) = program
            .header
            .as_ref()
            .map_or((0x10, 0), |header| (header.least_extra, header.most_extra));
        let wanted = if most == 0 {
            u16::MAX
        } else {
            own.saturating_add(most)
        };
        let paragraphs = wanted
            .min(self.dos.arena.largest())
            .max(own.checked_add(least)?);
        Some((self.dos.arena.allocate(paragraphs)?, paragraphs))
    }

    fn write_psp(&mut self, psp: u16, end: u16, environment: u16, tail: &[u8]) {
        let mut bytes = [0; 0x100];
        let mut put = |at: usize, part: &[u8]| bytes[at..][..part.len()].copy_from_slice(part);
        put(0x00, &[0xCD, 0x20]);
        put(0x02, &end.to_le_bytes());
        put(0x0A, &self.read(SAVED_VECTORS, 12));
        put(0x16, &SHELL.to_le_bytes());
        put(0x18, &[0xFF; 20]);
        put(0x18, &[1, 1, 1, 0, 2]);
        put(0x2C, &environment.to_le_bytes());
        put(0x50, &[0xCD, 0x21, 0xCB]);
        let mut words = tail
            .split(u8::is_ascii_whitespace)
            .filter(|word| !word.is_empty());
        for control_block in [0x5D, 0x6D] {
            put(
                control_block,
                &super::paths::padded_name(words.next().unwrap_or_default()),
            );
        }
        put(0x80, &[&[tail.len() as u8], tail, b"\r"].concat());
        self.write(Address::new(psp, 0), &bytes);
    }

    fn write_image(&mut self, program: &Executable, start: u16) {
        for (segment, piece) in (start..).step_by(0x800).zip(program.image.chunks(0x8000)) {
            self.write(Address::new(segment, 0), piece);
        }
        for at in program.header.iter().flat_map(|header| &header.relocations) {
            let at = Address::new(at.segment.wrapping_add(start), at.offset);
            self.write_word(at, self.read_word(at).wrapping_add(start));
        }
    }

    fn set_start_registers(&mut self, program: &Executable, psp: u16, paragraphs: u16) {
        let (entry, stack) = match &program.header {
            Some(header) => [header.entry, header.stack]
                .map(|at| Address::new(at.segment.wrapping_add(psp + PSP_PARAGRAPHS), at.offset))
                .into(),
            None => {
                let stack =
                    Address::new(psp, paragraphs.min(0x1000).wrapping_mul(16).wrapping_sub(2));
                // A RET then leads to the INT 20h in the PSP.
                self.write_word(stack, 0);
                (Address::new(psp, 0x100), stack)
            }
        };
        let registers = self.cpu.registers_mut();
        *registers = Registers::default();
        registers.set_address(Cs, Ip, entry);
        registers.set_address(Ss, Sp, stack);
        registers.flags = Flags::from_bits(Flags::INTERRUPT);
        // Programs that forget to set a register get what MS-DOS happens to leave in it.
        for (register, value) in [
            (Ds, psp),
            (Es, psp),
            (Cx, 0x00FF),
            (Dx, psp),
            (Si, entry.offset),
            (Di, stack.offset),
            (Bp, 0x091C),
        ] {
            registers.set(register, value);
        }
    }

    fn finish(&mut self, kind: u8, code: u8) {
        self.write(
            SAVED_VECTORS,
            &self.read(Address::new(self.dos.loaded.psp, 0x0A), 12),
        );
        self.dos.last_exit = [kind, code];
        self.end = Some(End::Exited(code));
    }

    pub(in crate::pc) fn terminate(&mut self, code: u8) {
        self.mouse = Mouse::default();
        self.finish(0, code);
    }

    /// The program has run past its last instruction. Under DOS, a .com would go on through empty
    /// memory to the INT 20h in its PSP, and an .exe would crash.
    pub(in crate::pc) fn overrun(&mut self) {
        if self.dos.is_com {
            return self.terminate(0);
        }
        let at = self.registers().next_instruction().plus(u16::MAX);
        self.end = Some(End::Failed(Fault {
            message: msg!("pc-overrun"),
            at,
        }));
    }

    pub(in crate::pc) fn stay_resident(&mut self, code: u8, paragraphs: u16) {
        // A program that has freed its own block keeps nothing of it.
        self.dos
            .arena
            .resize(self.dos.loaded.psp, paragraphs.max(6))
            .ok();
        self.dos.arena.make_resident();
        self.finish(RESIDENT, code);
    }
}
