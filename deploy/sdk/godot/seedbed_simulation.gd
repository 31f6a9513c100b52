class_name SeedbedSimulation
extends RefCounted
## A simulation that a game steps as it plays. Each step is a request with the last step's state.

## The latest frame. It is empty until the first step.
var frame: Dictionary = {}

var _client: SeedbedClient
var _generator: String
var _values: Dictionary


## `tick` is 0 unless it is given. Add what save() gave to `values` to go on from there.
func _init(client: SeedbedClient, generator: String, values: Dictionary):
	_client = client
	_generator = generator
	_values = SeedbedValues.merged({"tick": 0, "save": true}, values)


## Goes on by `ticks`, at 60 a second. Await one step before the next; one that fails changes
## nothing. A list in `inputs` replaces the last such list, and an input that names no tick is for
## the present one.
func step(ticks: int = 1, inputs: Dictionary = {}) -> SeedbedReply:
	var now = int(_values["tick"])
	var next = SeedbedValues.merged(_values, {"tick": now + ticks})
	for list in inputs:
		next[list] = []
		for input in inputs[list]:
			var stamp = {} if input.has("from") else {"tick": now}
			next[list].append(SeedbedValues.merged(stamp, input))
	var reply = await _client.generate(_generator, next)
	if reply.error == "":
		frame = reply.data["frames"][0]
		_values = SeedbedValues.merged(next, {"state": reply.data["state"]})
	return reply


func save() -> Dictionary:
	return {"tick": _values["tick"], "state": _values.get("state", "")}
