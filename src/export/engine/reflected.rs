//! Reflected structs in the shape of the file, with each parameter's help and limits for Unreal's editor.

use heck::ToUpperCamelCase;

use super::content::literal;
use super::template::source;
use super::types::{Language, Member, Type, fill_types};
use crate::notation::plain;
use crate::param::Value;

const REFLECTED: Language = Language {
    indent: "\t",
    body,
    declare: |name, body| {
        format!("USTRUCT(BlueprintType)\nstruct FStormbook{name}\n{{\n\tGENERATED_BODY()\n{body}}};\n")
    },
};

/// `StormbookTuning.h`, which is the same for every tuning.
pub fn header() -> String {
    fill_types(source!("unreal/Plugins/Stormbook/Source/Stormbook/Public/StormbookTuning.h"), &REFLECTED)
}

fn body(members: &[Member]) -> String {
    let visit = |member: &Member| {
        format!("\tvisit(\"{}\", self.{});\n", member.declared.key, member.declared.key.to_upper_camel_case())
    };
    format!(
        "{}\ntemplate <class Self, class Visit>\nstatic void members(Self& self, Visit visit)\n{{\n{}}}\n",
        members.iter().map(property).collect::<String>(),
        members.iter().map(visit).collect::<String>()
    )
}

fn property(Member { declared, holds, default }: &Member) -> String {
    let limits = match default {
        Value::Number(_, rule) => {
            format!(", meta = (ClampMin = \"{}\", ClampMax = \"{}\")", plain(rule.hard.0), plain(rule.hard.1))
        }
        _ => String::new(),
    };
    let start = match holds {
        Type::Struct(_) | Type::List(_) => String::new(),
        Type::Text => format!(" = TEXT({})", code(default)),
        _ => format!(" = {}", code(default)),
    };
    format!(
        "\n/** {} */\nUPROPERTY(EditAnywhere, BlueprintReadWrite, SaveGame, Category = \"Stormbook\"{limits})\n{} {}{start};\n",
        declared.help,
        type_name(holds),
        declared.key.to_upper_camel_case()
    )
}

fn type_name(holds: &Type) -> String {
    match holds {
        Type::Whole => "int32".to_owned(),
        Type::Number => "double".to_owned(),
        Type::Switch => "bool".to_owned(),
        Type::Text => "FString".to_owned(),
        Type::Curve => "TArray<FStormbookPoint>".to_owned(),
        Type::Struct(name) => format!("FStormbook{name}"),
        Type::List(item) => format!("TArray<{}>", type_name(item)),
    }
}

/// A value as C++ writes it.
pub fn code(value: &Value) -> String {
    literal(value, |x, y| format!("{{{x}, {y}}}"), |points| format!("{{{points}}}"))
}
