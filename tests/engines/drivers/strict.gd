# Given "write", makes errors of all the warnings about types in the project. Given a folder, loads its scripts.
extends SceneTree

const WARNINGS: String = "debug/gdscript/warnings/"
const ERROR_LEVEL: int = 2


func _init() -> void:
	var order: String = OS.get_cmdline_user_args()[0]
	if order == "write":
		_make_strict()
	else:
		_load_scripts(order)
	quit()


func _make_strict() -> void:
	for setting: Dictionary in ProjectSettings.get_property_list():
		var key: String = setting["name"]
		for start: String in ["untyped_", "inferred_", "unsafe_", "return_value_", "integer_", "incompatible_"]:
			if key.begins_with(WARNINGS + start):
				ProjectSettings.set_setting(key, ERROR_LEVEL)
	quit(ProjectSettings.save())


func _load_scripts(folder: String) -> void:
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd" and load(folder.path_join(file)):
			print("loaded ", file)
	for inner: String in DirAccess.get_directories_at(folder):
		_load_scripts(folder.path_join(inner))
