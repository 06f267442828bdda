extends Node
## A day and night cycle, which calls its step from _process or from _physics_process.

var step: Callable
var is_in_physics := false


func _process(_delta: float) -> void:
	if not is_in_physics:
		step.call()


func _physics_process(_delta: float) -> void:
	if is_in_physics:
		step.call()
