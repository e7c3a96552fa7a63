#include "core/exchange/Identifiers.h"
#include "core/exchange/formats/Formats.h"
#include "core/exchange/resolved/WeaponModel.h"

#include <algorithm>
#include <bit>

namespace tiltyard::exchange {
namespace {

// Faces count wedges in 16 bits, and materials in 8.
constexpr std::size_t maxWedges = 65536;
constexpr std::size_t maxPskMaterials = 256;

/// Little-endian fields, one after another.
class PskWriter {
public:
    PskWriter& writeInt(std::size_t value, std::size_t size = 4) {
        for (std::size_t i = 0; i < size; ++i) {
            bytes += static_cast<char>(value >> (8 * i));
        }
        return *this;
    }

    PskWriter& writeFloat(double value) {
        return writeInt(std::bit_cast<std::uint32_t>(static_cast<float>(value + 0.0)));
    }

    /// The file is right-handed with Z up. The engine negates Y as it reads, into its own left-handed space.
    PskWriter& writePoint(const Vec3& position) {
        return writeFloat(position.x).writeFloat(-position.z).writeFloat(position.y);
    }

    PskWriter& writeString(std::string text, std::size_t size) {
        text.resize(size);
        bytes += text;
        return *this;
    }

    PskWriter& writeChunk(const char* id, std::size_t recordSize, const PskWriter& records) {
        writeString(id, 20)
            .writeInt(1999801)
            .writeInt(recordSize)
            .writeInt(recordSize == 0 ? 0 : records.bytes.size() / recordSize);
        bytes += records.bytes;
        return *this;
    }

    std::string bytes;
};

PskWriter pskSkeleton(const Weapon& weapon, const NameMap& boneNames, double scale) {
    PskWriter bones;
    const auto add = [&](const std::string& name, std::size_t children, const Vec3& position) {
        bones.writeString(name, 64).writeInt(0).writeInt(children).writeInt(0);
        bones.writeFloat(0).writeFloat(0).writeFloat(0).writeFloat(1).writePoint(position).writeFloat(0).writePoint(
            Vec3(0));
    };
    add(std::string(pskRootBone), weapon.bones.size(), Vec3(0));
    for (const Bone& bone : weapon.bones) {
        add(boneNames.at(bone.name), 0, bone.position * scale);
    }
    return bones;
}

std::string pskOf(const Model& model, const PskWriter& skeleton, double scale) {
    std::map<std::array<float, 3>, std::size_t> pointAt;
    PskWriter points;
    PskWriter wedges;
    PskWriter faces;
    PskWriter weights;
    std::size_t firstWedge = 0;
    for (const Mesh& mesh : model.meshes) {
        const auto material = static_cast<std::size_t>(mesh.material);
        for (const Vertex& vertex : mesh.vertices) {
            const auto [point, first] =
                pointAt.try_emplace({vertex.position.x, vertex.position.y, vertex.position.z}, pointAt.size());
            if (first) {
                points.writePoint(Vec3(vertex.position) * scale);
                weights.writeFloat(1).writeInt(point->second).writeInt(0);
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
    PskWriter materials;
    const NameMap materialNames = identifiersFor(namesOf(model.materials));
    for (std::size_t i = 0; i < model.materials.size(); ++i) {
        materials.writeString(materialNames.at(model.materials[i].name), 64).writeInt(i).writeString({}, 20);
    }
    PskWriter file;
    file.writeChunk("ACTRHEAD", 0, {}).writeChunk("PNTS0000", 12, points).writeChunk("VTXW0000", 16, wedges);
    file.writeChunk("FACE0000", 12, faces).writeChunk("MATT0000", 88, materials).writeChunk("REFSKELT", 120, skeleton);
    return file.writeChunk("RAWWEIGHTS", 12, weights).bytes;
}

Export exportPsk(const Project& project, const ModelSet& models) {
    Export result;
    const NameMap stems = fileStemsFor(namesOf(project.weapons));
    noteNumberedNames(stems, result.notes);
    const NameMap boneNames = unreal2BoneNames(project);
    noteNumberedNames(boneNames, result.notes);
    for (std::size_t i = 0; i < project.weapons.size(); ++i) {
        const Weapon& weapon = project.weapons[i];
        const Model model = weaponModel(weapon, models);
        std::size_t wedges = 0;
        std::ranges::for_each(model.meshes, [&](const Mesh& mesh) { wedges += mesh.vertices.size(); });
        if (wedges > maxWedges || model.materials.size() > maxPskMaterials) {
            result.errors.push_back(
                {Severity::Error,
                 say(TY_TEXT("Export", "A PSK file holds at most %1 vertices and %2 materials. Use a simpler model."),
                     static_cast<double>(maxWedges), static_cast<double>(maxPskMaterials)),
                 Path("weapons") / i / "source"});
            continue;
        }
        if (model.meshes.empty()) {
            result.notes.push_back(
                say(TY_TEXT("Export", "Weapon \"%1\" has no model, so its file has only bones."), weapon.name));
        }
        const double scale = weapon.scale * project.settings.unreal2UnitsPerMetre;
        result.files.push_back(
            {stems.at(weapon.name) + ".psk", pskOf(model, pskSkeleton(weapon, boneNames, scale), scale)});
    }
    result.notes.push_back(
        say(TY_TEXT("Export", "A model file cannot store a weapon's grip, traces or damage. Export the tables too.")));
    result.notes.push_back(say(TY_TEXT("Export", "A PSK file names its materials, but holds no textures or normals.")));
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Psk>() {
    return {TY_TEXT("Export", "Each weapon as a skeletal mesh for UnrealEd."), {"weapons"}, exportPsk};
}

NameMap unreal2BoneNames(const Project& project) {
    std::vector<std::string> names;
    for (const Weapon& weapon : project.weapons) {
        std::ranges::transform(weapon.bones, std::back_inserter(names), &Bone::name);
    }
    return identifiersFor(names, std::vector{std::string(pskRootBone)});
}

} // namespace tiltyard::exchange
