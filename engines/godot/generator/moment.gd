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


# Becomes a world at time 0, after any lead.
func start() -> void:
	start_before_lead()
	move_to(0.0)


# The same without the work of a lead, which the first move then does.
func start_before_lead() -> void:
	seconds = 0.0
	playhead.start()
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
