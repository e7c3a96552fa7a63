# Prints the value of the expression that GodotTest puts in place of QUESTION, once the physics has run.
extends SceneTree

var tables = load("res://data/tables.tres")
var volumes = load("res://data/volumes.tscn").instance()
var frames = 0

func areas_at(x, y, z):
	var query = PhysicsShapeQueryParameters.new()
	var dot = SphereShape.new()
	dot.radius = 0.01
	query.set_shape(dot)
	query.transform = Transform(Basis(), Vector3(x, y, z))
	query.collide_with_areas = true
	var names = {}
	for found in root.world.direct_space_state.intersect_shape(query):
		names[found.collider.display_name] = true
	return names.keys()

func each(list, key):
	var values = []
	for item in list:
		values.append(item.get(key))
	return values

func _initialize():
	root.add_child(volumes)

func _iteration(_delta):
	frames += 1
	if frames == 3:
		print("answer ", to_json(QUESTION))
		quit()
