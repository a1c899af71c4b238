//! The words that the assembler knows.

use std::sync::LazyLock;

use super::Map;
use super::value::Type;

/// A family of instructions that are encoded alike. The number is the opcode, or its extension.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Op {
    Plain(u8),
    Prefix(u8),
    Arithmetic(u8),
    Unary(u8),
    Step(u8),
    Shift(u8),
    Adjust(u8),
    String(u8),
    LoadPointer(u8),
    Branch(u8),
    Loop(u8),
    Return(u8),
    Ret,
    Mov,
    Test,
    Xchg,
    Imul,
    Push,
    Pop,
    Lea,
    In,
    Out,
    Int,
    Enter,
    Xlat,
    Jmp,
    Call,
    /// An instruction of this other chip.
    Missing(&'static str),
}

/// Makes the [`Op`] for a number.
type Family = fn(u8) -> Op;

/// Runs of mnemonics whose numbers count up from the first. `/` joins synonyms; `-` is a gap.
const RUNS: &[(Family, u8, &str)] = &[
    (Op::Arithmetic, 0, "add or adc sbb and sub xor cmp"),
    (Op::Unary, 2, "not neg mul - div idiv"),
    (Op::Step, 0, "inc dec"),
    (Op::Shift, 0, "rol ror rcl rcr shl/sal shr - sar"),
    (Op::Adjust, 0xD4, "aam aad"),
    (
        Op::Branch,
        0x70,
        "jo jno jb/jc/jnae jae/jnb/jnc je/jz jne/jnz jbe/jna ja/jnbe",
    ),
    (
        Op::Branch,
        0x78,
        "js jns jp/jpe jnp/jpo jl/jnge jge/jnl jle/jng jg/jnle",
    ),
    (Op::Loop, 0xE0, "loopne/loopnz loope/loopz loop jcxz"),
    (Op::Prefix, 0xF0, "lock - repne/repnz rep/repe/repz"),
    (Op::String, 0x6C, "ins - outs"),
    (Op::String, 0xA4, "movs - cmps - - - stos - lods - scas"),
    (Op::LoadPointer, 0x62, "bound"),
    (Op::LoadPointer, 0xC4, "les lds"),
    (Op::Return, 0xC3, "retn - - - - - - - retf"),
    (Op::Plain, 0x27, "daa - - - - - - - das"),
    (Op::Plain, 0x37, "aaa - - - - - - - aas"),
    (Op::Plain, 0x60, "pusha popa"),
    (Op::Plain, 0x6C, "insb insw outsb outsw"),
    (Op::Plain, 0x90, "nop"),
    (Op::Plain, 0x98, "cbw cwd - wait/fwait pushf popf sahf lahf"),
    (
        Op::Plain,
        0xA4,
        "movsb movsw cmpsb cmpsw - - stosb stosw lodsb lodsw scasb scasw",
    ),
    (Op::Plain, 0xC9, "leave - - int3 - into iret"),
    (Op::Plain, 0xD7, "xlatb"),
    (Op::Plain, 0xF4, "hlt cmc - - clc stc cli sti cld std"),
];

const SINGLES: &[(Op, &str)] = &[
    (Op::Ret, "ret"),
    (Op::Mov, "mov"),
    (Op::Test, "test"),
    (Op::Xchg, "xchg"),
    (Op::Imul, "imul"),
    (Op::Push, "push"),
    (Op::Pop, "pop"),
    (Op::Lea, "lea"),
    (Op::In, "in"),
    (Op::Out, "out"),
    (Op::Int, "int"),
    (Op::Enter, "enter"),
    (Op::Xlat, "xlat"),
    (Op::Jmp, "jmp"),
    (Op::Call, "call"),
    (
        Op::Missing("80286"),
        "arpl clts lar lgdt lidt lldt lmsw lsl ltr sgdt sidt sldt smsw str verr verw",
    ),
    (
        Op::Missing("80386"),
        "bsf bsr bt btc btr bts cdq cwde cmpsd insd iretd jecxz lfs lgs lodsd loopd lss movsd movsx \
         movzx outsd popad popfd pushad pushfd scasd shld shrd stosd",
    ),
    (
        Op::Missing("80486"),
        "bswap cmpxchg invd invlpg wbinvd xadd",
    ),
    (Op::Missing("Pentium"), "cmpxchg8b cpuid rdmsr rdtsc wrmsr"),
    (
        Op::Missing("x87"),
        "esc f2xm1 fabs fadd faddp fbld fbstp fchs fclex fcom fcomp fcompp fcos fdecstp fdiv fdivp \
         fdivr fdivrp ffree fiadd ficom ficomp fidiv fidivr fild fimul fincstp finit fist fistp \
         fisub fisubr fld fld1 fldcw fldenv fldl2e fldl2t fldlg2 fldln2 fldpi fldz fmul fmulp fnclex \
         fninit fnop fnstcw fnstsw fpatan fprem fptan frndint frstor fsave fscale fsin fsincos fsqrt \
         fst fstcw fstenv fstp fstsw fsub fsubp fsubr fsubrp ftst fucom fxam fxch fxtract fyl2x fyl2xp1",
    ),
];

static MNEMONICS: LazyLock<Map<String, Op>> = LazyLock::new(|| {
    let mut table = Map::default();
    for &(family, first, run) in RUNS {
        for (step, synonyms) in run.split(' ').enumerate().filter(|&(_, name)| name != "-") {
            let op = family(first + step as u8);
            for name in synonyms.split('/') {
                table.insert(name.to_owned(), op);
                if let Op::Branch(_) = op {
                    table.insert(name.replacen('j', "set", 1), Op::Missing("80386"));
                    table.insert(name.replacen('j', "cmov", 1), Op::Missing("Pentium Pro"));
                }
            }
        }
    }
    for &(op, names) in SINGLES {
        table.extend(names.split(' ').map(|name| (name.to_owned(), op)));
    }
    table
});

const DIRECTIVES: &str = "db dw dd df dq dt dup equ textequ label org even align segment ends \
    assume group end proc endp uses local proto invoke macro endm exitm purge rept repeat while \
    irp irpc for forc struc struct union typedef include includelib public extrn extern comment \
    title subttl page name option dosseg if ife ifdef ifndef ifb ifnb ifidn ifidni ifdif ifdifi \
    else elseif endif .model .stack .data .data? .const .code .fardata .startup .exit .radix \
    .8086 .186 .286 .386 .if .elseif .else .endif .while .endw .repeat .until .untilcxz .break \
    .continue ptr offset seg type length lengthof size sizeof short near far this high low mod \
    byte sbyte word sword dword sdword fword qword tbyte";

pub(super) fn mnemonic(key: &str) -> Option<Op> {
    MNEMONICS.get(key).copied()
}

/// Every word that starts a statement on this machine, for suggestions.
pub(super) fn statement_words<'a>() -> impl Iterator<Item = &'a str> {
    let present = MNEMONICS
        .iter()
        .filter(|(_, op)| !matches!(op, Op::Missing(_)));
    present
        .map(|(name, _)| name.as_str())
        .chain(DIRECTIVES.split(' '))
}

/// A register, with the number that stands for it in an instruction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Register {
    Byte(u8),
    Word(u8),
    Segment(u8),
}

pub(super) const ES: u8 = 0;
pub(super) const CS: u8 = 1;
pub(super) const SS: u8 = 2;
pub(super) const DS: u8 = 3;

pub(super) fn register(key: &str) -> Option<Register> {
    let key: [u8; 2] = key.as_bytes().try_into().ok()?;
    let number = |names: &[u8]| {
        names
            .chunks(2)
            .position(|name| name == key)
            .map(|at| at as u8)
    };
    (number(b"alcldlblahchdhbh").map(Register::Byte))
        .or_else(|| number(b"axcxdxbxspbpsidi").map(Register::Word))
        .or_else(|| number(b"escsssds").map(Register::Segment))
}

pub(super) fn is_386_register(key: &str) -> bool {
    let widened = key.strip_prefix('e').and_then(register);
    matches!(widened, Some(Register::Word(_))) || matches!(key, "fs" | "gs" | "cr0" | "cr2" | "cr3")
}

pub(super) fn type_name(key: &str) -> Option<Type> {
    Some(match key {
        "byte" => Type::Unsigned(1),
        "word" => Type::Unsigned(2),
        "dword" | "real4" => Type::Unsigned(4),
        "fword" => Type::Unsigned(6),
        "qword" | "real8" => Type::Unsigned(8),
        "tbyte" | "real10" => Type::Unsigned(10),
        "sbyte" => Type::Signed(1),
        "sword" => Type::Signed(2),
        "sdword" => Type::Signed(4),
        "near" => Type::Near,
        "far" => Type::Far,
        _ => return None,
    })
}

/// The type of the data that DB, WORD and their like define.
pub(super) fn data_directive(key: &str) -> Option<Type> {
    Some(Type::Unsigned(match key {
        "db" => 1,
        "dw" => 2,
        "dd" => 4,
        "df" => 6,
        "dq" => 8,
        "dt" => 10,
        _ => return type_name(key).filter(|ty| !ty.is_code()),
    }))
}

/// What a reserved word is, for an editor's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordKind {
    /// `mov`, `rep`.
    Instruction,
    /// `ax`, `ds`.
    Register,
    /// `segment`, `.model`, `offset`.
    Directive,
}

/// What `word` is to the assembler, in any case; `None` for a name of the programmer's.
pub fn word_kind(word: &str) -> Option<WordKind> {
    let key = word.to_ascii_lowercase();
    if register(&key).is_some() {
        Some(WordKind::Register)
    } else if mnemonic(&key).is_some_and(|op| !matches!(op, Op::Missing(_))) {
        Some(WordKind::Instruction)
    } else {
        DIRECTIVES
            .split(' ')
            .any(|directive| directive == key)
            .then_some(WordKind::Directive)
    }
}
