//! Every colour of the page and its plots, in the light theme and the dark. `style/colours.css` is made from this.

use plotters::style::RGBAColor;

/// A colour in both themes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    /// Its custom property in the style sheet, without the dashes. It is empty if it has none.
    pub name: &'static str,
    light: [u8; 3],
    dark: [u8; 3],
    opacity: f64,
}

macro_rules! palette {
    ($($constant:ident = $name:literal, $light:literal, $dark:literal;)*) => {
        $(
            #[doc = concat!("`--", $name, "` in the style sheet.")]
            pub const $constant: Colour = Colour { name: $name, light: bytes($light), dark: bytes($dark), opacity: 1.0 };
        )*
        const PALETTE: &[Colour] = &[$($constant),*];
    };
}

palette! {
    PAGE = "page", 0xffffff, 0x12151b;
    PANEL = "panel", 0xf5f6f8, 0x191d25;
    RAISED = "raised", 0xffffff, 0x232833;
    LINE = "line", 0xdcdfe5, 0x323846;
    GRID = "grid", 0xe8eaee, 0x252a34;
    FAINT = "faint", 0x9299a6, 0x6b7484;
    MUTED = "muted", 0x5a6270, 0xa2aab8;
    TEXT = "text", 0x171b23, 0xe9ecf2;
    ACCENT = "accent", 0x2456c9, 0x84abff;
    ON_ACCENT = "on-accent", 0xffffff, 0x0c1424;
    GOOD = "good", 0x0b7350, 0x56d0a0;
    CAUTION = "caution", 0x8a5a00, 0xf0bd54;
    BAD = "bad", 0xbb2d1c, 0xff8f7d;
    DAYLIGHT = "daylight", 0xffffff, 0x1d222c;
    NIGHT = "night", 0xe9edf8, 0x0b0d13;

    // Built on Okabe and Ito's palette. Every trace is also named, so no colour stands alone.
    INTENSITY = "intensity", 0x2b3345, 0xdfe4ee;
    SKY = "sky", 0x3f97d6, 0x7cc4f5;
    CUMULUS = "cumulus", 0x8468c4, 0xb39cf0;
    RAIN = "rain", 0x0069b0, 0x4aa3f0;
    LIGHTNING = "lightning", 0xc98500, 0xf5c242;
    WIND = "wind", 0x00906a, 0x35c79b;
    FOG = "fog", 0x78838f, 0x9da8b5;
    SURGE = "surge", 0xbf5b96, 0xe58cc0;
    COMFORT = "comfort", 0x0b8a9e, 0x45c5d8;
    HEALTH = "health", 0xd5500a, 0xff8a4c;
    TIDE = "tide", 0x5b8fb0, 0x6f9fbe;
    RIP = "rip", 0x8c3f73, 0xf2b8dc;
    LAND = "land", 0x6e7f32, 0xaebf6b;
    WARM = "warm", 0xcf4a2c, 0xff8767;
    OWN_0 = "own0", 0x2f74d0, 0x8fbcff;
    OWN_1 = "own1", 0xcf4a2c, 0xff8767;
    OWN_2 = "own2", 0x6a55c8, 0xb7a8ff;
    OWN_3 = "own3", 0x6e7f32, 0xaebf6b;
    OWN_4 = "own4", 0x0b8a9e, 0x45c5d8;
    OWN_5 = "own5", 0xa86a12, 0xe0ad5c;
    OWN_6 = "own6", 0xb0438c, 0xf09ad4;
    OWN_7 = "own7", 0x4d6b7a, 0x9dbac8;

    // Areas have colours of their own, after Paul Tol's, so that none is taken for a channel.
    AREA_1 = "area-1", 0x4338a8, 0x9a94ff;
    AREA_2 = "area-2", 0x9c6230, 0xd9a273;
    AREA_3 = "area-3", 0x6b8a12, 0xb5d15a;
    AREA_4 = "area-4", 0x8e2458, 0xe0609c;
    AREA_5 = "area-5", 0x17706e, 0x6fd6cf;
    AREA_6 = "area-6", 0xcc6677, 0xffb3be;
    AREA_7 = "area-7", 0xa63fb0, 0xdd8be6;
    AREA_8 = "area-8", 0x4a4a4a, 0xd0d0d0;
}

/// White in either theme.
pub const WHITE: Colour = Colour::fixed([255; 3]);
/// Black in either theme.
pub const BLACK: Colour = Colour::fixed([0; 3]);

/// The colour of the own channel at a place in its list.
pub fn of_own_channel(index: usize) -> Colour {
    [OWN_0, OWN_1, OWN_2, OWN_3, OWN_4, OWN_5, OWN_6, OWN_7][index % 8]
}

/// The colour of the kind of storm at a place in its list. None is red, which is for lethal storms.
pub fn of_kind(index: usize) -> Colour {
    [OWN_0, OWN_3, OWN_6, OWN_4, OWN_5, OWN_2, OWN_7, INTENSITY][index % 8]
}

/// The colour of the area at a place in its list.
pub fn of_area(index: usize) -> Colour {
    [AREA_1, AREA_2, AREA_3, AREA_4, AREA_5, AREA_6, AREA_7, AREA_8][index % 8]
}

impl Colour {
    /// An sRGB colour that is the same in both themes.
    pub const fn fixed(rgb: [u8; 3]) -> Self {
        Self { name: "", light: rgb, dark: rgb, opacity: 1.0 }
    }

    /// The same colour, with its opacity multiplied.
    pub fn fade(self, opacity: f64) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    /// What plotters draws it with.
    pub fn in_theme(self, is_dark: bool) -> RGBAColor {
        let [red, green, blue] = if is_dark { self.dark } else { self.light };
        RGBAColor(red, green, blue, self.opacity)
    }

    /// The style that makes it an element's `--colour`.
    pub fn style(self) -> String {
        format!("--colour:var(--{})", self.name)
    }
}

/// The rules that give each colour its custom property.
pub fn style_sheet() -> String {
    let root = |is_dark: bool, indent: &str| {
        let property = |colour: &Colour| {
            let RGBAColor(red, green, blue, _) = colour.in_theme(is_dark);
            format!("{indent}  --{}: #{red:02x}{green:02x}{blue:02x};\n", colour.name)
        };
        format!("{indent}:root {{\n{}{indent}}}\n", PALETTE.iter().map(property).collect::<String>())
    };
    format!("{}\n@media (prefers-color-scheme: dark) {{\n{}}}\n", root(false, ""), root(true, "  "))
}

const fn bytes(hex: u32) -> [u8; 3] {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}
