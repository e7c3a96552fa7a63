#include "core/navigation/StoredNavMeshes.h"

#include "core/navigation/NavMesh.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <iterator>
#include <tuple>

namespace tiltyard::navigation {
namespace {

static_assert(std::endian::native == std::endian::little, "Numbers are copied as they lie in memory.");

/// What is stored of a mesh. The links between neighbours follow from the polygons.
struct StoredMesh {
    NavAgent agent;
    double cellSize = 0;
    std::uint64_t fingerprint = 0;
    std::vector<NavPolygon> polygons;
    std::vector<NavLink> offMeshLinks;
};

/// The members of each part, in the order of the bytes, for both writing and reading.
template <class Part, class Visit>
void visitStoredPart(Part& p, Visit& visit) {
    using T = std::remove_const_t<Part>;
    if constexpr (std::is_same_v<T, StoredMesh>) {
        visit(p.agent, p.cellSize, p.fingerprint, p.polygons, p.offMeshLinks);
    } else if constexpr (std::is_same_v<T, NavAgent>) {
        visit(p.radius, p.height, p.stepHeight, p.maxSlope, p.dropHeight);
    } else if constexpr (std::is_same_v<T, NavPolygon>) {
        visit(p.corners, p.surface, p.area.medium, p.area.pain, p.area.water, p.area.nearPain, p.area.dynamic);
    } else if constexpr (std::is_same_v<T, NavLink>) {
        visit(p.from, p.to, p.portal.from, p.portal.to, p.offMesh);
    } else if constexpr (std::is_same_v<T, Triangle>) {
        visit(p.a, p.b, p.c);
    } else {
        visit(p.x, p.y, p.z);
    }
}

struct MeshWriter {
    std::string bytes;

    template <class... Parts>
    void operator()(const Parts&... parts) {
        (write(parts), ...);
    }

    template <class T>
    void write(const T& part) {
        if constexpr (std::is_arithmetic_v<T>) {
            bytes.append(reinterpret_cast<const char*>(&part), sizeof part);
        } else if constexpr (std::ranges::range<T>) {
            write(static_cast<std::uint32_t>(part.size()));
            for (const auto& element : part) {
                write(element);
            }
        } else {
            visitStoredPart(part, *this);
        }
    }
};

struct MeshReader {
    std::string_view bytes;
    bool damaged = false;

    template <class... Parts>
    void operator()(Parts&... parts) {
        (read(parts), ...);
    }

    template <class T>
    void read(T& part) {
        if constexpr (std::is_same_v<T, bool>) {
            char byte = 0;
            read(byte);
            part = byte != 0;
        } else if constexpr (std::is_arithmetic_v<T>) {
            damaged = damaged || bytes.size() < sizeof part;
            if (!damaged) {
                std::memcpy(&part, bytes.data(), sizeof part);
                bytes.remove_prefix(sizeof part);
            }
            if constexpr (std::is_floating_point_v<T>) {
                damaged = damaged || !(std::abs(part) < 1e15);
            }
        } else if constexpr (std::ranges::range<T>) {
            std::uint32_t count = 0;
            for (read(count); count > 0 && !damaged; --count) {
                part.push_back({});
                read(part.back());
            }
        } else {
            visitStoredPart(part, *this);
        }
    }
};

bool isWhole(const StoredMesh& mesh) {
    const auto hasGround = [](const NavPolygon& it) { return it.corners.size() >= 3 && !it.surface.empty(); };
    const auto hasEnds = [&](const NavLink& it) { return std::max(it.from, it.to) < mesh.polygons.size(); };
    return std::ranges::all_of(mesh.polygons, hasGround) && std::ranges::all_of(mesh.offMeshLinks, hasEnds);
}

class StoredNavMeshes : public NavMeshSource {
public:
    explicit StoredNavMeshes(std::vector<SharedNavMesh> meshes) : meshes_(std::move(meshes)) {}

    SharedNavMesh meshFor(const NavMeshSet& /*level*/, const NavAgent& agent) const override {
        return *std::ranges::min_element(meshes_, {}, [&](const SharedNavMesh& mesh) {
            const NavAgent& baked = mesh->agent();
            const bool tooSmall = baked.radius < agent.radius || baked.height < agent.height;
            const bool tooAgile = baked.stepHeight > agent.stepHeight || baked.maxSlope > agent.maxSlope;
            const double sign = tooSmall ? -1 : 1;
            return std::tuple(baked != agent, tooSmall, tooAgile, sign * baked.radius, sign * baked.height);
        });
    }

private:
    std::vector<SharedNavMesh> meshes_;
};

} // namespace

std::string encodeNavMeshes(const Project& project, const ModelSet& models) {
    if (!models.navMeshSource()) {
        return {};
    }
    const NavMeshSet level(project, models);
    std::vector<StoredMesh> stored;
    for (const NavAgent& agent : navAgentsOf(project)) {
        const SharedNavMesh mesh = level.meshFor(agent);
        stored.push_back({mesh->agent(), mesh->cellSize(), mesh->fingerprint(), mesh->polygons()});
        std::ranges::copy_if(mesh->links(), std::back_inserter(stored.back().offMeshLinks), &NavLink::offMesh);
    }
    MeshWriter writer;
    writer(stored);
    return std::move(writer.bytes);
}

std::shared_ptr<const NavMeshSource> decodeNavMeshes(std::string_view bytes) {
    std::vector<StoredMesh> stored;
    MeshReader reader{bytes};
    reader(stored);
    if (reader.damaged || !reader.bytes.empty() || stored.empty() || !std::ranges::all_of(stored, isWhole)) {
        return nullptr;
    }
    std::vector<SharedNavMesh> meshes;
    for (StoredMesh& it : stored) {
        const auto mesh = std::make_shared<NavMesh>(it.agent, it.cellSize, it.fingerprint, std::move(it.polygons));
        for (const NavLink& link : it.offMeshLinks) {
            mesh->addLink(link);
        }
        meshes.push_back(mesh);
    }
    return std::make_shared<const StoredNavMeshes>(std::move(meshes));
}

} // namespace tiltyard::navigation
