#include "core/checks/routes/FighterLegs.h"
#include "core/checks/routes/RouteChecks.h"
#include "core/model/Defaults.h"
#include "core/navigation/Barriers.h"
#include "core/navigation/LevelProbes.h"
#include "core/navigation/Measuring.h"
#include "core/navigation/RoutePlanner.h"
#include "core/sim/routes/Orders.h"

#include <algorithm>

namespace tiltyard::checks {
namespace {

/// A bot is tried against this many of its nearest foes.
constexpr std::size_t maxFoesTried = 8;

bool isChasingBot(const Actor& actor) {
    return actor.kind == ActorKind::Fighter && actor.behaviour == Behaviour::Bot && actor.aggression > 0;
}

class ReachCheck {
public:
    ReachCheck(const navigation::NavMeshSet& level, const Project& project, std::size_t scenario, std::size_t actor,
               std::vector<Problem>& problems)
        : level_(level), project_(project), scenario_(project.scenarios[scenario]), actor_(scenario_.actors[actor]),
          path_(Path("scenarios") / scenario / "actors" / actor), start_(requestFromStart(level, project, actor_)),
          problems_(problems) {}

    void run() {
        // A start with nothing below it would only be named again for every goal.
        const auto unfit = navigation::measurePlace(level_, start_, start_.from);
        if (unfit && sim::isGivenOrders(actor_) &&
            !navigation::startOnMesh(level_, *level_.meshFor(start_.agent), start_)) {
            problems_.push_back(
                {Severity::Warning,
                 say(TY_TEXT("Routes", "%1 cannot be routed from its start: %2."), actor_.name, unfit->cause),
                 path_ / "position"});
            return;
        }
        checkPoints();
        checkActorGoals();
        if (isChasingBot(actor_) && !sim::isGivenOrders(actor_)) {
            checkFoes();
        }
    }

private:
    /// Moves the point down onto the ground or out of a solid, if the fighter can then get there.
    std::optional<Fix> groundingFix(const FighterLeg& leg) const {
        const navigation::NavAgent& agent = start_.agent;
        const Vec3 clear =
            leg.to + level_.solids().depenetrate(uprightCapsule(leg.to, agent.radius, agent.height), start_.t);
        navigation::RouteRequest request = start_;
        request.to = glm::round(navigation::restingPlace(level_, clear, agent.height, start_.t) * 100.0) / 100.0;
        if (glm::distance(request.to, leg.to) < 0.1 || !navigation::findRoute(level_, request).complete) {
            return std::nullopt;
        }
        return Fix{say(TY_TEXT("Routes", "Move the point onto the ground")),
                   [actor = path_, point = leg.point, to = request.to](Project& edited) {
                       ScriptStep& step =
                           edited.scenarios.edit(actor.index(1)).actors.edit(actor.index(3)).script[point.index(1)];
                       (point.hasIndex(3) ? step.patrol[point.index(3)] : std::get<Vec3>(*step.goal)) = to;
                   }};
    }

    void checkPoints() {
        for (const FighterLeg& leg : planFighterLegs(level_, project_, actor_)) {
            if (!leg.barrier) {
                continue;
            }
            const Path step = path_ / "script" / leg.point.index(1);
            const bool patrols = leg.point.hasIndex(3);
            problems_.push_back(
                {Severity::Warning,
                 patrols ? say(TY_TEXT("Routes", "%1 cannot reach patrol point %2: %3."), actor_.name,
                               static_cast<double>(leg.point.index(3) + 1), leg.barrier->cause)
                         : say(TY_TEXT("Routes", "%1 cannot reach its goal: %2."), actor_.name, leg.barrier->cause),
                 patrols ? step / "patrol" / leg.point.index(3) : step / "goal", groundingFix(leg)});
        }
    }

    navigation::RouteRequest requestTo(const Actor& other, double gap) const {
        navigation::RouteRequest request = start_;
        request.to = navigation::restingPlace(level_, other.position, heightOf(project_, other), other.appearAt);
        request.reach = request.agent.radius + radiusOf(project_, other) + gap;
        request.rise = sim::actorRiseShare * request.agent.height;
        return request;
    }

    /// Empty if the fighter gets there.
    std::optional<navigation::Barrier> barrierOf(const navigation::RouteRequest& request) const {
        if (navigation::isStraightWayClear(level_, request)) {
            return std::nullopt;
        }
        const navigation::Route route = navigation::findRouteOnMesh(level_, request);
        return route.complete ? std::nullopt : std::optional(navigation::findBarrier(level_, request, route));
    }

    void checkActorGoals() {
        for (std::size_t i = 0; i < actor_.script.size(); ++i) {
            const std::optional<Target>& goal = actor_.script[i].goal;
            const auto* name = goal ? std::get_if<std::string>(&*goal) : nullptr;
            const Actor* other = name ? scenario_.actors.find(*name) : nullptr;
            if (const auto barrier = other ? barrierOf(requestTo(*other, navigation::arriveDistance)) : std::nullopt) {
                problems_.push_back({Severity::Warning,
                                     say(TY_TEXT("Routes", "%1 cannot reach the start of %2: %3."), actor_.name,
                                         other->name, barrier->cause),
                                     path_ / "script" / i / "goal"});
            }
        }
    }

    void checkFoes() {
        std::vector<const Actor*> foes;
        for (const Actor& other : scenario_.actors) {
            if (&other != &actor_ && (other.kind == ActorKind::Fighter || other.kind == ActorKind::Dummy) &&
                (actor_.team.empty() || actor_.team != other.team)) {
                foes.push_back(&other);
            }
        }
        std::ranges::stable_sort(foes, {},
                                 [&](const Actor* it) { return lengthSquared(it->position - actor_.position); });
        foes.resize(std::min(foes.size(), maxFoesTried));
        const auto isReached = [&](const Actor* foe) {
            const navigation::RouteRequest request = requestTo(*foe, sim::chaseGap);
            return navigation::isStraightWayClear(level_, request) ||
                   navigation::findRouteOnMesh(level_, request).complete;
        };
        if (foes.empty() || std::ranges::any_of(foes, isReached)) {
            return;
        }
        if (const auto barrier = barrierOf(requestTo(*foes.front(), sim::chaseGap))) {
            problems_.push_back({Severity::Warning,
                                 say(TY_TEXT("Routes", "%1 cannot reach the start of any foe. The nearest is %2: %3."),
                                     actor_.name, foes.front()->name, barrier->cause),
                                 path_ / "position"});
        }
    }

    const navigation::NavMeshSet& level_;
    const Project& project_;
    const Scenario& scenario_;
    const Actor& actor_;
    Path path_;
    navigation::RouteRequest start_;
    std::vector<Problem>& problems_;
};

} // namespace

std::vector<Problem> findUnreachablePlaces(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    std::optional<navigation::NavMeshSet> level;
    for (std::size_t scenario = 0; scenario < project.scenarios.size() && models.navMeshSource(); ++scenario) {
        const Items<Actor>& actors = project.scenarios[scenario].actors;
        for (std::size_t actor = 0; actor < actors.size() && problems.size() < maxProblemsPerCheck; ++actor) {
            if (!sim::isGivenOrders(actors[actor]) && !isChasingBot(actors[actor])) {
                continue;
            }
            if (!level) {
                level.emplace(project, models);
            }
            ReachCheck(*level, project, scenario, actor, problems).run();
        }
    }
    return problems;
}

} // namespace tiltyard::checks
