#include "core/exchange/actorx/ActorX.h"

#include <algorithm>
#include <bit>

namespace tiltyard::exchange {
namespace {

/// Little-endian fields, one after another.
class ChunkWriter {
public:
    ChunkWriter& writeInt(std::size_t value, std::size_t size = 4) {
        for (std::size_t i = 0; i < size; ++i) {
            bytes += static_cast<char>(value >> (8 * i));
        }
        return *this;
    }

    ChunkWriter& writeFloat(double value) {
        return writeInt(std::bit_cast<std::uint32_t>(static_cast<float>(value + 0.0)));
    }

    ChunkWriter& writeVector(const Vec3& v) { return writeFloat(v.x).writeFloat(v.y).writeFloat(v.z); }

    /// The root's is stored as it is, and every other bone's is conjugated.
    ChunkWriter& writeRotation(const Quat& q, std::size_t bone) {
        return writeVector(Vec3(q.x, q.y, q.z) * (bone == 0 ? 1.0 : -1.0)).writeFloat(q.w);
    }

    ChunkWriter& writeString(std::string text, std::size_t size) {
        text.resize(size);
        bytes += text;
        return *this;
    }

    ChunkWriter& writeChunk(const char* id, std::size_t recordSize, const ChunkWriter& records) {
        writeString(id, 20)
            .writeInt(1999801)
            .writeInt(recordSize)
            .writeInt(recordSize == 0 ? 0 : records.bytes.size() / recordSize);
        bytes += records.bytes;
        return *this;
    }

    std::string bytes;
};

ChunkWriter boneRecords(std::span<const ActorXBone> bones) {
    ChunkWriter records;
    for (std::size_t i = 0; i < bones.size(); ++i) {
        const ActorXBone& bone = bones[i];
        const auto children = std::ranges::count(bones, static_cast<int>(i), &ActorXBone::parent);
        records.writeString(bone.name, 64).writeInt(0).writeInt(static_cast<std::size_t>(children));
        records.writeInt(static_cast<std::size_t>(std::max(bone.parent, 0)));
        records.writeRotation(bone.local.rotation, i).writeVector(bone.local.position);
        records.writeFloat(0).writeVector(Vec3(0));
    }
    return records;
}

/// Vertices with one position and the same weights share a point.
struct SkinnedPoint {
    std::array<float, 3> position{};
    std::map<std::size_t, float> weights; ///< By bone.

    bool operator<(const SkinnedPoint& other) const {
        return position != other.position ? position < other.position : weights < other.weights;
    }
};

SkinnedPoint skinnedPointOf(const Mesh& mesh, const Vertex& vertex) {
    SkinnedPoint point{{vertex.position.x, vertex.position.y, vertex.position.z}};
    for (int i = 0; i < 4; ++i) {
        if (vertex.weights[i] > 0) {
            const int bone = mesh.bindings[vertex.bindings[static_cast<std::size_t>(i)]].joint;
            point.weights[static_cast<std::size_t>(bone)] += vertex.weights[i];
        }
    }
    return point;
}

} // namespace

std::optional<std::string> pskFile(const Model& model, std::span<const ActorXBone> bones, double scale) {
    std::map<SkinnedPoint, std::size_t> pointAt;
    ChunkWriter points;
    ChunkWriter wedges;
    ChunkWriter faces;
    ChunkWriter weights;
    std::size_t firstWedge = 0;
    for (const Mesh& mesh : model.meshes) {
        if (firstWedge + mesh.vertices.size() > maxPskWedges || model.materials.size() > maxPskMaterials) {
            return std::nullopt;
        }
        const auto material = static_cast<std::size_t>(mesh.material);
        for (const Vertex& vertex : mesh.vertices) {
            const auto [point, first] = pointAt.try_emplace(skinnedPointOf(mesh, vertex), pointAt.size());
            if (first) {
                points.writeVector(toActorX(Vec3(vertex.position) * scale));
                for (const auto& [bone, weight] : point->first.weights) {
                    weights.writeFloat(weight).writeInt(point->second).writeInt(bone);
                }
            }
            wedges.writeInt(point->second).writeFloat(vertex.uv.x).writeFloat(vertex.uv.y).writeInt(material);
        }
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            for (const std::size_t corner : {i, i + 2, i + 1}) {
                faces.writeInt(firstWedge + mesh.indices[corner], 2);
            }
            faces.writeInt(material, 2).writeInt(1);
        }
        firstWedge += mesh.vertices.size();
    }
    ChunkWriter materials;
    const NameMap materialNames = identifiersFor(namesOf(model.materials));
    for (std::size_t i = 0; i < model.materials.size(); ++i) {
        materials.writeString(materialNames.at(model.materials[i].name), 64).writeInt(i).writeString({}, 20);
    }
    ChunkWriter file;
    file.writeChunk("ACTRHEAD", 0, {}).writeChunk("PNTS0000", 12, points).writeChunk("VTXW0000", 16, wedges);
    file.writeChunk("FACE0000", 12, faces).writeChunk("MATT0000", 88, materials);
    return file.writeChunk("REFSKELT", 120, boneRecords(bones)).writeChunk("RAWWEIGHTS", 12, weights).bytes;
}

std::string psaFile(std::span<const ActorXBone> bones, std::span<const ActorXSequence> sequences) {
    ChunkWriter infos;
    ChunkWriter keys;
    std::size_t firstFrame = 0;
    for (const ActorXSequence& sequence : sequences) {
        const std::size_t frames = sequence.keys.size() / bones.size();
        infos.writeString(sequence.name, 64).writeString("None", 64).writeInt(bones.size());
        // No root flag and no compression: every key is kept, and the track is as long as its frames.
        infos.writeInt(0).writeInt(0).writeInt(sequence.keys.size()).writeFloat(1);
        infos.writeFloat(static_cast<double>(frames)).writeFloat(sequence.frameRate);
        infos.writeInt(0).writeInt(firstFrame).writeInt(frames);
        for (std::size_t i = 0; i < sequence.keys.size(); ++i) {
            keys.writeVector(sequence.keys[i].position).writeRotation(sequence.keys[i].rotation, i % bones.size());
            keys.writeFloat(1 / sequence.frameRate);
        }
        firstFrame += frames;
    }
    ChunkWriter file;
    file.writeChunk("ANIMHEAD", 0, {}).writeChunk("BONENAMES", 120, boneRecords(bones));
    return file.writeChunk("ANIMINFO", 168, infos).writeChunk("ANIMKEYS", 32, keys).bytes;
}

} // namespace tiltyard::exchange
