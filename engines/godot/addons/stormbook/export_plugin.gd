@tool
extends EditorExportPlugin
## Completes a game that is exported with selected scenes or resources. Godot then follows neither a script's
## preloads nor a path to a tuning.

const StormbookGenerator := preload("storm.gd")
const SELECTIVE := [EditorExportPreset.EXPORT_SELECTED_SCENES, EditorExportPreset.EXPORT_SELECTED_RESOURCES]
const FOR_THE_EDITOR := ["plugin.gd", "export_plugin.gd"]


func _get_name() -> String:
	return "Stormbook"


func _export_begin(_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int) -> void:
	if get_export_preset().get_export_filter() not in SELECTIVE:
		return
	var addon: String = get_script().resource_path.get_base_dir() + "/"
	for path in _files_in("res://"):
		var is_addon_code := path.begins_with(addon) and _is_code_for_games(path)
		if is_addon_code or _is_tuning(path):
			add_file(path, FileAccess.get_file_as_bytes(path), false)


func _is_code_for_games(path: String) -> bool:
	return path.get_extension() in ["gd", "gdshader", "gdshaderinc"] and path.get_file() not in FOR_THE_EDITOR


# A script may choose any of them while the game runs. A game's other JSON has keys that no tuning has.
func _is_tuning(path: String) -> bool:
	if path.get_extension() != "json":
		return false
	return StormbookGenerator.from_json(FileAccess.get_file_as_bytes(path)).problem == ""


func _files_in(folder: String) -> PackedStringArray:
	var paths := PackedStringArray()
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return paths
	for file in DirAccess.get_files_at(folder):
		paths.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		paths.append_array(_files_in(folder.path_join(inner)))
	return paths
