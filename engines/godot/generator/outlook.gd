# The storm that a calm counts down to. A copy of the schedule goes ahead to it, and waits there.
extends "common.gd"

const StormbookSchedule = preload("schedule.gd")
const StormbookScheduleRows = preload("schedule_rows.gd")

# The most empty slots in a row that it looks past. They are at least a minute apart, so that is 68 hours or more.
const MOST_SLOTS = 4096

# With no storm in sight, they are the clock's last minute and 0.
var minute: float = MAX_SECONDS / 60.0
var storm_seed: int = 0
var _rows: StormbookScheduleRows
var _scout: StormbookSchedule
var _is_ahead: bool = false


func _init(rows: StormbookScheduleRows) -> void:
	_rows = rows
	_scout = StormbookSchedule.new(rows)


# For any change to the schedule or its cues, other than moving on.
func forget() -> void:
	_is_ahead = false


# Keeps ahead of a schedule that has moved on.
func follow(schedule: StormbookSchedule) -> void:
	if schedule.in_storm:
		return
	if not _is_ahead or _scout.slots_drawn < schedule.slots_drawn:
		_scout.copy(schedule)
		_is_ahead = true
	while not _scout.in_storm and _scout.slots_drawn - schedule.slots_drawn < MOST_SLOTS:
		if _scout.next_time() >= MAX_SECONDS:
			break
		_scout.pass_next()
		# Where only cues bring storms, the slots between them don't matter.
		if not _scout.in_storm and _scout.cued_kind < 0 and not _rows.has_storms_by_chance:
			_scout.slot_minute = NEVER
	minute = _scout.slot_minute if _scout.in_storm else MAX_SECONDS / 60.0
	storm_seed = _scout.slot_seed if _scout.in_storm else 0
