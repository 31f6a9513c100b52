extends SceneTree
## The GDScript client. test_godot.py gives it a daemon and a moody proxy, and judges what it prints.

var held = {}


func _init():
	call_deferred("run")


func client_of(address: String) -> SeedbedClient:
	var client = SeedbedClient.new()
	client.address = address
	root.add_child(client)
	return client


func tell(what: String, value) -> void:
	print("> ", JSON.stringify([what, value], "", false, true))


func run():
	var client = client_of(OS.get_environment("DAEMON") + "/")
	var proxy = OS.get_environment("PROXY")
	await process_frame
	var reply
	var seeds = []
	for given in ["Zoë & 50%+", 12345.0, 9007199254740993, 1e18]:
		reply = await client.generate("dungeon", {"seed": given, "interiors": true})
		seeds.append(reply.data.get("seed", reply.error))
	tell("seeds", seeds)
	reply = await client.generate("dungeon", {"seed": "a", "room": 3})
	tell("refusal", [reply.status, reply.error])
	reply = await client.generate("terrain", {"seed": "a", "size": 4, "format": "f32"})
	tell("heights", [reply.body.size(), reply.headers["x-samples"]])
	reply = await client.daily("run", "2020-02-29")
	tell("daily", reply.data)
	for mood in ["busy-1", "down-1"]:
		var moody = client_of(proxy + "/" + mood)
		reply = await moody.generate("dungeon", {"seed": "a"})
		tell(mood, [reply.status, reply.error])

	var values = {"seed": "a", "players": 1}
	var game = SeedbedSimulation.new(client, "snakes", values)
	reply = await game.step(10)
	game = SeedbedSimulation.new(client, "snakes", SeedbedValues.merged(values, game.save()))
	reply = await game.step(50, {"inputs": [{"heading": 90.5}]})
	tell("game", game.frame["hash"])

	var lods = [{"radius": 0, "step": 1}, {"radius": 1, "step": 4}]
	values = {"seed": "a", "size": 16, "lods": lods}
	var ground = SeedbedStreamer.new(client_of(proxy + "/slow-1"), "terrain", values)
	ground.scatter = {"layers": [{"name": "tree", "spacing": 3}]}
	ground.scatter_radius = 0
	ground.max_in_flight = 3
	ground.loaded.connect(on_loaded)
	ground.unloaded.connect(on_unloaded)
	for x in [3.0, 15.5, -0.5]:
		ground.move_to(x, 0.0)
		while not ground.is_settled():
			await process_frame
	tell("held", held)
	quit()


func on_loaded(kind, cx, cz, reply):
	held["%s %d %d" % [kind, cx, cz]] = reply.data.get("samples", 0)


func on_unloaded(kind, cx, cz):
	held.erase("%s %d %d" % [kind, cx, cz])
