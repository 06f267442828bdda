# For the benchmark: the least seconds to load a game saved at hour 1 and at hour 10,000, and those to play up to that.
extends SceneTree

const Storm := preload("storm.gd")


func _init() -> void:
	var tuning: Dictionary = Storm.from_json(FileAccess.get_file_as_bytes("res://tuning.json")).tuning
	var played := Storm.Clock.new(tuning, 1)
	var loaded := Storm.Clock.new(tuning, 1)
	var replay := 0.0
	for hour: float in [1.0, 10000.0]:
		replay = seconds_of(played.jump_to.bind(hour * 3600.0))
		var loading := loaded.restore.bind(played.save())
		print(">%.9f" % range(100).map(func(_run: int) -> float: return seconds_of(loading)).min())
	print(">%.9f" % replay)
	quit(0 if loaded.seconds == played.seconds else 1)


func seconds_of(work: Callable) -> float:
	var began := Time.get_ticks_usec()
	work.call()
	return (Time.get_ticks_usec() - began) / 1e6
