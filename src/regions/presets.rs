//! Starting points for the areas.

/// Each preset's name, and how it differs from the defaults, written as in a link.
pub const PRESETS: [(&str, &str); 3] = [
    ("Original", ""),
    (
        "Two continents",
        "regions.areas=Harbour:1:60:72:22:70,Highlands:1:44:62:30:140,Marsh:1:66:85:4:60:true,\
        Jungle:2:88:85:6:35:false:true,Steppe:2:64:28:20:180:false:true",
    ),
    // Everything that the rules count in minutes is slowed 24 times, as the day is.
    (
        "Real time",
        "regions.calendar.dayMinutes=1440&regions.fronts.everyMinutes=2664&regions.fronts.takeMinutes=1080\
        &regions.sky.changeChance=0.01&regions.sky.drying=0.008&regions.fog.minMinutes=240\
        &regions.fog.maxMinutes=600",
    ),
];
