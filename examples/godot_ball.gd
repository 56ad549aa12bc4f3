## Moves a Node3D along each Loftwire shot. Attach it to a ball whose parent stands at the tee, facing the target.
## Written for Godot 4. It has NOT been run.
extends Node3D

const BALL_RADIUS_M := 0.021335

@export var url := "ws://127.0.0.1:8921/ws"

var _socket := WebSocketPeer.new()
var _newest_shot := 0
var _start := Vector3.ZERO
var _aim_rad := 0.0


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
			# On a course, a shot starts anywhere and is aimed in any direction.
			_start = _to_godot(message.get("start", [0, 0, 0]))
			_aim_rad = deg_to_rad(message["aim_deg"])
		"position":
			# An earlier ball may still be rolling.
			if int(message["shot_id"]) == _newest_shot:
				var from_start := (_to_godot(message["pos"]) - _start).rotated(Vector3.UP, _aim_rad)
				position = from_start + Vector3.UP * BALL_RADIUS_M
		"summary":
			print("Carry %.1f m, %s" % [message["carry_m"], message["shape"]])


## Loftwire has x downrange, y up and z right. Godot's forward is -Z, and its right is +X.
func _to_godot(vector: Array) -> Vector3:
	return Vector3(vector[2], vector[1], -vector[0])
