#include "core/model/invariants/Invariants.h"

namespace tiltyard::inline model {
namespace {

std::optional<Problem> checkMesh(const MeshShape& mesh, const Path& path) {
    bool hasArea = false;
    for (std::size_t i = 0; i < mesh.faces.size(); ++i) {
        const std::vector<int>& face = mesh.faces[i];
        if (face.size() < 3) {
            return Problem{Severity::Error, say(TY_TEXT("Checks", "A face needs at least three vertices.")),
                           path / "faces" / i};
        }
        for (const int corner : face) {
            if (corner < 0 || corner >= std::ssize(mesh.vertices)) {
                return Problem{Severity::Error,
                               say(TY_TEXT("Checks", "There is no vertex %1. They count from 0, and the mesh has %2."),
                                   corner, static_cast<double>(mesh.vertices.size())),
                               path / "faces" / i};
            }
        }
        const auto vertex = [&](std::size_t corner) { return mesh.vertices[static_cast<std::size_t>(face[corner])]; };
        for (std::size_t corner = 2; corner < face.size() && !hasArea; ++corner) {
            hasArea = lengthSquared(glm::cross(vertex(corner - 1) - vertex(0), vertex(corner) - vertex(0))) > 1e-24;
        }
    }
    if (!hasArea) {
        return Problem{Severity::Error, say(TY_TEXT("Checks", "The mesh is degenerate: no face has any area.")), path};
    }
    return std::nullopt;
}

} // namespace

std::vector<Problem> brokenMeshes(const Project& project) {
    std::vector<Problem> problems;
    const auto checkList = [&](const auto& items, std::string_view list) {
        for (std::size_t i = 0; i < items.size() && problems.size() < maxProblemsPerCheck; ++i) {
            if (const auto* mesh = std::get_if<MeshShape>(&items[i].shape)) {
                if (auto problem = checkMesh(*mesh, Path(list) / i / "shape" / "mesh")) {
                    problems.push_back(std::move(*problem));
                }
            }
        }
    };
    checkList(project.solids, "solids");
    checkList(project.volumes, "volumes");
    return problems;
}

} // namespace tiltyard::inline model
