#include "core/exchange/godot/GodotScripts.h"

#include <algorithm>
#include <array>

namespace tiltyard::exchange {
namespace {

// Each is written for Godot 4.

constexpr const char* volumesScript = R"(class_name TiltyardVolumes
extends Node3D

## The physics outside every volume.
@export var default_gravity: Vector3
@export var default_ground_friction: float
@export var default_fluid_friction: float
@export var default_terminal_velocity: float

## The volume whose physics hold at a point of the world, or null outside all of them.
## Ask at a body's centre: an area's own signals and gravity act on any overlap.
func winner_at(point):
	var winner = null
	for volume in get_children():
		if "faces" in volume and volume.physics and (winner == null or volume.priority > winner.priority):
			if volume.contains(point):
				winner = volume
	return winner

## The name of the place at a point of the world, which may be empty.
func location_at(point):
	var winner = null
	for volume in get_children():
		if "faces" in volume and volume.location_name != "":
			if (winner == null or volume.location_priority > winner.location_priority) and volume.contains(point):
				winner = volume
	return "" if winner == null else winner.location_name

func gravity_at(point):
	var winner = winner_at(point)
	return default_gravity if winner == null else winner.gravity_direction * winner.gravity

func fluid_friction_at(point):
	var winner = winner_at(point)
	return default_fluid_friction if winner == null else winner.linear_damp
)";

constexpr const char* volumeFunctions = R"(
## The corners of the triangles of a closed mesh shape. Empty for any other shape.
@export var faces: PackedVector3Array
@export var face_bounds: AABB

const FACE_TOLERANCE = 0.0001

## Whether a point of the world is inside it.
func contains(point):
	var at = to_local(point)
	if faces.size() > 0:
		return face_bounds.has_point(at) and abs(_solid_angle(at)) > TAU
	var shape = $Shape1.shape if has_node("Shape1") else null
	if shape is BoxShape3D:
		var outside = at.abs() - shape.size / 2
		return max(outside.x, max(outside.y, outside.z)) <= FACE_TOLERANCE
	if shape is SphereShape3D:
		return at.length() <= shape.radius + FACE_TOLERANCE
	if shape is CylinderShape3D:
		return max(Vector2(at.x, at.z).length() - shape.radius, abs(at.y) - shape.height / 2) <= FACE_TOLERANCE
	return false

# A whole sphere, which is twice TAU, from inside the mesh, and 0 from outside.
func _solid_angle(at):
	var total = 0.0
	for i in range(0, faces.size(), 3):
		var a = (faces[i] - at).normalized()
		var b = (faces[i + 1] - at).normalized()
		var c = (faces[i + 2] - at).normalized()
		total += 2 * atan2(a.dot(b.cross(c)), 1 + a.dot(b) + b.dot(c) + c.dot(a))
	return total
)";

constexpr const char* characterBodyScript = R"(class_name TiltyardCharacterBody
extends CharacterBody3D

## Each window and link is a dictionary with the columns of its row in the table of animations.
signal window_opened(window)
signal window_closed(window)
signal link_opened(link)
signal link_closed(link)
signal cue(cue_name)
## Pause the player here while the move's button is held.
signal charge_reached
## From here the next move may start.
signal cancel_opened

var _open = {"window": {}, "link": {}}

## Plays an animation from its start. Give the stance's rate, and the move's blend.
func play_move(animation, rate = 1.0, blend = 0.0):
	close_all()
	if $AnimationPlayer.current_animation == animation:
		$AnimationPlayer.stop()
	$AnimationPlayer.play(animation, blend, rate)

## Closes the windows and links of a move that is cut short.
func close_all():
	for what in _open:
		for item in _open[what].values():
			_on_closed(what, item)

func _on_opened(what, item):
	_open[what][item["index"]] = item
	emit_signal(what + "_opened", item)

func _on_closed(what, item):
	if _open[what].erase(item["index"]):
		emit_signal(what + "_closed", item)
)";

constexpr const char* modelScript = R"(@tool
extends Node3D

## Relative to this script. It is loaded here and not by the scene, so that a server runs without it.
@export var file: String

func _ready():
	var path = get_script().resource_path.get_base_dir().path_join(file)
	if not ResourceLoader.exists(path):
		push_warning("%s is not shown until the editor has imported it." % path)
		return
	var model = load(path).instantiate()
	add_child(model)
	if get_parent() is Skeleton3D:
		_bind(model)

# The file's skin has the first bones of the skeleton, in their order and at their rest.
func _bind(node):
	if node is MeshInstance3D:
		node.skin = null
		node.skeleton = node.get_path_to(get_parent())
	for child in node.get_children():
		_bind(child)
)";

constexpr const char* collisionMeshScript = R"(@tool
extends MeshInstance3D

func _ready():
	var surface = SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	surface.set_smooth_group(-1)
	for corner in get_node("../Shape").shape.get_faces():
		surface.add_vertex(corner)
	surface.generate_normals()
	mesh = surface.commit()
)";

std::string inVersion(const char* script, int version) {
    constexpr std::array<std::pair<const char*, const char*>, 10> godot3Words{{
        {"@", ""},
        {"Node3D", "Spatial"},
        {"CharacterBody3D", "KinematicBody"},
        {"3D", ""},
        {"Packed", "Pool"},
        {"shape.size / 2", "shape.extents"},
        {"gravity_direction", "gravity_vec"},
        {"path_join", "plus_file"},
        {"instantiate", "instance"},
        {"set_smooth_group(-1)", "add_smooth_group(false)"},
    }};
    QString text = script;
    for (const auto& [word, older] : std::span(godot3Words).first(version == 3 ? godot3Words.size() : 0)) {
        text.replace(word, older);
    }
    return text.toStdString();
}

} // namespace

std::string godotScriptFile(GodotScript script) {
    constexpr std::array stems{"volumes", "character_body", "model", "collision_mesh"};
    return std::string("tiltyard_") + stems.at(static_cast<std::size_t>(script)) + ".gd";
}

void addGodotScript(Export& result, GodotScript script, int version) {
    constexpr std::array texts{volumesScript, characterBodyScript, modelScript, collisionMeshScript};
    if (std::ranges::count(result.files, godotScriptFile(script), &ExportFile::name) == 0) {
        result.files.push_back(
            {godotScriptFile(script),
             "# Written by Tiltyard.\n" + inVersion(texts.at(static_cast<std::size_t>(script)), version)});
    }
}

std::string godotVolumeFunctions(int version) {
    return inVersion(volumeFunctions, version);
}

} // namespace tiltyard::exchange
