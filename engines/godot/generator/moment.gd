# A world's state at one time: all that the weather goes on from, besides its plan and the cues still to come.

const StormbookPlayhead = preload("playhead.gd")
const StormbookScheduleRows = preload("schedule_rows.gd")
const StormbookTails = preload("tails.gd")

var seconds: float = 0.0
var playhead: StormbookPlayhead
var tails: StormbookTails


# It is of no use until it starts or copies.
func _init(rows: StormbookScheduleRows) -> void:
	playhead = StormbookPlayhead.new(rows)
	tails = StormbookTails.new(rows.plan.tick_seconds, rows.plan.surge_kept)


# Becomes a world at time 0.
func start(world_seed: int) -> void:
	seconds = 0.0
	playhead.start(world_seed)
	tails.clear()


func copy(other) -> void:
	seconds = other.seconds
	playhead.copy(other.playhead)
	tails.copy(other.tails)


# Becomes a moment that was kept, and finds its place among cues that may have changed since.
func revive(kept) -> void:
	copy(kept)
	playhead.find_cues(seconds)


# Moves to a time that is no earlier.
func move_to(time: float) -> void:
	playhead.skip_to(time, tails)
	seconds = time
