@tool
extends EditorPlugin

const MENU_ITEM := "Play the Stormbook Demo"


func _enter_tree() -> void:
	var demo: String = get_script().resource_path.get_base_dir().path_join("demo.tscn")
	add_tool_menu_item(MENU_ITEM, EditorInterface.play_custom_scene.bind(demo))


func _exit_tree() -> void:
	remove_tool_menu_item(MENU_ITEM)
