//! An instruction's way from its tokens into its segment.

use super::cursor::Cursor;
use super::diagnostic::{Outcome, problem};
use super::encode::{DX, Encoder, segment_prefix};
use super::keyword::{CS, Op, Register, mnemonic, register};
use super::layout::Address;
use super::lexer::Token;
use super::model::Standard;
use super::operand::{Form, Operand};
use super::pass::Pass;
use super::value::{Code, Relation};

const IRET: Op = Op::Plain(0xCF);
const NOP: Op = Op::Plain(0x90);
const HLT: Op = Op::Plain(0xF4);

impl Pass<'_, '_> {
    pub(super) fn instruction_line(&mut self, cursor: &mut Cursor) -> Outcome {
        let word = cursor.name()?;
        self.instruction(word, cursor)
    }

    /// Assembles the instruction or prefix `word`, which `cursor` has just taken.
    pub(super) fn instruction<'t>(
        &mut self,
        mut word: &'t Token,
        cursor: &mut Cursor<'t>,
    ) -> Outcome {
        self.begin_body();
        let segment = self.segment_for(Standard::Code);
        if self.habits.first_instruction.is_none() {
            self.habits.first_instruction = Some(Address {
                segment,
                offset: self.here().number as usize,
            });
        }
        let op = loop {
            let prefix = match (register(&word.key), mnemonic(&word.key)) {
                (Some(Register::Segment(number)), _) if cursor.eat(":") => segment_prefix(number),
                (_, Some(Op::Prefix(prefix))) => prefix,
                (_, Some(op)) => break op,
                _ => {
                    return Err(problem!(
                        word.at,
                        "asm-unknown-statement",
                        name = &*word.text
                    ));
                }
            };
            self.emit(Code::of(&[prefix]), true)?;
            if cursor.is_done() {
                return Ok(());
            }
            word = cursor.name()?;
        };
        if let Op::Missing(chip) = op {
            return Err(problem!(
                word.at,
                "asm-missing-instruction",
                name = word.key.to_uppercase(),
                chip = chip
            ));
        }
        if op == Op::Ret || op == IRET {
            self.epilogue();
        }
        let may_be_last = matches!(
            op,
            Op::Ret | Op::Return(_) | Op::Jmp | Op::Call | Op::Int | IRET | HLT
        );
        // Textbooks mark the end of a routine with `done: nop`, which never runs.
        if op != NOP {
            self.habits.loose_end = (!may_be_last).then(|| self.site.clone());
        }
        self.instructions += 1;
        let mut operands = self.operands(op, cursor)?;
        let op = if op == Op::Ret {
            self.return_from_procedure(&mut operands)
        } else {
            op
        };
        let code = match (op, &mut operands[..]) {
            (
                Op::Jmp | Op::Call | Op::Branch(_) | Op::Loop(_),
                [
                    Operand {
                        form: Form::Immediate(target),
                        at,
                    },
                ],
            ) => self.jump(op, target, *at)?,
            (_, operands) => {
                self.paragraph_as_cs(op, operands);
                self.dl_as_dx(op, operands);
                let mut encoder = Encoder::new(word, self.is_debug);
                encoder.encode(op, operands)?;
                if let Some(warning) = encoder.warning {
                    self.warn(warning);
                }
                encoder.code
            }
        };
        self.emit(code, true)
    }

    /// MASM refuses `mov dl, offset text`. It works in emu8086, where DH starts as 0, but not in DOS.
    fn dl_as_dx(&mut self, op: Op, operands: &mut [Operand]) {
        if let (Op::Mov, [to, from]) = (op, operands)
            && let (Form::Byte(DX), Form::Immediate(address)) = (&to.form, &from.form)
            && matches!(address.relation, Relation::Offset(_))
            && !address.is_cast
        {
            to.form = Form::Word(DX);
            self.warn(problem!(to.at, "asm-offset-in-dl"));
        }
    }

    /// A `.com` program has no relocations, but there `mov ax, @data` can only mean `mov ax, cs`.
    fn paragraph_as_cs(&mut self, op: Op, operands: &mut [Operand]) {
        if let (Op::Mov | Op::Push, Some(Operand { form, .. })) = (op, operands.last_mut())
            && matches!(form, Form::Immediate(value) if matches!(value.relation, Relation::Paragraph(_)))
            && self.is_flat()
        {
            self.habits.needs_paragraph = true;
            *form = Form::Segment(CS);
        }
    }
}
