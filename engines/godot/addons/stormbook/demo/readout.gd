extends Label
## Prints the time, the weather and the demo's keys.

# The class's name is known only once the editor has seen the project.
@warning_ignore("shadowed_global_identifier") const StormbookWeather := preload("../stormbook_weather.gd")
const StormbookDirector := preload("director.gd")
const KEYS := "Space: pause    ← →: an hour back or on    ↑ ↓: speed    S: storm    0 to 5: hold    R: release"

@export var weather: StormbookWeather
@export var director: StormbookDirector


func _process(_delta: float) -> void:
	var lines := [headline(), KEYS, _keys_for_places()]
	if weather.state:
		lines.append("states  %s" % ", ".join(weather.states()))
	var altitude := director.altitude_key()
	if altitude:
		lines.append("%s  %.0f" % [altitude, weather.driver(altitude)])
	for key: String in weather.channel_keys():
		lines.append("%s  %.2f" % [key, weather.channel(key)])
	text = "\n".join(lines + ["", weather.problem])


## Such as "14:30, spring, pass: thunder, rage (minute 18.0 at 30 ×)".
func headline() -> String:
	var minutes := floori(60.0 * weather.hour + 1e-6) % (24 * 60)
	var setting := ["%02d:%02d" % [minutes / 60, minutes % 60], weather.season, weather.place]
	var storm := "%s, %s" % [weather.kind, weather.stage] if weather.kind else "calm"
	if director.held >= 0:
		storm += ", held at %d" % director.held
	var pace := String.num(weather.time_scale, 2).trim_suffix(".0")
	var known := setting.filter(func(part: String) -> bool: return part != "")
	return "%s: %s (minute %.1f at %s ×)" % [", ".join(known), storm, weather.seconds / 60.0, pace]


func _keys_for_places() -> String:
	var keys := "P: next place    " if director.has_places() else ""
	keys += "Page Up, Page Down: climb" if director.altitude_key() else ""
	return keys + "\n" if keys else ""
