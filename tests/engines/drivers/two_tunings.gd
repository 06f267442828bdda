# Prints the first kind of storm of the project's tuning, and of one that is chosen as the game runs.
extends Node


func _ready() -> void:
	var lowland: StormbookWeather = $StormbookWeather
	var peak := StormbookWeather.new()
	peak.tuning_path = "res://levels/peak.json"
	add_child(peak)
	lowland.start_storm()
	peak.start_storm()
	lowland.advance(120.0)
	peak.advance(120.0)
	for frame in 3:
		await get_tree().process_frame
	print("%s and %s; other JSON: %s" % [lowland.kind, peak.kind, FileAccess.file_exists("res://levels/unused.json")])
	get_tree().quit()
