//! The tuning's types as the typed ports declare them, before they are put into a language's words.

use heck::ToUpperCamelCase;

use super::content::every_game_value;
use super::template::{fill, has_gap, indented};
use crate::Tuning;
use crate::param::{Declaration, Field, Value};

/// The names that don't follow from a key, each after the struct and the member that has it.
const NAMES: [(&str, &str, &str); 8] = [
    ("State", "where", "StateCondition"),
    ("Kind", "stages", "KindStage"),
    ("Kind", "death", "KindDeath"),
    ("Kind", "after", "Odds"),
    ("FairWeather", "terms", "FairTerm"),
    ("Place", "levels", "DriverLevel"),
    ("Season", "odds", "Odds"),
    ("Place", "odds", "Odds"),
];

const ROOT: &str = "Tuning";

/// What a member holds.
#[derive(PartialEq)]
pub enum Type {
    Whole,
    Number,
    Switch,
    Text,
    Curve,
    Struct(String),
    List(Box<Type>),
}

/// A member of a struct.
#[derive(PartialEq)]
pub struct Member {
    pub declared: &'static Declaration,
    pub holds: Type,
    /// Its default, with its rule.
    pub default: Value,
}

#[derive(PartialEq)]
struct Struct {
    name: String,
    members: Vec<Member>,
}

/// How a language writes a struct.
pub struct Language {
    /// One level of indentation.
    pub indent: &'static str,
    /// The lines that declare some members, and name them to the port's reader.
    pub body: fn(&[Member]) -> String,
    /// The struct with a name, around its body.
    pub declare: fn(&str, &str) -> String,
}

/// Puts the structs into a template's gap `TYPES`. One that the template begins itself, to give it methods, has a
/// gap of its own name for its body.
pub fn fill_types(template: &str, language: &Language) -> String {
    let mut structs = Vec::new();
    add_struct(ROOT.to_owned(), "", every_game_value(&Tuning::default()).fields(), &mut structs);
    let mut filled = template.to_owned();
    let mut declarations = Vec::new();
    for Struct { name, members } in &structs {
        let body = (language.body)(members);
        if has_gap(template, name) {
            filled = fill(&filled, &[(name, &body)]);
        } else {
            declarations.push((language.declare)(name, &indented(&body, language.indent)));
        }
    }
    fill(&filled, &[("TYPES", &declarations.join("\n"))])
}

/// Adds a group's struct after those that it holds, and gives its name. If another struct has that, it takes its
/// owner's as a prefix.
fn add_struct(name: String, owner: &str, fields: &[Field], structs: &mut Vec<Struct>) -> String {
    let member = |Field { declared, value, .. }: &Field| {
        let holds = type_of(value, type_name(&name, declared.key, value), &name, structs);
        Member { declared, holds, default: value.clone() }
    };
    let members: Vec<Member> = fields.iter().map(member).collect();
    let is_taken = structs.iter().any(|other| other.name == name && other.members != members);
    let name = if is_taken { format!("{owner}{name}") } else { name };
    if !structs.iter().any(|other| other.name == name) {
        structs.push(Struct { name: name.clone(), members });
    }
    name
}

/// `name` is for the struct, if the value is a group or a list of them.
fn type_of(value: &Value, name: String, owner: &str, structs: &mut Vec<Struct>) -> Type {
    match value {
        Value::Number(_, rule) if rule.whole => Type::Whole,
        Value::Number(..) => Type::Number,
        Value::Switch(_) => Type::Switch,
        Value::Text(..) | Value::Choice(..) => Type::Text,
        Value::Curve(..) | Value::NoCurve(_) => Type::Curve,
        Value::Group(fields) => Type::Struct(add_struct(name, owner, fields, structs)),
        Value::List { items, blank, .. } if items.is_empty() => {
            Type::List(Box::new(type_of(blank, name, owner, structs)))
        }
        _ => unreachable!("the weather has no number that may be null, and no list that starts with items"),
    }
}

/// `Surge` for the group `surge`, and `OwnChannel` for an item of `ownChannels`.
fn type_name(owner: &str, key: &str, value: &Value) -> String {
    let listed = NAMES.iter().find(|&&(of, member, _)| of == owner && member == key);
    let singular = key.strip_suffix('s').filter(|_| matches!(value, Value::List { .. }));
    listed.map_or_else(|| singular.unwrap_or(key).to_upper_camel_case(), |(.., name)| (*name).to_owned())
}
