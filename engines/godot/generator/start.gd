# Where a game has play begin, in place of the tuning's starting hour and time of year. One never changes.

var hour: float = -1.0  # or -1 for the tuning's
var season: String = ""  # the key of the season at whose first minute it is, or empty for the tuning's


func _init(at_hour: float = -1.0, in_season: String = "") -> void:
	hour = at_hour if at_hour >= 0.0 else -1.0
	season = in_season


func is_same_as(other) -> bool:
	return hour == other.hour and season == other.season
