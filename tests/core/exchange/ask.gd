# Loads the exports that GodotTest has put in subfolders, and prints what Godot makes of them once its physics has run.
extends SceneTree

var questions
var level
var hero
var frames = 0
var signals = []
var clock = 0.0
var answer = {}

func scene(path):
	var node = load(path).instance()
	root.add_child(node)
	return node

func each(list, key):
	var values = []
	for item in list:
		values.append(item.get(key))
	return values

func numbers(point):
	return [point.x, point.y, point.z]

func areas_at(point):
	var query = PhysicsShapeQueryParameters.new()
	var dot = SphereShape.new()
	dot.radius = 0.01
	query.set_shape(dot)
	query.transform = Transform(Basis(), point)
	query.collide_with_areas = true
	query.collide_with_bodies = false
	var names = {}
	for found in root.world.direct_space_state.intersect_shape(query):
		names[found.collider.display_name] = true
	return names.keys()

func ground_at(x, z):
	var hit = root.world.direct_space_state.intersect_ray(Vector3(x, 50, z), Vector3(x, -50, z))
	return [hit.collider.get_meta("tiltyard")["name"], stepify(hit.position.y, 0.01)]

func table_values():
	var tables = load("res://level/tables.tres")
	var volumes = level.get_node("Volumes")
	return [tables.block_distance, tables.attack_cells.size(), tables.weapons[1].bones[1].position,
		tables.weapons[1].traces[0].to, tables.attack_cells[51].attack, tables.attack_cells[51].play_rate,
		tables.attack_cells[0].windows[0].from, tables.flyers[0].speed_limit, each(volumes.get_children(), "priority"),
		each(volumes.get_children(), "water"), volumes.get_node("moat").linear_damp, tables.weapons[1].model_file,
		tables.characters[0].sockets[1].joint, volumes.gravity_at(Vector3(10.5, 5.5, 17.5)).round()]

func move_set_values():
	var tables = load("res://moveset/tables.tres")
	return [tables.move_rules[1].button, tables.moves[0].move_links[0].attack, tables.moves[0].move_costs[0].amount,
		each(tables.moves, "has_charge"), tables.moves[2].move_windows[0].hitbox_radius, tables.meters[1].on_empty,
		tables.animations[2].animation_windows[0].hitbox_joint]

func areas():
	var found = []
	for point in [Vector3(10.5, 5.5, 17.5), Vector3(11.5, 5.5, 19.5), Vector3(11.3, 5.5, 18.7), Vector3(10.5, 5.5, 22.5),
			Vector3(-7.1, 1.9, -12), Vector3(-6.9, 1, -12)]:
		found.append(areas_at(point))
	return found

func level_values():
	var start = level.get_node("Scenarios/watch/you")
	var values = [ground_at(-20, 20), ground_at(-4, 5.5), ground_at(8, 5)[0], start.get_meta("tiltyard")["type"],
		start.to_global(Vector3(0, 0, 1)).round(), level.get_node("Scenarios/watch/guard_route1").curve.get_point_position(1),
		level.get_node("Solids/ramp/Mesh").mesh.get_faces().size()]
	level.get_node("Movers/lift/AnimationPlayer").seek(2, true)
	return values

func lifted_values():
	return [level.get_node("Movers/lift/deck").global_transform.origin.round(),
		level.get_node("Volumes").winner_at(Vector3(20, 4, -3)).display_name]

func winners():
	var volumes = load("res://volumes/volumes.tscn").instance()
	root.add_child(volumes)
	var found = []
	for point in questions.points:
		var at = Vector3(point[0], point[1], point[2])
		var winner = volumes.winner_at(at)
		found.append((winner.display_name if winner else "") + "/" + volumes.location_at(at))
	return found

func sockets():
	var skeleton = hero.get_node("Skeleton")
	var found = []
	for sample in questions.samples:
		hero.play_move(sample.animation)
		hero.get_node("AnimationPlayer").seek(sample.time, true)
		skeleton.notification(Skeleton.NOTIFICATION_UPDATE_SKELETON)
		var node = skeleton.get_node(sample.node)
		found.append(numbers(node.to_global(Vector3())) + numbers(node.to_global(Vector3(0, 1, 0))))
	return found

func record(what, signal_name):
	signals.append([signal_name + " " + what, clock])

func record_item(item, signal_name):
	record(item.get("kind", item.get("attack")), signal_name)

func play_to_the_end():
	var player = hero.get_node("AnimationPlayer")
	player.method_call_mode = AnimationPlayer.ANIMATION_METHOD_CALL_IMMEDIATE
	hero.close_all()
	for signal_name in ["window_opened", "window_closed", "link_opened", "link_closed"]:
		hero.connect(signal_name, self, "record_item", [signal_name])
	hero.connect("cue", self, "record", ["cue"])
	hero.connect("cancel_opened", self, "record", ["", "cancel_opened"])
	hero.play_move("timed cut")
	while player.is_playing():
		clock += 1.0 / 128
		player.advance(1.0 / 128)
	hero.play_move("timed cut")
	player.advance(0.35)
	hero.play_move("idle")
	return signals

# Whether every node of an awkward level can be found by the name that it was given.
func awkward_values():
	var awkward = load("res://awkward/level.tscn").instance()
	var names = []
	for solid in awkward.get_node("Solids").get_children():
		names.append(awkward.get_node("Solids/" + solid.name).get_meta("tiltyard")["name"])
	var tables = load("res://awkward/tables.tres")
	var character = load("res://awkward/characters/mannequin.tscn").instance()
	var played = []
	for row in tables.animations:
		if row.attack != "" and character.get_node("AnimationPlayer").has_animation(row.animation):
			played.append(row.attack)
	awkward.free()
	character.free()
	return [each(tables.weapons, "display_name"), names, played]

func _initialize():
	var file = File.new()
	file.open("res://questions.json", File.READ)
	questions = parse_json(file.get_as_text())
	level = scene("res://level/level.tscn")

func _iteration(_delta):
	frames += 1
	if frames == 3:
		answer = {"tables": table_values(), "moveSet": move_set_values(), "areas": areas(), "level": level_values()}
		level.get_node("Movers/lift/AnimationPlayer").stop(false)
	if frames == 5:
		hero = scene("res://moves/characters/hero.tscn")
		answer["lifted"] = lifted_values()
		answer["winners"] = winners()
		answer["sockets"] = sockets()
		answer["signals"] = play_to_the_end()
		answer["awkward"] = awkward_values()
		print("answer ", to_json(answer))
	if frames >= 5:
		quit()
