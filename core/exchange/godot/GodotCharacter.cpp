#include "core/exchange/godot/GodotScene.h"
#include "core/exchange/godot/GodotScenes.h"
#include "core/exchange/models/CharacterModel.h"
#include "core/exchange/models/MeshCopier.h"
#include "core/exchange/resolved/CharacterTables.h"
#include "core/exchange/resolved/RecordJson.h"
#include "core/gltf/GlbWriter.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

struct MethodCall {
    double time = 0;
    int order = 0; ///< At one time, what has been open closes before anything opens.
    std::string method;
    std::string arguments;
};

/// `row` is the animation's, as an object.
std::vector<MethodCall> callsOf(const codec::Json& row) {
    std::vector<MethodCall> calls;
    for (const std::string what : {"window", "link"}) {
        for (const codec::Json& item : *row.find(what + 's')->array()) {
            const double from = *item.find("from")->number();
            const double to = *item.find("to")->number();
            const std::string arguments = godotString(what) + ", " + godotVariant(item);
            calls.push_back({from, 1, "_on_opened", arguments});
            calls.push_back({to, to > from ? 0 : 2, "_on_closed", arguments});
        }
    }
    for (const codec::Json& cue : *row.find("cues")->array()) {
        calls.push_back({*cue.find("at")->number(), 1, "emit_signal", "\"cue\", " + godotVariant(*cue.find("name"))});
    }
    for (const auto& [key, signal] : {std::pair("chargeAt", "charge_reached"), {"cancelAt", "cancel_opened"}}) {
        if (const double time = *row.find(key)->number(); time >= 0) {
            calls.push_back({time, 3, "emit_signal", godotString(signal)});
        }
    }
    std::ranges::stable_sort(calls, {}, [](const MethodCall& call) { return std::pair(call.time, call.order); });
    return calls;
}

class CharacterScene {
public:
    CharacterScene(Export& result, const ExportedCharacter& character, const CharacterModel& baked, int version)
        : scene_(result, version, "../"), character_(character), baked_(baked),
          boneNames_(godotNaming.namesFor(character.nodeNames())) {}

    void write() {
        const Character& body = character_.character;
        scene_.addNode(godotNamesFor(std::array{body.name}).at(body.name), "CharacterBody3D", "",
                       scene_.scriptProperty(GodotScript::CharacterBody));
        const double height = std::max(body.height, 2 * body.radius);
        addCapsule(".", {{0, body.radius, 0}, {0, height - body.radius, 0}}, body.radius);
        const std::string skeleton = scene_.addNode("Skeleton", "Skeleton3D", ".", boneProperties());
        const std::string script = scene_.scriptProperty(GodotScript::Model);
        scene_.addNode("Model", "Node3D", skeleton,
                       script + "file = " + godotString(character_.fileStem + ".glb") + '\n');
        for (const char* name : {weaponNodes[0], weaponNodes[1], socketNodes[0], socketNodes[1]}) {
            addAttachment(name, name);
        }
        addHurtZones();
        addPlayer();
        scene_.finish(character_.fileStem + ".tscn");
    }

private:
    const Joint& joint(int index) const { return baked_.model.skeleton[index]; }

    std::string boneProperties() const {
        std::string text;
        for (int i = 0; i < baked_.poseJointCount; ++i) {
            const auto add = [&](const char* key, const std::string& value) {
                text += "bones/" + std::to_string(i) + '/' + key + " = " + value + '\n';
            };
            const JointPose& rest = joint(i).rest;
            add("name", godotString(boneNames_.at(joint(i).name)));
            add("parent", std::to_string(joint(i).parent));
            add("rest", scene_.transformValue(rest));
            if (!scene_.isGodot3()) {
                add("position", godotVector(codec::roundToMillionth(rest.position)));
                add("rotation", "Quaternion(" + godotReal(rest.rotation.x) + ", " + godotReal(rest.rotation.y) + ", " +
                                    godotReal(rest.rotation.z) + ", " + godotReal(rest.rotation.w) + ')');
            }
        }
        return text;
    }

    std::string addAttachment(const std::string& name, const std::string& bone) {
        return scene_.addNode(name, "BoneAttachment3D", "Skeleton", "bone_name = " + godotString(bone) + '\n');
    }

    /// Godot 3's capsule lies along Z and its height is that of the axis. Godot 4's stands along Y, with its full
    /// height.
    void addCapsule(const std::string& parent, const Segment& axis, double radius) {
        const Vec3 own = scene_.isGodot3() ? Vec3(0, 0, 1) : worldUp;
        const double height = glm::length(axis.span()) + (scene_.isGodot3() ? 0 : 2 * radius);
        const std::string shape =
            scene_.addResource("CapsuleShape3D", "radius = " + godotReal(radius) +
                                                     "\nheight = " + godotReal(codec::roundToMillionth(height)) + '\n');
        const Transform placed{axis.at(0.5), Quat(own, normalisedOr(axis.span(), own))};
        scene_.addNode("Shape", "CollisionShape3D", parent,
                       scene_.transformProperty(placed) + "shape = " + shape + '\n');
    }

    void addHurtZones() {
        const NameMap names = godotNamesFor(namesOf(character_.character.hurtZones));
        for (const melee::ResolvedHurtZone& resolved : character_.moveSet->zones()) {
            const HurtZone& zone = *resolved.zone;
            const std::string attachment =
                addAttachment("hurt_" + names.at(zone.name),
                              boneNames_.at(character_.jointNames[static_cast<std::size_t>(resolved.joint)]));
            const std::string area = scene_.addNode(names.at(zone.name), "Area3D", attachment,
                                                    scene_.metadataProperty(jsonWithDefaults(ConstValueRef(zone))));
            addCapsule(area, {zone.from, zone.to}, zone.radius);
        }
    }

    void addPlayer() {
        const GameTable table = animationTable({&character_, 1}, godotNaming);
        std::vector<std::pair<std::string, std::string>> animations;
        for (std::size_t i = 0; i < table.rows.size(); ++i) {
            const Clip& clip = baked_.model.clips[i];
            const codec::Json row = objectOfRow(table.column, table.rows[i]);
            GodotAnimation animation(scene_, clip.duration, character_.animations[i].loops);
            for (int bone = 0; bone < baked_.poseJointCount; ++bone) {
                animation.addMotion("Skeleton:" + boneNames_.at(joint(bone).name),
                                    clip.tracks[static_cast<std::size_t>(bone)], joint(bone).rest);
            }
            for (const MethodCall& call : callsOf(row)) {
                animation.addCall(call.time, call.method, call.arguments);
            }
            animations.emplace_back(*row.find("animation")->string(), animation.finish());
        }
        scene_.addNode("AnimationPlayer", "AnimationPlayer", ".", godotPlayerProperties(scene_, animations));
    }

    GodotScene scene_;
    const ExportedCharacter& character_;
    const CharacterModel& baked_;
    NameMap boneNames_;
};

} // namespace

void addGodotCharacter(Export& result, const ExportedCharacter& character, int version) {
    CharacterModel baked = characterModel(character);
    CharacterScene(result, character, baked, version).write();
    baked.model.clips.clear(); // The scene has them.
    result.files.push_back({character.fileStem + ".glb", gltf::writeGlb(baked.model)});
    noteModelLosses(character.character.name, character.rig().model(), baked.model, result.notes);
    noteNumberedNames(godotNaming.namesFor(namesOf(character.animations)), result.notes);
}

} // namespace tiltyard::exchange
