//! What the recorded cases leave out: the 80186, the trap flag, and code that changes.

use int10::pc::cpu::Register::{self, *};
use int10::pc::cpu::{Address, Cpu, Exit, Flags, Registers};

use crate::program::{hook, run};

#[test]
fn the_80186_instructions() {
    let cases = [
        (
            "mov ax,1 / mov bx,2 / pusha / xor ax,ax / xor bx,bx / popa",
            [1, 2],
        ),
        (
            "mov ax,sp / pusha / mov bp,sp / sub ax,[bp+6] / mov bx,sp / add sp,16",
            [0, 0xFFEE],
        ),
        ("push -2 / push 1234h / pop ax / pop bx", [0x1234, 0xFFFE]),
        (
            "mov cx,300 / imul ax,cx,-3 / imul cx,cx,1000 / sbb bx,bx",
            [900u16.wrapping_neg(), 0xFFFF],
        ),
        (
            "mov ax,8421h / mov bx,ax / rol ax,4 / sar bx,12",
            [0x4218, 0xFFF8],
        ),
        (
            "mov ax,1 / mov cl,33 / shl ax,cl / mov bx,1 / stc / rcl bx,17",
            [2, 1],
        ),
        (
            "mov bp,77 / enter 6,0 / mov ax,bp / sub ax,sp / leave / mov bx,bp",
            [6, 77],
        ),
        (
            "enter 0,1 / mov cx,bp / enter 4,2 / mov ax,[bp-2] / sub ax,cx / mov bx,bp / sub bx,sp",
            [0, 8],
        ),
        (
            "mov di,400h / mov dx,21h / mov cx,2 / rep insb / mov ax,ds:[400h] / mov bx,di",
            [0xF8F8, 0x402],
        ),
        (
            "mov word ptr ds:[400h],0FAFCh / mov si,400h / mov dx,21h / mov cx,2 / rep outsb / xor ax,ax / in al,21h / mov bx,si",
            [0xFA, 0x402],
        ),
        (
            "mov si,400h / mov word ptr [si],-5 / mov word ptr [si+2],5 / mov ax,-5 / bound ax,[si] / mov di,500h / movsw / mov bx,ds:[500h]",
            [0xFFFB, 0xFFFB],
        ),
    ];
    for (lines, expected) in cases {
        assert_eq!(run(lines).get([Ax, Bx]), expected, "{lines}");
    }
    assert!(
        run("mov si,400h / mov ax,1 / bound ax,[si]")
            .fault()
            .contains("BOUND")
    );
}

#[test]
fn an_invalid_instruction_is_named_unless_int_6_takes_it() {
    assert!(run("db 66h,40h").fault().contains("66 40"));
    assert_eq!(
        run(&format!("{} / db 0Fh / handler: mov si,6", hook(6))).get([Si]),
        [6]
    );
}

#[test]
fn the_trap_flag_interrupts_after_each_step_but_not_after_loading_ss() {
    let traps = |traced: &str| {
        let trace = "pushf / pushf / pop ax / or ah,1 / push ax / popf";
        run(&format!(
            "{} / xor si,si / {trace} / {traced} / popf / EXIT / handler: inc si / iret",
            hook(1)
        ))
        .get([Si])[0]
    };
    assert_eq!(traps("nop / nop"), 3);
    assert_eq!(traps("mov ax,ss / mov ss,ax / nop"), 3);
    assert_eq!(traps("mov cx,9 / mov di,400h / rep stosb"), 12);
    assert_eq!(traps("cmp ax,ax / je over / over:"), 3);
}

#[test]
fn code_that_changes_itself_runs_as_changed() {
    let cases = [
        // An immediate, the next instruction, an opcode, and a jump that a comparison leads to.
        (
            "mov cx,4 / again: mov word ptr p+1,cx / p: mov ax,0 / add bx,ax / loop again",
            10,
        ),
        ("mov byte ptr p,43h / p: nop", 1),
        ("mov cx,5 / p: inc bx / xor byte ptr p,8 / loop p", 1),
        (
            "mov cx,5 / again: cmp cx,cx / p: je over / inc bx / over: xor byte ptr p,1 / loop again",
            2,
        ),
        // A displacement, a jump's distance, and both fields of one instruction.
        (
            "mov cx,3 / again: mov byte ptr p+2,cl / p: lea bx,[bx+7] / loop again",
            6,
        ),
        (
            "mov cx,3 / again: mov byte ptr p+1,cl / p: jmp short $+2 / inc bx / inc bx / inc bx / loop again",
            3,
        ),
        (
            "mov cx,3 / again: mov byte ptr p+4,cl / mov byte ptr p+2,cl / p: mov byte ptr ds:[400h],0 / loop again / mov bx,ds:[402h]",
            0x0302,
        ),
        // An opcode that changes in one run of many.
        (
            "mov dx,5 / outer: mov cx,300 / p: add bx,1 / loop p / xor word ptr p,2800h / dec dx / jnz outer",
            300,
        ),
        // An operation and a register that are new at every run, for longer than code stays unmarked.
        (
            "xor bp,bp / mov cx,6000 / again: mov al,cl / and al,5 / add al,0C0h / mov byte ptr p+1,al / mov byte ptr p,8Bh
            mov ax,1 / p: mov ax,ax / cmp ax,cx / jne over / inc bx / over: loop again",
            1500,
        ),
        // Two routines take turns in one buffer.
        (
            "mov dx,5000 / again: lea si,one / test dl,1 / jz copy / lea si,two
            copy: mov di,4000h / mov cx,3 / rep movsw / mov ax,4000h / call ax / dec dx / jnz again / EXIT
            one: add bx,5 / inc bx / ret / two: dec bx / add bx,2 / ret",
            17_500,
        ),
        // One instruction becomes two, and then one again.
        (
            "mov cx,3 / p: mov bl,43h / xor byte ptr p,0B3h xor 43h / cmp cx,2 / jne over / mov ax,bx / over: loop p / mov bx,ax",
            0x45,
        ),
        (
            "mov di,offset p / mov cx,8 / mov al,43h / rep stosb / p: db 8 dup (90h)",
            8,
        ),
    ];
    for (lines, expected) in cases {
        assert_eq!(run(lines).get([Bx]), [expected], "{lines}");
    }
}

#[test]
fn the_same_code_runs_under_two_segments() {
    let lines = "mov word ptr other+2,cs / inc word ptr other+2 / mov word ptr other,offset where-16
        mov cx,3 / again: push cs / call where / add bx,ax / call other / sub bx,ax / loop again / EXIT
        other dd 0
        where: call inner / inner: pop ax / retf";
    assert_eq!(run(lines).get([Bx]), [48]);
}

fn random_cpu(random: &mut fastrand::Rng, code: &[u8]) -> Cpu {
    let mut cpu = Cpu::default();
    let page: Vec<u8> = (0..251).map(|_| random.u8(..)).collect();
    for segment in 0..16 {
        cpu.mirror(segment << 16, &page.repeat(262)[..1 << 16]);
    }
    for register in Register::GENERAL {
        cpu.registers_mut().set(
            register,
            random
                .u16(..)
                .wrapping_shr(random.u32(..12))
                .wrapping_mul(*random.choice(&[1, 0xFFFF]).unwrap()),
        );
    }
    cpu.registers_mut().flags = Flags::from_bits(random.u16(..) & !Flags::TRAP);
    cpu.write(Address::default(), code);
    cpu
}

/// Runs exactly `steps`, at most `slice` at a time, stepping over whatever is invalid.
fn advance(cpu: &mut Cpu, mut steps: u64, slice: u64) {
    while steps > 0 {
        let (done, exit) = cpu.run(steps.min(slice), false);
        steps -= done;
        if exit == Some(Exit::Invalid) {
            let next = cpu.registers().next_instruction().plus(1);
            cpu.registers_mut().set(Ip, next.offset);
        }
    }
}

#[track_caller]
fn assert_same(a: &Cpu, b: &Cpu, seed: u64) {
    let state = |cpu: &Cpu| {
        let registers = cpu.registers();
        (
            Register::GENERAL.map(|register| registers.get(register)),
            registers.next_instruction(),
            registers.flags.bits(),
        )
    };
    assert_eq!(state(a), state(b), "seed {seed}");
    assert!(a.memory() == b.memory(), "seed {seed}");
}

#[test]
fn random_code_runs_the_same_flat_out_as_in_single_steps_from_fresh_snapshots() {
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed);
        let code: Vec<u8> = (0..400).map(|_| random.u8(..)).collect();
        let mut flat_out = random_cpu(&mut random, &code);
        let mut stepped = flat_out.clone();
        advance(&mut flat_out, 4000, u64::MAX);
        for _ in 0..4 {
            stepped = stepped.clone();
            advance(&mut stepped, 1000, 1);
        }
        assert_same(&flat_out, &stepped, seed);
    }
}

#[test]
fn long_string_instructions_match_their_single_repetitions() {
    for seed in 0..100 {
        let mut random = fastrand::Rng::with_seed(seed);
        let opcode = *random
            .choice(&[0xA4, 0xA5, 0xA6, 0xA7, 0xAA, 0xAB, 0xAE, 0xAF])
            .unwrap();
        let code = [random.u8(0xF2..=0xF3), opcode, 0xEB, 0xFE];
        let mut flat_out = random_cpu(&mut random, &code);
        let registers = flat_out.registers_mut();
        let segment = *random.choice(&[0x2000, 0xFFF0]).unwrap();
        for (register, value) in [
            (Ds, segment),
            (Es, segment),
            (
                Di,
                registers
                    .get(Si)
                    .wrapping_add_signed(*random.choice(&[-251, -1, 1, 3, 251, 900]).unwrap()),
            ),
        ] {
            registers.set(register, value);
        }
        let mut stepped = flat_out.clone();
        advance(&mut flat_out, 600, u64::MAX);
        advance(&mut stepped, 600, 1);
        assert_same(&flat_out, &stepped, seed);
    }
}

/// A loop that keeps changing a few bytes of its own body, which is random but mostly harmless.
fn self_modifying_loop(random: &mut fastrand::Rng) -> Vec<u8> {
    const BYTES: &[u8] = b"\x00\x01\x02\x05\x29\x2E\x3C\x40\x43\x47\x49\x74\x75\x83\x8B\x90\xAA\xB0\xB8\xC0\xD8\xEB\xF3";
    let (writes, body) = (random.u8(1..4), random.u8(4..20));
    let mut code = Vec::new();
    for _ in 0..writes {
        let at = 5 * writes + random.u8(..body);
        let [a, b] = [(); 2].map(|()| *random.choice(BYTES).unwrap());
        code.extend(match random.u8(..4) {
            0 => [0x80, 0x36, at, 0, a ^ b], // xor byte ptr [at],a xor b
            1 => [0xC6, 0x06, at, 0, a],     // mov byte ptr [at],a
            2 => [0xFE, 0x06, at, 0, 0x90],  // inc byte ptr [at]
            _ => [0x89, 0x2E, at, 0, 0x45],  // mov [at],bp / inc bp
        });
    }
    code.extend((0..body).map(|_| random.choice(BYTES).unwrap()));
    code.extend([0x90; 5]);
    code.extend([0xEB, (code.len() as u8 + 2).wrapping_neg()]);
    code
}

#[test]
fn code_that_keeps_changing_runs_as_if_each_instruction_were_decoded_anew() {
    let (mut cached, mut uncached) = (Cpu::default(), Cpu::default());
    for seed in 0..30 {
        let mut random = fastrand::Rng::with_seed(seed);
        let code = self_modifying_loop(&mut random);
        for cpu in [&mut cached, &mut uncached] {
            *cpu.registers_mut() = Registers::default();
            cpu.registers_mut().set(Di, code.len() as u16 - 9);
            cpu.write(Address::default(), &code);
        }
        for _ in 0..5 {
            let steps = random.u64(1..100);
            cached.registers_mut().set(Ip, 0);
            advance(&mut cached, steps, u64::MAX);
            uncached.registers_mut().set(Ip, 0);
            for _ in 0..steps {
                // A write to an instruction that wraps around its segment empties the cache.
                let registers = uncached.registers().clone();
                let wrapping = Address::new(0x8000, 0xFFFF);
                uncached.registers_mut().set_address(Cs, Ip, wrapping);
                uncached.write(wrapping, &[0xB0]);
                uncached.run(1, false);
                uncached.write(wrapping, &[0]);
                *uncached.registers_mut() = registers;
                advance(&mut uncached, 1, 1);
            }
        }
        assert_same(&cached, &uncached, seed);
    }
}

#[test]
fn any_instruction_in_overwritten_code_may_overwrite_those_after_it() {
    let (mut flat_out, mut stepped) = (Cpu::default(), Cpu::default());
    let start = Address::new(0, 0x4000);
    for opcode in 0..=255 {
        for operation in 0..8 {
            // After `mov ax,ax`, and before many `inc ax`. Its operand is [si], or an address nearby.
            let mut code = [0x40; 80];
            code[..4].copy_from_slice(&[0x8B, 0xC0, opcode, operation << 3 | 4]);
            for (cpu, slice) in [(&mut flat_out, u64::MAX), (&mut stepped, 1)] {
                for _ in 0..2 {
                    cpu.write(start, &code);
                    let registers = cpu.registers_mut();
                    *registers = Registers::default();
                    for register in Register::GENERAL {
                        registers.set(register, 0x400B);
                    }
                    registers.set_address(Cs, Ip, start);
                    advance(cpu, 14, slice);
                }
            }
            assert_same(&flat_out, &stepped, opcode.into());
        }
    }
}

#[test]
fn more_code_than_the_cache_holds_runs_right() {
    let lines = "mov di,200h / mov cx,63000 / mov al,43h / rep stosb / mov byte ptr [di],0C3h
        mov ax,200h / call ax / mov byte ptr ds:[2000h],90h / call ax";
    assert_eq!(run(lines).get([Bx]), [125_999_u32 as u16]);
}

#[test]
fn the_trap_flag_steps_over_a_halt() {
    let lines = "mov ax,2501h / lea dx,trap / int 21h / xor si,si / push 300h / popf
        hlt / nop / push 200h / popf / EXIT / trap: inc si / iret";
    assert_eq!(run(lines).get([int10::pc::cpu::Register::Si]), [4]);
}
