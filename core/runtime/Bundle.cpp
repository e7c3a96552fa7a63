#include "core/runtime/Bundle.h"

#include "core/animation/Model.h"
#include "core/codec/ModelCodec.h"
#include "core/codec/ProjectJson.h"
#include "core/model/ConstValueRef.h"
#include "core/model/Names.h"
#include "core/model/invariants/Invariants.h"
#include "core/navigation/StoredNavMeshes.h"

#include <algorithm>

namespace tiltyard::runtime {
namespace {

constexpr std::string_view bundleSignature = "TYBUNDLE";
constexpr std::uint64_t bundleVersion = 2; ///< Version 1 has no navigation meshes.

std::string encodeUint64(std::uint64_t value) {
    std::string bytes;
    for (unsigned shift = 0; shift < 64; shift += 8) {
        bytes += static_cast<char>(value >> shift);
    }
    return bytes;
}

std::uint64_t decodeUint64(std::string_view bytes) {
    std::uint64_t value = 0;
    for (std::size_t i = std::min<std::size_t>(8, bytes.size()); i-- > 0;) {
        value = value << 8U | static_cast<unsigned char>(bytes[i]);
    }
    return value;
}

/// FNV-1a.
std::uint64_t checksumOf(std::string_view bytes) {
    std::uint64_t sum = 0xcbf29ce484222325U;
    for (const char byte : bytes) {
        sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
    return sum;
}

std::optional<std::string_view> takePart(std::string_view& parts) {
    const std::uint64_t size = decodeUint64(parts);
    if (parts.size() < 8 || size > parts.size() - 8) {
        return std::nullopt;
    }
    const std::string_view part = parts.substr(8, size);
    parts.remove_prefix(8 + size);
    return part;
}

Model withoutRenderData(Model model, bool keepMeshes) {
    model.textures.clear();
    model.warnings.clear();
    for (Material& material : model.materials) {
        material.texture = noTexture;
        material.forExport = {};
    }
    model.exportLosses.clear();
    for (Mesh& mesh : model.meshes) {
        mesh.forExport = {};
    }
    if (!keepMeshes) {
        model.meshes.clear();
    }
    return model;
}

bool namesModel(const Project& project, const std::string& source) {
    bool named = source.starts_with("builtin:");
    walk(ConstValueRef(project), [&](const ConstValueRef& value, const Path& /*path*/) {
        named = named || (value.kind() == Kind::String && value.string() == source &&
                          value.field()->referenceKind == ReferenceKind::ModelFile);
        return !named && value.as<MeshShape>() == nullptr;
    });
    return named;
}

Error damagedBundle() {
    return {{}, {}, say(TY_TEXT("Bundle", "The bundle is damaged or cut short. Export it again."))};
}

} // namespace

std::string withBundleHeader(std::string_view parts) {
    return std::string(bundleSignature)
        .append(encodeUint64(bundleVersion))
        .append(encodeUint64(checksumOf(parts)))
        .append(parts);
}

std::string writeBundle(const Project& project, const ModelSet& models) {
    std::string parts;
    const auto addPart = [&](const std::string& part) { parts += encodeUint64(part.size()) + part; };
    Project shipped = project;
    shipped.exports = {};
    shipped.kit = {};
    addPart(codec::writeProject(shipped));
    addPart(navigation::encodeNavMeshes(project, models));
    for (const auto& [source, model] : models.models()) {
        if (std::ranges::count(project.kit, source, &KitPiece::source) > 0 && !namesModel(shipped, source)) {
            continue;
        }
        const auto hasItsShape = [shape = Shape(ModelShape{source})](const auto& item) { return item.shape == shape; };
        addPart(source);
        addPart(codec::encodeModel(withoutRenderData(*model, std::ranges::any_of(project.solids, hasItsShape) ||
                                                                 std::ranges::any_of(project.volumes, hasItsShape))));
    }
    return withBundleHeader(parts);
}

Result<Bundle> readBundle(std::string_view bytes) {
    if (!bytes.starts_with(bundleSignature)) {
        return Error{{}, {}, say(TY_TEXT("Bundle", "This is not a Tiltyard bundle. Export the project as one."))};
    }
    if (bytes.size() < bundleHeaderSize) {
        return damagedBundle();
    }
    const std::uint64_t version = decodeUint64(bytes.substr(8));
    if (version < 1 || version > bundleVersion) {
        return Error{{},
                     {},
                     say(TY_TEXT("Bundle", "The bundle has version %1, and this runtime reads up to version %2."),
                         static_cast<double>(version), static_cast<double>(bundleVersion))};
    }
    std::string_view parts = bytes.substr(bundleHeaderSize);
    const auto text = checksumOf(parts) == decodeUint64(bytes.substr(16)) ? takePart(parts) : std::nullopt;
    auto read = text ? codec::readProject(*text) : damagedBundle();
    if (!read) {
        return read.error();
    }
    Bundle bundle{std::move(read->project)};
    if (const auto problems = checkInvariants(bundle.project); !problems.empty()) {
        return Error{{}, say(Text{"", "%1"}, describePath(bundle.project, problems[0].path)), problems[0].message};
    }
    if (const auto meshes = version >= 2 ? takePart(parts) : std::string_view(); !meshes || !meshes->empty()) {
        bundle.models.setNavMeshSource(meshes ? navigation::decodeNavMeshes(*meshes) : nullptr);
        if (!bundle.models.navMeshSource()) {
            return damagedBundle();
        }
    }
    while (!parts.empty()) {
        const auto source = takePart(parts);
        const auto encoded = source ? takePart(parts) : std::nullopt;
        auto model = encoded ? codec::decodeModel(*encoded) : damagedBundle();
        if (!model) {
            return model.error();
        }
        bundle.models.set(std::string(*source), SharedModel(std::make_shared<Model>(std::move(*model))));
    }
    return bundle;
}

} // namespace tiltyard::runtime
