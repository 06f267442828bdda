//! The bundle for Unity.

use super::content::{Baked, Key, game_values, literal, pascal_case, single};
use super::expected::self_check;
use crate::Tuning;
use crate::export::File;
use crate::tuning::FORMAT_VERSION;

pub fn files(tuning: &Tuning) -> Vec<File> {
    vec![
        File::new("README.md", include_str!("README.md")),
        File::new("Storm.cs", include_str!("Storm.cs")),
        File::new("StormTuned.cs", tuned(tuning)),
        File::new("StormSelfCheck.cs", self_check(include_str!("StormSelfCheck.cs"), tuning, ('{', '}'))),
        File::new("StormCurves.cs", curves(tuning)),
    ]
}

fn tuned(tuning: &Tuning) -> String {
    let curve = |points: Vec<(String, String)>| {
        let points: Vec<String> = points.iter().map(|(x, y)| format!("new Point({x}, {y})")).collect();
        format!("new[] {{ {} }}", points.join(", "))
    };
    let assignments: String = game_values(tuning)
        .leaves()
        .iter()
        .map(|(path, field)| format!("            tuning.{path} = {};\n", literal(&field.value, curve)))
        .collect();
    format!(
        "// The values of tuning.json, written by Stormbook.
namespace Stormbook
{{
    public static class Tuned
    {{
        public static Tuning Create()
        {{
            var tuning = new Tuning {{ formatVersion = {FORMAT_VERSION} }};
{assignments}            return tuning;
        }}
    }}
}}
"
    )
}

fn curves(tuning: &Tuning) -> String {
    let methods = |curves: &[Baked]| curves.iter().map(animation_curve).collect::<Vec<_>>().join("\n");
    let (curves, storm) = (methods(&Baked::curves(tuning)), methods(&Baked::shown_storm(tuning)));
    format!(
        "// Written by Stormbook. Every key has its real slopes, so the curves run straight.
#if UNITY_5_3_OR_NEWER
using UnityEngine;

namespace Stormbook
{{
    /// <summary>The tuning's curves: lightning by rain, and the others by intensity.</summary>
    public static class Curves
    {{
{curves}    }}

    /// <summary>Storm {seed}, by seconds.</summary>
    public static class ShownStorm
    {{
{storm}    }}
}}
#endif
",
        seed = tuning.seed()
    )
}

fn animation_curve(baked: &Baked) -> String {
    let keyframe = |&Key { x, y, slope_in, slope_out }: &Key| {
        format!("            new Keyframe({}f)", [x, y, slope_in, slope_out].map(single).join("f, "))
    };
    let keyframes = baked.curve.iter().map(keyframe).collect::<Vec<_>>().join(",\n");
    format!(
        "        public static AnimationCurve {}() => new AnimationCurve(\n{keyframes});\n",
        pascal_case(baked.key)
    )
}
