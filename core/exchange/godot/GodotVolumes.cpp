#include "core/exchange/Identifiers.h"
#include "core/exchange/godot/GodotText.h"
#include "core/exchange/resolved/ConvexPieces.h"
#include "core/exchange/resolved/ResolvedVolumes.h"

namespace tiltyard::exchange {
namespace {

/// What an area has no property of its own for, and the volume's values for it.
std::pair<GameColumn, codec::Json::Array> volumeVariables(const ResolvedVolume& resolved) {
    const Volume& volume = *resolved.volume;
    std::pair<GameColumn, codec::Json::Array> variables{{.kind = ColumnKind::Rows, .typeName = "Volume"}, {}};
    const auto add = [&](const char* key, ColumnKind kind, codec::Json value) {
        variables.first.members.push_back({key, kind, Volume::type().find(key)->help.source});
        variables.second.push_back(std::move(value));
    };
    add("name", ColumnKind::Text, volume.name);
    add("physics", ColumnKind::Flag, volume.physics);
    add("water", ColumnKind::Flag, volume.water);
    add("groundFriction", ColumnKind::Number, resolved.physics.groundFriction);
    add("terminalVelocity", ColumnKind::Number, resolved.physics.terminalVelocity);
    add("current", ColumnKind::Vector, volume.current);
    add("damagePerSecond", ColumnKind::Number, volume.damagePerSecond);
    add("clearsPickups", ColumnKind::Flag, volume.clearsPickups);
    add("movesProjectiles", ColumnKind::Flag, volume.movesProjectiles);
    add("locationName", ColumnKind::Text, resolved.location);
    add("locationPriority", ColumnKind::Integer, resolved.locationPriority);
    return variables;
}

class VolumeScene {
public:
    VolumeScene(int version, std::vector<Message>& notes) : isGodot3_(version == 3), file_(version), notes_(notes) {
        nodes_ = "\n[node name=\"Volumes\" type=" + godotString(isGodot3_ ? "Spatial" : "Node3D") + "]\n";
    }

    void add(const ResolvedVolume& resolved, const std::string& name) {
        const auto [type, values] = volumeVariables(resolved);
        nodes_ += "\n[node name=" + godotString(name) + " type=" + godotString(spatial("Area")) + " parent=\".\"]\n";
        nodes_ += "transform = " + transformText(solids::restTransformOf(*resolved.volume)) + '\n';
        nodes_ += resolved.volume->physics ? physicsText(resolved) : "";
        nodes_ += "script = " + file_.script(type) + '\n';
        for (std::size_t i = 0; i < values.size(); ++i) {
            nodes_ += godotProperty(type.members[i]) + " = " + godotValue(type.members[i], values[i]) + '\n';
        }
        int count = 0;
        for (const std::string& shape : shapesOf(resolved)) {
            nodes_ += "\n[node name=\"Shape" + std::to_string(++count) +
                      "\" type=" + godotString(spatial("CollisionShape")) + " parent=" + godotString(name) +
                      "]\nshape = " + shape + '\n';
        }
        if (!resolved.volume->mover.empty()) {
            notes_.push_back(say(TY_TEXT("Export", "Volume \"%1\" is exported where it was placed, without its mover."),
                                 resolved.volume->name));
        }
    }

    std::string text() const { return file_.text("gd_scene", nodes_); }

private:
    std::string spatial(const std::string& type) const { return isGodot3_ ? type : type + "3D"; }

    static std::string numbersText(const std::vector<Vec3>& vectors) {
        std::string text;
        for (const Vec3& vector : vectors) {
            for (int axis = 0; axis < 3; ++axis) {
                text += (text.empty() ? "" : ", ") + codec::shortestNumber(codec::roundToMillionth(vector[axis]));
            }
        }
        return '(' + text + ')';
    }

    /// The rows of the basis, and then the origin.
    std::string transformText(const Transform& transform) const {
        const glm::dmat3 rows = glm::mat3_cast(glm::conjugate(transform.rotation));
        return spatial("Transform") + numbersText({rows[0], rows[1], rows[2], transform.position});
    }

    /// Mode 3 replaces the physics of every area of lower priority, as our winner does.
    std::string physicsText(const ResolvedVolume& resolved) const {
        const Vec3& gravity = resolved.physics.gravity;
        return "priority = " + std::to_string(resolved.priority) +
               (isGodot3_ ? "\nspace_override = 3\ngravity_vec = "
                          : "\ngravity_space_override = 3\nlinear_damp_space_override = 3\ngravity_direction = ") +
               godotVector(codec::roundToMillionth(normalisedOr(gravity, -worldUp))) +
               "\ngravity = " + godotReal(codec::roundToMillionth(glm::length(gravity))) +
               "\nlinear_damp = " + godotReal(resolved.physics.fluidFriction) + '\n';
    }

    std::vector<std::string> shapesOf(const ResolvedVolume& resolved) {
        const Shape& shape = resolved.volume->shape;
        if (const auto* box = std::get_if<BoxShape>(&shape)) {
            const std::string size =
                isGodot3_ ? "extents = " + godotVector(box->size / 2.0) : "size = " + godotVector(box->size);
            return {file_.subResource(spatial("BoxShape"), size + '\n')};
        }
        if (const auto* sphere = std::get_if<SphereShape>(&shape)) {
            return {file_.subResource(spatial("SphereShape"), "radius = " + godotReal(sphere->radius) + '\n')};
        }
        if (const auto* cylinder = std::get_if<CylinderShape>(&shape)) {
            return {file_.subResource(spatial("CylinderShape"), "radius = " + godotReal(cylinder->radius) +
                                                                    "\nheight = " + godotReal(cylinder->height) +
                                                                    '\n')};
        }
        const TriangleMesh mesh = resolved.collisionShape.triangles();
        const auto pieces = resolved.collisionShape.closed() ? convexPieces(mesh) : std::nullopt;
        if (!pieces) {
            notes_.push_back(
                say(TY_TEXT("Export", "Volume \"%1\" is not closed, or is concave with over %2 triangles, so its "
                                      "area is its convex hull."),
                    resolved.volume->name, static_cast<double>(maxTrianglesToDecompose)));
        }
        std::vector<std::string> shapes;
        for (const std::vector<Vec3>& corners : pieces.value_or(std::vector<std::vector<Vec3>>{mesh.vertices})) {
            shapes.push_back(
                file_.subResource(spatial("ConvexPolygonShape"),
                                  (isGodot3_ ? "points = PoolVector3Array" : "points = PackedVector3Array") +
                                      numbersText(corners) + '\n'));
        }
        return shapes;
    }

    bool isGodot3_;
    GodotFile file_;
    std::vector<Message>& notes_;
    std::string nodes_;
};

} // namespace

void addGodotVolumes(Export& result, const Project& project, const ModelSet& models) {
    const int version = project.settings.godotVersion;
    const NameMap names = identifiersFor(namesOf(project.volumes));
    noteNumberedNames(names, result.notes);
    VolumeScene scene(version, result.notes);
    for (const ResolvedVolume& resolved : resolveVolumes(project, models, result.notes)) {
        scene.add(resolved, names.at(resolved.volume->name));
    }
    const Volume blank;
    result.files.push_back({"volumes.tscn", scene.text()});
    result.files.push_back(godotScript(volumeVariables({&blank}).first, version == 3 ? "Area" : "Area3D", version));
}

} // namespace tiltyard::exchange
