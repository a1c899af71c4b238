//! Names and their scopes.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use super::Map;
use super::diagnostic::{Misspelt, Outcome, Problem, problem};
use super::keyword::{is_386_register, register, type_name};
use super::lexer::Token;
use super::pass::Pass;
use super::program::{Place, SymbolKind};
use super::value::{Type, Value};

/// Where a name is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Scope {
    Global,
    /// Within the PROC of this number.
    Procedure(u32),
    /// A PROC's label as seen from outside it, which MASM 5 and emu8086 allow.
    Foreign,
    /// A structure's field without its structure, which MASM 5 allows.
    Field,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// An address that a debugger shows.
    Address(SymbolKind),
    /// Given by EQU, which may repeat it.
    Equate,
    /// Given by `=`, which may change it.
    Assigned,
    /// A foreign label that several procedures have.
    Ambiguous,
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Definition {
    pub name: Rc<str>,
    pub value: Value,
    pub role: Role,
    pub place: Place,
}

pub(super) type Symbols = Map<(Scope, Rc<str>), Definition>;

impl Pass<'_, '_> {
    pub(super) fn define(
        &mut self,
        scope: Scope,
        name: &Token,
        value: Value,
        role: Role,
    ) -> Outcome {
        if register(&name.key).is_some() || matches!(&*name.key, "$" | "?") {
            return Err(problem!(name.at, "asm-reserved-name", name = &*name.text));
        }
        let new = Definition {
            name: name.text.clone(),
            value,
            role,
            place: self.site.place,
        };
        match self.found.symbols.entry((scope, name.key.clone())) {
            Entry::Vacant(entry) => drop(entry.insert(new)),
            Entry::Occupied(entry) => {
                let old = entry.into_mut();
                match (scope, old.role, role) {
                    (Scope::Foreign, ..) => old.role = Role::Ambiguous,
                    (Scope::Field, ..) => {}
                    (_, Role::Assigned, Role::Assigned) => *old = new,
                    (_, Role::Equate, Role::Equate) if old.value.number == new.value.number => {}
                    _ => {
                        let file = self.files.name(old.place.file);
                        let first = format!("{file}:{}", old.place.line);
                        return Err(problem!(
                            name.at,
                            "asm-redefined",
                            name = &*name.text,
                            first = &first
                        ));
                    }
                }
            }
        }
        Ok(())
    }

    /// Defines `name:`, which is local to its PROC unless `is_global`.
    pub(super) fn define_label(&mut self, name: &Token, is_global: bool) -> Outcome {
        if &*name.key == "@@" {
            self.anonymous_labels += 1;
            return self.define_hidden_label(&anonymous(self.anonymous_labels));
        }
        self.begin_body();
        let scope = if is_global {
            Scope::Global
        } else {
            self.scope()
        };
        let value = self.here().typed(Type::Near);
        self.define(scope, name, value.clone(), Role::Address(SymbolKind::Label))?;
        if scope == Scope::Global {
            return Ok(());
        }
        self.define(Scope::Foreign, name, value, Role::Other)
    }

    /// A name that no programmer's can equal, for a macro's LOCAL or the jumps of an `.IF`.
    pub(super) fn hidden_name(&mut self) -> String {
        self.hidden_names += 1;
        format!("??{:04X}", self.hidden_names)
    }

    pub(super) fn define_hidden_label(&mut self, name: &str) -> Outcome {
        self.begin_body();
        let value = self.here().typed(Type::Near);
        self.define(
            Scope::Global,
            &Token::word(name, self.site.at),
            value,
            Role::Other,
        )
    }

    /// The definition in `scope`, and whether it is still to come in this pass.
    fn find_in(&self, scope: Scope, key: &Rc<str>) -> Option<(&Definition, bool)> {
        let key = (scope, key.clone());
        let met = self
            .found
            .symbols
            .get(&key)
            .map(|definition| (definition, false));
        met.or_else(|| {
            self.previous
                .symbols
                .get(&key)
                .map(|definition| (definition, true))
        })
    }

    fn find(&self, key: &Rc<str>) -> Option<(&Definition, bool)> {
        let local = Some(self.scope()).filter(|&scope| scope != Scope::Global);
        let mut scopes = local
            .into_iter()
            .chain([Scope::Global, Scope::Foreign, Scope::Field]);
        scopes.find_map(|scope| self.find_in(scope, key))
    }

    pub(super) fn knows(&self, key: &Rc<str>) -> bool {
        self.find(key).is_some()
    }

    /// Whether a line above has defined `key`, as IFDEF asks.
    pub(super) fn has_met(&self, key: &Rc<str>) -> bool {
        matches!(self.find(key), Some((_, false)))
            || self.found.texts.contains_key(key)
            || self.found.macros.contains_key(key)
    }

    pub(super) fn any_field(&self, key: &Rc<str>) -> Option<Value> {
        self.find_in(Scope::Field, key)
            .map(|(field, _)| field.value.clone())
    }

    /// The type that a STRUC or TYPEDEF called `key`.
    pub(super) fn user_type(&self, key: &Rc<str>) -> Option<Type> {
        // A structure that could hold one defined below could hold itself, and grow with each pass.
        let (definition, _) = self
            .find_in(Scope::Global, key)
            .filter(|&(_, is_forward)| !is_forward || self.structures.is_empty())?;
        definition
            .value
            .ty
            .clone()
            .filter(|_| definition.value.is_type && definition.role == Role::Other)
    }

    pub(super) fn value_of(&mut self, name: &Token) -> Outcome<Value> {
        let key = match &*name.key {
            "@b" => &anonymous(self.anonymous_labels).into(),
            "@f" => &anonymous(self.anonymous_labels + 1).into(),
            _ => &name.key,
        };
        let Some((definition, is_forward)) = self.find(key) else {
            let built_in = type_name(key)
                .map(Value::of_type)
                .or_else(|| self.model_symbol(key));
            return built_in.ok_or_else(|| self.undefined(name));
        };
        let is_ambiguous = |symbols: &Symbols| {
            symbols
                .get(&(Scope::Foreign, key.clone()))
                .is_some_and(|label| label.role == Role::Ambiguous)
        };
        if matches!(definition.role, Role::Other | Role::Ambiguous)
            && definition.value.ty == Some(Type::Near)
            && is_ambiguous(&self.previous.symbols)
        {
            return Err(problem!(name.at, "asm-ambiguous-label", name = &*name.text));
        }
        let value = definition.value.clone();
        Ok(Value {
            is_forward: is_forward || value.is_forward,
            ..value
        })
    }

    fn undefined(&self, name: &Token) -> Box<Problem> {
        let (at, text) = (name.at, &*name.text);
        let digits = name
            .key
            .strip_suffix('h')
            .filter(|digits| !digits.is_empty());
        if is_386_register(&name.key) {
            problem!(at, "asm-missing-register", name = text)
        } else if digits.is_some_and(|digits| digits.chars().all(|c| c.is_ascii_hexdigit())) {
            problem!(at, "asm-hex-as-name", name = text)
        } else if self.externals.contains(&name.key) {
            problem!(at, "asm-external", name = text)
        } else if self.macro_named(&format!("define_{}", name.key)).is_some() {
            problem!(at, "asm-undefined-routine", name = text.to_uppercase())
        } else {
            let mut problem = problem!(at, "asm-undefined", name = text);
            problem.misspelt = Some(Misspelt::Name(name.key.to_string()));
            problem
        }
    }
}

fn anonymous(number: u32) -> String {
    format!("??@{number}")
}
