## Moves a Node3D along each Loftwire shot. Attach it to a ball whose parent stands at the tee.
## Written for Godot 4. It has NOT been run.
extends Node3D

const BALL_RADIUS_M := 0.021335

@export var url := "ws://127.0.0.1:8921/ws"

var _socket := WebSocketPeer.new()
var _newest_shot := 0


func _process(_delta: float) -> void:
	if _socket.get_ready_state() == WebSocketPeer.STATE_CLOSED:
		_socket.connect_to_url(url)
	_socket.poll()
	while _socket.get_available_packet_count() > 0:
		_show(JSON.parse_string(_socket.get_packet().get_string_from_utf8()))


func _show(message: Dictionary) -> void:
	match message["type"]:
		"shot":
			_newest_shot = int(message["shot_id"])
		"position":
			# An earlier ball may still be rolling.
			if int(message["shot_id"]) == _newest_shot:
				position = _to_godot(message["pos"]) + Vector3.UP * BALL_RADIUS_M
		"summary":
			print("Carry %.1f m, %s" % [message["carry_m"], message["shape"]])


## Loftwire has x downrange, y up and z right. Godot's forward is -Z, and its right is +X.
func _to_godot(vector: Array) -> Vector3:
	return Vector3(vector[2], vector[1], -vector[0])
