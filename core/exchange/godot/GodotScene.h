#pragma once

#include "core/animation/Clip.h"
#include "core/exchange/godot/GodotScripts.h"
#include "core/exchange/godot/GodotText.h"

namespace tiltyard::exchange {

/// A `.tscn` file as it is built. Types are given by their names in Godot 4.
class GodotScene : public GodotFile {
public:
    /// `toRoot` leads from the scene's folder to the export's, such as `../`.
    GodotScene(Export& result, int version, std::string toRoot = {})
        : GodotFile(version), result_(result), toRoot_(std::move(toRoot)) {}

    bool isGodot3() const { return version() == 3; }

    /// Gives the node's path. `parent` is such a path, or empty for the root.
    std::string addNode(const std::string& name, const std::string& type, const std::string& parent,
                        const std::string& properties = {});
    void addInstance(const std::string& name, const std::string& sceneFile);
    std::string addResource(const std::string& type, const std::string& properties);

    // Each of these gives lines of properties.
    std::string scriptProperty(GodotScript script);
    std::string transformProperty(const JointPose& pose) const;
    std::string transformProperty(const Transform& transform) const;
    std::string metadataProperty(const codec::Json& value) const;

    // And each of these a value.
    std::string transformValue(const JointPose& pose) const;
    std::string vectorsValue(std::span<const Vec3> vectors) const;
    std::string realsValue(std::span<const double> numbers) const;

    /// Of a box, a sphere or a cylinder, and otherwise empty.
    std::string primitiveShape(const Shape& shape);

    /// Adds the scene to the export.
    void finish(const std::string& fileName);

private:
    std::string typeName(const std::string& type) const;

    Export& result_;
    std::string toRoot_;
    std::string nodes_;
};

/// An `Animation` resource as it is built.
class GodotAnimation {
public:
    GodotAnimation(GodotScene& scene, double length, bool loops);

    /// A node's transform, or with `rest` a bone's.
    void addMotion(const std::string& path, const Track& track, const std::optional<JointPose>& rest = {});

    /// Calls a method of the player's parent. Calls that fall into one frame are made in the order of adding.
    void addCall(double time, const std::string& method, const std::string& arguments);

    /// Gives the text that refers to it.
    std::string finish();

private:
    void addTrack(const char* type, const std::string& path, const std::string& keys);

    GodotScene& scene_;
    std::string properties_;
    int trackCount_ = 0;
};

/// The properties of an `AnimationPlayer` with these animations: each a name and the text that refers to it.
std::string godotPlayerProperties(GodotScene& scene, std::span<const std::pair<std::string, std::string>> animations);

/// A JSON value as Godot writes it, with keys in snake case and three numbers as a `Vector3`.
std::string godotVariant(const codec::Json& value);

} // namespace tiltyard::exchange
