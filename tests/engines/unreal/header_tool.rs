//! As much of Unreal's header tool as it takes to know which members an archive would see.

use std::fmt::Write;

const FLAGS: [(&str, &str); 3] =
    [("SaveGame", "CPF_SaveGame"), ("Transient", "CPF_Transient"), ("NotReplicated", "CPF_RepSkip")];

/// For each `USTRUCT` of a header, a C++ function that visits its `UPROPERTY`s with their flags.
pub fn reflection(header: &str) -> String {
    let mut code = String::new();
    for declaration in header.split("USTRUCT(").skip(1) {
        let body = declaration.split("\n};").next().expect("a struct's end");
        let name = body.split("struct ").nth(1).and_then(|rest| rest.split_whitespace().next());
        _ = writeln!(code, "void Reflect({}& Struct, auto Visit) {{", name.expect("a struct's name"));
        if let Some((_, base)) = body.split_once(": public FStormbook") {
            let base = base.split_whitespace().next().expect("a base's name");
            _ = writeln!(code, "    Reflect(static_cast<FStormbook{base}&>(Struct), Visit);");
        }
        for property in body.split("UPROPERTY(").skip(1) {
            let (specifiers, member) = property.split_once(")\n").expect("a member on the next line");
            let member = member_name(member);
            _ = writeln!(code, "    Visit(\"{member}\", {}, Struct.{member});", flags(specifiers));
        }
        code += "}\n";
    }
    code
}

fn flags(specifiers: &str) -> String {
    let given = FLAGS.iter().filter(|(word, _)| specifiers.split(',').any(|other| other.trim() == *word));
    given.fold("0".to_owned(), |all, (_, flag)| format!("{all} | {flag}"))
}

fn member_name(member: &str) -> &str {
    member.split(['=', ';']).next().and_then(|start| start.split_whitespace().last()).expect("a member")
}
