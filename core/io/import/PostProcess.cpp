#include "core/io/import/PostProcess.h"

#include "core/animation/Skin.h"
#include "core/io/import/Limits.h"
#include "core/io/import/ModelFiles.h"
#include "core/io/import/UniqueNames.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <limits>

namespace tiltyard::io {
namespace {

void completeNormals(Mesh& mesh) {
    const auto lacksNormal = [](const Vertex& vertex) { return !std::isnormal(glm::length(vertex.normal)); };
    std::vector<Vec3> areas(mesh.vertices.size(), Vec3(0));
    if (std::ranges::any_of(mesh.vertices, lacksNormal)) {
        for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
            const auto corner = [&](std::size_t k) {
                return Vec3(mesh.vertices[mesh.indices[i - i % 3 + k]].position);
            };
            areas[mesh.indices[i]] += glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        }
    }
    for (std::size_t i = 0; i < areas.size(); ++i) {
        Vertex& vertex = mesh.vertices[i];
        vertex.normal = normalisedOr(lacksNormal(vertex) ? areas[i] : Vec3(vertex.normal), worldUp);
    }
}

template <class Value>
void keepOnly(std::vector<Value>& values, const std::vector<std::uint32_t>& kept) {
    std::vector<Value> some(values.empty() ? 0 : kept.size());
    for (std::size_t i = 0; i < some.size(); ++i) {
        some[i] = values[kept[i]];
    }
    values = std::move(some);
}

bool areSameVertex(const Mesh& mesh, std::uint32_t a, std::uint32_t b) {
    const auto agree = [&](const auto& values) { return values.empty() || values[a] == values[b]; };
    return agree(mesh.vertices) && agree(mesh.forExport.tangents) && std::ranges::all_of(mesh.forExport.uvSets, agree);
}

void deduplicateVertices(Mesh& mesh) {
    constexpr std::uint32_t emptySlot = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> table(std::bit_ceil(2 * mesh.vertices.size()), emptySlot);
    std::vector<std::uint32_t> remap(mesh.vertices.size(), emptySlot);
    std::vector<std::uint32_t> kept;
    for (std::uint32_t& index : mesh.indices) {
        if (remap[index] == emptySlot) {
            const Vertex& vertex = mesh.vertices[index];
            std::size_t slot = qHashBits(&vertex, sizeof vertex) % table.size();
            while (table[slot] != emptySlot && !areSameVertex(mesh, kept[table[slot]], index)) {
                slot = (slot + 1) % table.size();
            }
            if (table[slot] == emptySlot) {
                table[slot] = static_cast<std::uint32_t>(kept.size());
                kept.push_back(index);
            }
            remap[index] = table[slot];
        }
        index = remap[index];
    }
    keepOnly(mesh.vertices, kept);
    keepOnly(mesh.forExport.tangents, kept);
    for (std::vector<glm::vec2>& uvs : mesh.forExport.uvSets) {
        keepOnly(uvs, kept);
    }
}

/// Exporters key every property of every joint on every frame. One key does for a property that never changes.
template <class Value>
void collapseIfConstant(Channel<Value>& keys) {
    if (keys.interpolation != Interpolation::Cubic && keys.times.size() > 1 &&
        std::ranges::all_of(keys.values, [&](const Value& value) { return value == keys.values.front(); })) {
        keys = {Interpolation::Linear, {keys.times.front()}, {keys.values.front()}};
    }
}

void normaliseKeys(Channel<Quat>& keys) {
    for (std::size_t i = 0; i < keys.values.size(); ++i) {
        if (keys.interpolation != Interpolation::Cubic || i % 3 == 1) {
            keys.values[i] = glm::normalize(keys.values[i]);
        }
    }
}

/// `Armature|Run` is `Run`. A name that an exporter gives to every clip is as good as none.
std::string usefulClipName(const std::string& name, const std::string& fileStem) {
    constexpr std::string_view empty[] = {"",           "mixamo.com", "Take 001",   "Layer0",
                                          "Base Layer", "BaseLayer",  "Unreal Take"};
    std::string useful = fileStem;
    for (const QString& part : QString::fromStdString(name).split('|')) {
        const std::string words = part.toStdString();
        useful = std::ranges::find(empty, words) == std::end(empty) ? words : words == "mixamo.com" ? fileStem : useful;
    }
    return useful;
}

template <class Vector>
bool isUsable(const Vector& numbers) {
    for (int i = 0; i < Vector::length(); ++i) {
        if (!(std::abs(numbers[i]) < importLimits::magnitude)) {
            return false;
        }
    }
    return true;
}

template <class Value>
bool hasUsableKeys(const Channel<Value>& keys) {
    return std::ranges::all_of(keys.values, isUsable<Value>) && std::ranges::is_sorted(keys.times) &&
           std::ranges::all_of(keys.times, [](double time) { return std::abs(time) <= importLimits::clipSeconds; });
}

} // namespace

void postProcessMeshes(Model& model) {
    for (Mesh& mesh : model.meshes) {
        completeNormals(mesh);
        for (std::vector<glm::vec2>& uvs : mesh.forExport.uvSets) {
            // Unwrapping leaves such values on faces with no area.
            std::ranges::replace_if(uvs, std::not_fn(isUsable<glm::vec2>), glm::vec2(0));
        }
        deduplicateVertices(mesh);
    }
}

void postProcessClips(Model& model, const std::string& fileStem) {
    UniqueNames names;
    for (Clip& clip : model.clips) {
        clip.name = names.take(usefulClipName(clip.name, fileStem));
        clip.duration = std::max(clip.duration, 0.0);
        for (Track& track : clip.tracks) {
            for (const auto* times : {&track.position.times, &track.rotation.times, &track.scale.times}) {
                clip.duration = std::max(clip.duration, times->empty() ? 0 : times->back());
            }
            normaliseKeys(track.rotation);
            collapseIfConstant(track.position);
            collapseIfConstant(track.rotation);
            collapseIfConstant(track.scale);
        }
    }
}

void markUnweightedJoints(Model& model) {
    std::vector<Joint>& joints = model.skeleton.joints;
    std::vector<bool> holdsMesh(joints.size());
    for (const Mesh& mesh : model.meshes) {
        holdsMesh[static_cast<std::size_t>(mesh.joint)] = true;
    }
    for (std::size_t i = 1; i < joints.size(); ++i) {
        const bool keyed = model.meshes.empty() &&
                           std::ranges::any_of(model.clips, [&](const Clip& clip) { return !clip.tracks[i].empty(); });
        joints[i].inSkin |= keyed || (model.skeleton[joints[i].parent].inSkin && !holdsMesh[i]);
    }
}

void rejectBadNumbers(const Model& model) {
    const Message cause =
        say(TY_TEXT("Import", "A number is not finite or is far too large. Fix it and export again."));
    for (const Joint& joint : model.skeleton.joints) {
        if (!isUsable(joint.rest.position) || !isUsable(joint.rest.rotation) || !isUsable(joint.rest.scale)) {
            throw ImportError{cause, say(TY_TEXT("Import", "node \"%1\""), joint.name)};
        }
    }
    const auto usableVertex = [](const Vertex& v) {
        return isUsable(v.position) && isUsable(v.uv) && isUsable(v.weights);
    };
    const auto usableBinding = [](const Binding& b) { return isUsable(b.inverseBind * glm::dvec4(1)); };
    for (const Mesh& mesh : model.meshes) {
        if (!std::ranges::all_of(mesh.vertices, usableVertex) || !std::ranges::all_of(mesh.bindings, usableBinding)) {
            throw ImportError{cause, say(TY_TEXT("Import", "mesh \"%1\""), mesh.name)};
        }
    }
    const auto usableTrack = [](const Track& track) {
        return hasUsableKeys(track.position) && hasUsableKeys(track.rotation) && hasUsableKeys(track.scale);
    };
    for (const Clip& clip : model.clips) {
        if (!(clip.duration <= importLimits::clipSeconds) || !std::ranges::all_of(clip.tracks, usableTrack)) {
            throw ImportError{
                say(TY_TEXT("Import", "A key is not finite, out of order or later than %1 s. Fix it and export again."),
                    importLimits::clipSeconds),
                say(TY_TEXT("Import", "clip \"%1\""), clip.name)};
        }
    }
}

void warnOfOddSize(Model& model) {
    if (model.meshes.empty()) {
        return;
    }
    const Skin skin = restSkin(model);
    const auto hasArea = [&](const std::array<std::uint32_t, 3>& corners) {
        const Vec3& first = skin.points[corners[0]];
        return glm::cross(skin.points[corners[1]] - first, skin.points[corners[2]] - first) != Vec3(0);
    };
    std::array sides{skin.size().x, skin.size().y, skin.size().z};
    std::ranges::sort(sides);
    const bool isCharacterOrWeapon = std::ranges::any_of(model.meshes, &Mesh::skinned) || sides[2] > 2 * sides[1];
    if (std::ranges::none_of(skin.triangles, hasArea)) {
        model.warnings.push_back(say(TY_TEXT("Import", "None of its triangles has any area, so it is invisible.")));
    } else if (isCharacterOrWeapon && sides[2] > 25) {
        model.warnings.push_back(say(
            TY_TEXT("Import", "It is %1 m long. If it was saved in centimetres, give it a scale of 0.01."), sides[2]));
    } else if (sides[2] < 0.04) {
        model.warnings.push_back(
            say(TY_TEXT("Import", "It is only %1 cm long. If it was scaled down twice, give it a scale of 100."),
                100 * sides[2]));
    }
}

} // namespace tiltyard::io
