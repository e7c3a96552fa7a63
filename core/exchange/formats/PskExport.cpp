#include "core/exchange/Identifiers.h"
#include "core/exchange/formats/Formats.h"
#include "core/exchange/resolved/WeaponModel.h"

#include <algorithm>
#include <bit>

namespace tiltyard {
namespace {

// Faces count wedges in 16 bits, and materials in 8.
constexpr std::size_t mostWedges = 65536;
constexpr std::size_t mostPskMaterials = 256;

/// Little-endian fields, one after another.
class PskBytes {
public:
    PskBytes& whole(std::size_t value, std::size_t size = 4) {
        for (std::size_t i = 0; i < size; ++i) {
            bytes += static_cast<char>(value >> (8 * i));
        }
        return *this;
    }

    PskBytes& real(double value) { return whole(std::bit_cast<std::uint32_t>(static_cast<float>(value + 0.0))); }

    /// The file is right-handed with Z up. The engine turns Y round as it reads, into its own left-handed space.
    PskBytes& point(const Vec3& ours) { return real(ours.x).real(-ours.z).real(ours.y); }

    PskBytes& padded(std::string text, std::size_t size) {
        text.resize(size);
        bytes += text;
        return *this;
    }

    PskBytes& chunk(const char* id, std::size_t recordSize, const PskBytes& records) {
        padded(id, 20).whole(1999801).whole(recordSize).whole(recordSize == 0 ? 0 : records.bytes.size() / recordSize);
        bytes += records.bytes;
        return *this;
    }

    std::string bytes;
};

PskBytes pskSkeleton(const Weapon& weapon, const Renaming& boneNames, double scale) {
    PskBytes bones;
    const auto add = [&](const std::string& name, std::size_t children, const Vec3& position) {
        bones.padded(name, 64).whole(0).whole(children).whole(0);
        bones.real(0).real(0).real(0).real(1).point(position).real(0).point(Vec3(0));
    };
    add(std::string(pskRootBone), weapon.bones.size(), Vec3(0));
    for (const Bone& bone : weapon.bones) {
        add(boneNames.at(bone.name), 0, bone.position * scale);
    }
    return bones;
}

std::string pskOf(const Model& model, const PskBytes& skeleton, double scale) {
    std::map<std::array<float, 3>, std::size_t> pointAt;
    PskBytes points;
    PskBytes wedges;
    PskBytes faces;
    PskBytes weights;
    std::size_t firstWedge = 0;
    for (const Mesh& mesh : model.meshes) {
        const auto material = static_cast<std::size_t>(mesh.material);
        for (const Vertex& vertex : mesh.vertices) {
            const auto [point, first] =
                pointAt.try_emplace({vertex.position.x, vertex.position.y, vertex.position.z}, pointAt.size());
            if (first) {
                points.point(Vec3(vertex.position) * scale);
                weights.real(1).whole(point->second).whole(0);
            }
            wedges.whole(point->second).real(vertex.uv.x).real(vertex.uv.y).whole(material);
        }
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            for (const std::size_t corner : {i, i + 2, i + 1}) {
                faces.whole(firstWedge + mesh.indices[corner], 2);
            }
            faces.whole(material, 2).whole(1);
        }
        firstWedge += mesh.vertices.size();
    }
    PskBytes materials;
    const Renaming materialNames = identifiersFor(namesOf(model.materials));
    for (std::size_t i = 0; i < model.materials.size(); ++i) {
        materials.padded(materialNames.at(model.materials[i].name), 64).whole(i).padded({}, 20);
    }
    PskBytes file;
    file.chunk("ACTRHEAD", 0, {}).chunk("PNTS0000", 12, points).chunk("VTXW0000", 16, wedges);
    file.chunk("FACE0000", 12, faces).chunk("MATT0000", 88, materials).chunk("REFSKELT", 120, skeleton);
    return file.chunk("RAWWEIGHTS", 12, weights).bytes;
}

Export exportPsk(const Project& project, const ModelSet& models) {
    Export made;
    const Renaming stems = fileStemsFor(namesOf(project.weapons));
    const Renaming boneNames = unreal2BoneNames(project);
    for (std::size_t i = 0; i < project.weapons.size(); ++i) {
        const Weapon& weapon = project.weapons[i];
        const Model model = weaponModel(weapon, models);
        std::size_t wedges = 0;
        std::ranges::for_each(model.meshes, [&](const Mesh& mesh) { wedges += mesh.vertices.size(); });
        if (wedges > mostWedges || model.materials.size() > mostPskMaterials) {
            made.errors.push_back(
                {Severity::Error,
                 say(TY_TEXT("Export", "A PSK file holds at most %1 vertices and %2 materials. Use a simpler model."),
                     static_cast<double>(mostWedges), static_cast<double>(mostPskMaterials)),
                 Path("weapons") / i / "source"});
            continue;
        }
        if (model.meshes.empty()) {
            made.notes.push_back(
                say(TY_TEXT("Export", "Weapon \"%1\" has no model, so its file has only bones."), weapon.name));
        }
        const double scale = weapon.scale * project.settings.unreal2UnitsPerMetre;
        made.files.push_back(
            {stems.at(weapon.name) + ".psk", pskOf(model, pskSkeleton(weapon, boneNames, scale), scale)});
    }
    made.notes.push_back(
        say(TY_TEXT("Export", "A model has no place for a weapon's grip, traces or damage. Export the tables too.")));
    made.notes.push_back(say(TY_TEXT("Export", "A PSK file names its materials, but holds no textures or normals.")));
    return made;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Psk>() {
    return {TY_TEXT("Export", "Each weapon as a skeletal mesh for UnrealEd."), {"weapons"}, exportPsk};
}

Renaming unreal2BoneNames(const Project& project) {
    std::vector<std::string> names;
    for (const Weapon& weapon : project.weapons) {
        std::ranges::transform(weapon.bones, std::back_inserter(names), &Bone::name);
    }
    return identifiersFor(names, std::vector{std::string(pskRootBone)});
}

} // namespace tiltyard
