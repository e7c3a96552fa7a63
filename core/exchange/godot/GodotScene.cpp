#include "core/exchange/godot/GodotScene.h"

#include "core/exchange/Identifiers.h"
#include "core/exchange/models/TrackBaker.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace tiltyard::exchange {
namespace {

std::string godotNumbers(std::span<const double> numbers) {
    std::string text;
    for (const double number : numbers) {
        text += (text.empty() ? "" : ", ") + codec::shortestNumber(codec::roundToMillionth(number));
    }
    return '(' + text + ')';
}

void appendParts(std::vector<double>& numbers, const Vec3& v) {
    numbers.insert(numbers.end(), {v.x, v.y, v.z});
}

void appendParts(std::vector<double>& numbers, const Quat& q) {
    numbers.insert(numbers.end(), {q.x, q.y, q.z, q.w});
}

/// Each key is its time, a transition of 1, which is linear, and its value.
template <class Value>
std::vector<double> godotKeys(const Channel<Value>& channel) {
    std::vector<double> numbers;
    for (std::size_t i = 0; i < channel.times.size(); ++i) {
        numbers.insert(numbers.end(), {channel.times[i], 1.0});
        appendParts(numbers, channel.values[i]);
    }
    return numbers;
}

/// Whole numbers, and an object whose keys are the designer's names.
bool isPlainJson(const std::string& key) {
    return key == "index" || key == "materials";
}

} // namespace

std::string GodotScene::typeName(const std::string& type) const {
    static const std::map<std::string, std::string> renamed{{"Node3D", "Spatial"},
                                                            {"Marker3D", "Position3D"},
                                                            {"CharacterBody3D", "KinematicBody"},
                                                            {"AnimatableBody3D", "KinematicBody"},
                                                            {"BoxMesh", "CubeMesh"},
                                                            {"Curve3D", "Curve3D"}};
    if (!isGodot3()) {
        return type;
    }
    return renamed.contains(type) ? renamed.at(type) : type.substr(0, type.find("3D"));
}

std::string GodotScene::addNode(const std::string& name, const std::string& type, const std::string& parent,
                                const std::string& properties) {
    nodes_ += "\n[node name=" + godotString(name) + " type=" + godotString(typeName(type)) +
              (parent.empty() ? "" : " parent=" + godotString(parent)) + "]\n" + properties;
    return parent.empty() ? "." : parent == "." ? name : parent + '/' + name;
}

void GodotScene::addInstance(const std::string& name, const std::string& sceneFile) {
    nodes_ += "\n[node name=" + godotString(name) +
              " parent=\".\" instance=" + external("PackedScene", toRoot_ + sceneFile) + "]\n";
}

std::string GodotScene::addResource(const std::string& type, const std::string& properties) {
    return subResource(typeName(type), properties);
}

std::string GodotScene::scriptProperty(GodotScript script) {
    addGodotScript(result_, script, version());
    return "script = " + external("Script", toRoot_ + godotScriptFile(script)) + '\n';
}

std::string GodotScene::transformProperty(const JointPose& pose) const {
    return "transform = " + transformValue(pose) + '\n';
}

std::string GodotScene::transformProperty(const Transform& transform) const {
    return transformProperty(JointPose{transform.position, transform.rotation});
}

std::string GodotScene::metadataProperty(const codec::Json& value) const {
    return isGodot3() ? "__meta__ = {\"tiltyard\": " + godotVariant(value) + "}\n"
                      : "metadata/tiltyard = " + godotVariant(value) + '\n';
}

/// The rows of the basis, and then the origin.
std::string GodotScene::transformValue(const JointPose& pose) const {
    const glm::dmat3 rows = glm::transpose(glm::dmat3(pose.matrix()));
    std::vector<double> numbers;
    for (const Vec3& part : {rows[0], rows[1], rows[2], pose.position}) {
        appendParts(numbers, part);
    }
    return typeName("Transform3D") + godotNumbers(numbers);
}

std::string GodotScene::vectorsValue(std::span<const Vec3> vectors) const {
    std::vector<double> numbers;
    for (const Vec3& vector : vectors) {
        appendParts(numbers, vector);
    }
    return (isGodot3() ? "PoolVector3Array" : "PackedVector3Array") + godotNumbers(numbers);
}

std::string GodotScene::realsValue(std::span<const double> numbers) const {
    return (isGodot3() ? "PoolRealArray" : "PackedFloat32Array") + godotNumbers(numbers);
}

std::string GodotScene::primitiveShape(const Shape& shape) {
    if (const auto* box = std::get_if<BoxShape>(&shape)) {
        const std::string size =
            isGodot3() ? "extents = " + godotVector(box->size / 2.0) : "size = " + godotVector(box->size);
        return addResource("BoxShape3D", size + '\n');
    }
    if (const auto* sphere = std::get_if<SphereShape>(&shape)) {
        return addResource("SphereShape3D", "radius = " + godotReal(sphere->radius) + '\n');
    }
    if (const auto* cylinder = std::get_if<CylinderShape>(&shape)) {
        return addResource("CylinderShape3D", "radius = " + godotReal(cylinder->radius) +
                                                  "\nheight = " + godotReal(cylinder->height) + '\n');
    }
    return {};
}

void GodotScene::finish(const std::string& fileName) {
    result_.files.push_back({fileName, text("gd_scene", nodes_)});
}

GodotAnimation::GodotAnimation(GodotScene& scene, double length, bool loops)
    : scene_(scene), properties_("length = " + godotReal(std::max(0.001, codec::roundToMillionth(length))) + '\n') {
    properties_ += !loops ? "" : scene.isGodot3() ? "loop = true\n" : "loop_mode = 1\n";
}

void GodotAnimation::addTrack(const char* type, const std::string& path, const std::string& keys) {
    const std::string track = "tracks/" + std::to_string(trackCount_++) + '/';
    properties_ += track + "type = " + godotString(type) + '\n' + track + "path = NodePath(" + godotString(path) +
                   ")\n" + track + "keys = " + keys + '\n';
}

void GodotAnimation::addMotion(const std::string& path, const Track& track, const std::optional<JointPose>& rest) {
    if (!scene_.isGodot3()) {
        for (const auto& [type, keys] : {std::pair("position_3d", godotKeys(track.position)),
                                         {"rotation_3d", godotKeys(track.rotation)},
                                         {"scale_3d", godotKeys(track.scale)}}) {
            if (!keys.empty()) {
                addTrack(type, path, scene_.realsValue(keys));
            }
        }
        return;
    }
    // Godot 3 has one track for the whole transform, and a bone's is relative to its rest.
    const Skeleton alone{{{.rest = rest.value_or(JointPose())}}};
    const Clip clip{.tracks = {track}};
    const Transform fromRest = Transform{alone[0].rest.position, alone[0].rest.rotation}.inverse();
    std::vector<double> numbers;
    for (const double time : keyTimesOf(track)) {
        const JointPose pose = sampleJoint(alone, clip, 0, time);
        numbers.insert(numbers.end(), {time, 1.0});
        appendParts(numbers, fromRest * pose.position);
        appendParts(numbers, fromRest.rotation * pose.rotation);
        appendParts(numbers, pose.scale);
    }
    if (!numbers.empty()) {
        addTrack("transform", path, scene_.realsValue(numbers));
    }
}

/// A track of its own, since a track has one key at a time.
void GodotAnimation::addCall(double time, const std::string& method, const std::string& arguments) {
    addTrack("method", ".",
             "{\"times\": " + scene_.realsValue(std::array{time}) +
                 ", \"transitions\": " + scene_.realsValue(std::array{1.0}) + ", \"values\": [{\"args\": [" +
                 arguments + "], \"method\": " + (scene_.isGodot3() ? "" : "&") + godotString(method) + "}]}");
}

std::string GodotAnimation::finish() {
    return scene_.addResource("Animation", properties_);
}

std::string godotPlayerProperties(GodotScene& scene, std::span<const std::pair<std::string, std::string>> animations) {
    std::string entries;
    for (const auto& [name, animation] : animations) {
        entries += scene.isGodot3() ? godotString("anims/" + name) + " = " + animation + '\n'
                                    : (entries.empty() ? "\n" : ",\n") + godotString(name) + ": " + animation;
    }
    if (scene.isGodot3()) {
        return entries;
    }
    return "libraries = {\"\": " + scene.addResource("AnimationLibrary", "_data = {" + entries + "\n}\n") + "}\n";
}

std::string godotVariant(const codec::Json& value) {
    std::string text;
    if (const codec::Json::Object* members = value.object()) {
        for (const auto& [key, member] : *members) {
            text += (text.empty() ? "" : ", ") + godotString(snakeCase(key)) + ": " +
                    (isPlainJson(key) ? codec::compactJson(member) : godotVariant(member));
        }
        return '{' + text + '}';
    }
    const codec::Json::Array* elements = value.array();
    if (!elements) {
        return value.number() ? godotReal(*value.number()) : codec::compactJson(value);
    }
    if (elements->size() == 3 && elements->front().number()) {
        return godotVector(vectorIn(value));
    }
    for (const codec::Json& element : *elements) {
        text += (text.empty() ? "" : ", ") + godotVariant(element);
    }
    return '[' + text + ']';
}

} // namespace tiltyard::exchange
