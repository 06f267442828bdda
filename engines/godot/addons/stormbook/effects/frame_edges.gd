extends Node
## Tells when the game's code is about to run, and when all of it has: scripts, animations and tweens, in any order.

signal opened
signal closed

const FIRST := -(1 << 31)

# With no window nothing is drawn, so the edges are those of each step of the scene tree.
var _is_headless := DisplayServer.get_name() == "headless"


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	process_priority = FIRST
	process_physics_priority = FIRST
	RenderingServer.frame_pre_draw.connect(_close)
	RenderingServer.frame_post_draw.connect(_open)


func _process(_delta: float) -> void:
	_surround_step(false)


func _physics_process(_delta: float) -> void:
	_surround_step(true)


func _surround_step(is_physics: bool) -> void:
	# A renderer on a thread of its own may not yet have said that it is done.
	_open()
	if _is_headless:
		# Timers run after the nodes, and deferred calls after the tweens.
		get_tree().create_timer(0.0, true, is_physics).timeout.connect(_close, CONNECT_DEFERRED)


func _open() -> void:
	opened.emit()


func _close() -> void:
	if is_inside_tree():
		closed.emit()
