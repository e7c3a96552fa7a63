#include "core/exchange/level/LevelScene.h"

#include "core/exchange/level/LevelJson.h"
#include "core/exchange/models/TrackBaker.h"
#include "core/exchange/resolved/RecordJson.h"
#include "core/exchange/resolved/ResolvedVolumes.h"
#include "core/solids/CollisionShape.h"
#include "core/solids/Movers.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

MoverMotion motionOf(Mover mover, const Vec3& parentPivot) {
    constexpr int seedsPerKey = 8; // So that no whole turn falls between two.
    std::vector<double> times{0};
    std::ranges::transform(mover.keys, std::back_inserter(times), &MoverKey::at);
    std::ranges::sort(times);
    const double length = times.back();
    if (length <= 0) {
        return {};
    }
    const double duration = mover.repeat == Repeat::BackAndForth ? 2 * length : length;
    std::vector<double> seeds;
    for (std::size_t key = 1; key < times.size(); ++key) {
        for (int part = 1; part <= seedsPerKey; ++part) {
            const double time = glm::mix(times[key - 1], times[key], static_cast<double>(part) / seedsPerKey);
            seeds.insert(seeds.end(), {time, 2 * length - time});
        }
    }
    const bool loops = mover.repeat != Repeat::Once;
    mover.repeat = mover.repeat == Repeat::Loop ? Repeat::Once : mover.repeat;
    mover.mover.clear();
    const solids::Movers alone(Items<Mover>{mover});
    const auto poseAt = [&](double time) {
        const Transform moved = alone.transformAt(alone.find(mover.name), time);
        return JointPose{moved * mover.position - parentPivot, moved.rotation};
    };
    return {bakeTrack(poseAt, duration, std::move(seeds)), duration, loops};
}

class LevelSceneBuilder {
public:
    explicit LevelSceneBuilder(const Project& project) : project_(project) {}

    std::vector<LevelNode> build(const std::vector<ResolvedVolume>& volumes) {
        nodes_.push_back({.name = "Level"});
        for (const Mover& mover : project_.movers) {
            moverNode(mover.name);
        }
        for (std::size_t i = 0; i < project_.solids.size(); ++i) {
            const Solid& solid = project_.solids[i];
            addShaped(LevelNodeKind::Solid, "Solids", solid, i,
                      jsonWithDefaults(ConstValueRef(solid),
                                       {std::holds_alternative<MeshShape>(solid.shape) ? "shape" : ""}));
        }
        for (std::size_t i = 0; i < project_.volumes.size(); ++i) {
            const Volume volume = withResolvedMesh(volumes[i]);
            addShaped(LevelNodeKind::Volume, "Volumes", volume, i, jsonWithDefaults(ConstValueRef(volume)));
        }
        for (const FluidSurface& surface : project_.fluidSurfaces) {
            add({LevelNodeKind::FluidSurface,
                 surface.name,
                 group("FluidSurfaces"),
                 {surface.position, yawRotation(surface.yaw)},
                 jsonWithDefaults(ConstValueRef(surface))});
        }
        for (const Scenario& scenario : project_.scenarios) {
            const int parent = add({.name = scenario.name, .parent = group("Scenarios")});
            for (const Actor& actor : scenario.actors) {
                addActor(actor, parent);
            }
        }
        return std::move(nodes_);
    }

private:
    int add(LevelNode node) {
        constexpr std::array types{"", "mover", "solid", "volume", "fluidSurface", "playerStart", "actor", "route"};
        if (node.kind != LevelNodeKind::Group) {
            node.properties.add("type", types.at(static_cast<std::size_t>(node.kind)));
        }
        nodes_.push_back(std::move(node));
        return static_cast<int>(nodes_.size()) - 1;
    }

    int group(const char* name) {
        int& node = groups_[name];
        return node = node != 0 ? node : add({.name = name, .parent = 0});
    }

    Vec3 pivotOf(const std::string& mover) const {
        const Mover* found = project_.movers.find(mover);
        return found ? found->position : Vec3(0);
    }

    int moverNode(const std::string& name) {
        int& node = movers_[name];
        if (node == 0) {
            const Mover& mover = *project_.movers.find(name);
            const Vec3 parentPivot = pivotOf(mover.mover);
            node = add({.kind = LevelNodeKind::Mover,
                        .name = name,
                        .parent = mover.mover.empty() ? group("Movers") : moverNode(mover.mover),
                        .local = {mover.position - parentPivot},
                        .properties = jsonWithDefaults(ConstValueRef(mover)),
                        .motion = motionOf(mover, parentPivot)});
        }
        return node;
    }

    template <class Item>
    void addShaped(LevelNodeKind kind, const char* groupName, const Item& item, std::size_t index,
                   codec::Json properties) {
        add({kind, item.name, item.mover.empty() ? group(groupName) : moverNode(item.mover),
             Transform{-pivotOf(item.mover)} * solids::restTransformOf(item), std::move(properties), index});
    }

    void addActor(const Actor& actor, int parent) {
        add({actor.player ? LevelNodeKind::PlayerStart : LevelNodeKind::Actor,
             actor.name,
             parent,
             {actor.position, yawRotation(actor.yaw)},
             actorJson(project_, actor)});
        int number = 0;
        for (ExportedRoute& route : routesOf(actor)) {
            const std::string name = actor.name + "_route" + std::to_string(++number);
            codec::Json properties = routeJson(route).add("actor", actor.name);
            if (route.loops) {
                route.points.push_back(route.points.front());
            }
            add({.kind = LevelNodeKind::Route,
                 .name = name,
                 .parent = parent,
                 .properties = std::move(properties),
                 .points = route.points});
        }
    }

    const Project& project_;
    std::vector<LevelNode> nodes_;
    std::map<std::string, int> groups_;
    std::map<std::string, int> movers_;
};

} // namespace

std::vector<LevelNode> levelScene(const Project& project, const ModelSet& models, std::vector<Message>& notes) {
    noteScenarioLosses(project, notes);
    return LevelSceneBuilder(project).build(resolveVolumes(project, models, notes));
}

} // namespace tiltyard::exchange
