#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"
#include "core/navigation/NavAgent.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/VolumeSet.h"

#include <memory>
#include <mutex>
#include <utility>
#include <vector>

namespace tiltyard::navigation {

class NavMesh;
class NavMeshSet;

using SharedNavMesh = std::shared_ptr<const NavMesh>;

/// Where navigation meshes come from: the tools bake them, and a bundle holds them.
class NavMeshSource {
public:
    virtual ~NavMeshSource() = default;

    /// Never null. Any thread may call it.
    virtual SharedNavMesh meshFor(const NavMeshSet& level, const NavAgent& agent) const = 0;
};

/// A level, and its navigation meshes, each of which is fetched when it is first needed. Threads may share it.
class NavMeshSet {
public:
    NavMeshSet(Project project, ModelSet models, solids::SolidSet solids,
               std::shared_ptr<const volumes::VolumeSet> volumes);
    NavMeshSet(const Project& project, const ModelSet& models);

    /// Only its solids, volumes and movers are kept up to date.
    const Project& project() const { return project_; }
    const ModelSet& models() const { return models_; }
    const solids::SolidSet& solids() const { return solids_; }
    const volumes::VolumeSet& volumes() const { return *volumes_; }

    /// Without a source, as with a bundle of version 1, fighters are not routed.
    bool hasSource() const { return models_.navMeshSource() != nullptr; }

    /// There must be a source. It may take as long as a bake.
    SharedNavMesh meshFor(const NavAgent& agent) const;

    /// Null until `meshFor` has returned it. It never waits for a bake.
    SharedNavMesh readyMeshFor(const NavAgent& agent) const;

private:
    Project project_;
    ModelSet models_;
    solids::SolidSet solids_;
    std::shared_ptr<const volumes::VolumeSet> volumes_;
    mutable std::mutex lock_;
    mutable std::vector<std::pair<NavAgent, SharedNavMesh>> meshes_;
};

} // namespace tiltyard::navigation
