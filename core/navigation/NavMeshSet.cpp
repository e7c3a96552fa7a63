#include "core/navigation/NavMeshSet.h"

#include <algorithm>

namespace tiltyard::navigation {

NavMeshSet::NavMeshSet(Project project, ModelSet models, solids::SolidSet solids,
                       std::shared_ptr<const volumes::VolumeSet> volumes)
    : project_(std::move(project)), models_(std::move(models)), solids_(std::move(solids)),
      volumes_(std::move(volumes)) {}

NavMeshSet::NavMeshSet(const Project& project, const ModelSet& models)
    : NavMeshSet(project, models, solids::SolidSet(project, models),
                 std::make_shared<const volumes::VolumeSet>(project, models)) {}

SharedNavMesh NavMeshSet::meshFor(const NavAgent& agent) const {
    SharedNavMesh mesh = readyMeshFor(agent);
    if (!mesh) {
        mesh = models_.navMeshSource()->meshFor(*this, agent);
        const std::scoped_lock guard(lock_);
        meshes_.emplace_back(agent, mesh);
    }
    return mesh;
}

SharedNavMesh NavMeshSet::readyMeshFor(const NavAgent& agent) const {
    const std::scoped_lock guard(lock_);
    const auto found = std::ranges::find(meshes_, agent, &std::pair<NavAgent, SharedNavMesh>::first);
    return found == meshes_.end() ? nullptr : found->second;
}

} // namespace tiltyard::navigation
