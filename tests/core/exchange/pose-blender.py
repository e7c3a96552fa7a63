# Poses exported characters in Blender. For each sample of questions.json it prints where the node's origin is, and the
# point 1 m along its Y, in glTF's axes.
import json

import bpy
import numpy
from mathutils import Vector

numpy.bool = bool  # The importer of Blender 3.4 uses this alias, which Debian's NumPy no longer has.

answer = {}
for character, samples in json.load(open("questions.json")).items():
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=f"characters/{character}.glb")
    scene = bpy.context.scene
    for item in scene.objects:
        item.modifiers.clear()  # Skinning takes most of the time, and moves no socket.
    answer[character] = []
    for sample in samples:
        for item in scene.objects:
            if item.animation_data:
                tracks = [track for track in item.animation_data.nla_tracks if track.name == sample["animation"]]
                item.animation_data.action = tracks[0].strips[0].action if tracks else None
        frame = sample["time"] * scene.render.fps
        scene.frame_set(int(frame), subframe=frame % 1)
        matrix = scene.objects[sample["node"]].matrix_world
        points = [matrix @ Vector((0, 0, up)) for up in (0, 1)]
        answer[character].append([number for point in points for number in (point.x, point.z, -point.y)])
print("answer", json.dumps(answer))
