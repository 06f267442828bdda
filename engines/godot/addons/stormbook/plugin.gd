@tool
extends EditorPlugin

const StormbookExportPlugin := preload("export_plugin.gd")
const MENU_ITEM := "Play the Stormbook Demo"

var _export_plugin := StormbookExportPlugin.new()


func _enter_tree() -> void:
	var demo: String = get_script().resource_path.get_base_dir().path_join("demo.tscn")
	add_tool_menu_item(MENU_ITEM, EditorInterface.play_custom_scene.bind(demo))
	add_export_plugin(_export_plugin)


func _exit_tree() -> void:
	remove_tool_menu_item(MENU_ITEM)
	remove_export_plugin(_export_plugin)
