#include "widgets/level/PatrolTool.h"

#include "core/model/Defaults.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "widgets/document/Document.h"
#include "widgets/level/LevelRaycasts.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/SceneSnapshot.h"

#include <algorithm>

namespace tiltyard::level {

std::optional<std::size_t> PatrolTool::actorIndex() const {
    const Path path = document_.selection().empty() ? Path() : document_.selection().back();
    if (!document_.scenario() || !path.startsWith(document_.scenarioPath() / "actors") || !path.hasIndex(3)) {
        return std::nullopt;
    }
    const ActorKind kind = document_.scenario()->actors[path.index(3)].kind;
    return kind == ActorKind::Flyer || kind == ActorKind::Fighter ? std::optional(path.index(3)) : std::nullopt;
}

std::optional<std::size_t> PatrolTool::stepIndex(std::size_t actor) const {
    const std::vector<ScriptStep>& script = document_.scenario()->actors[actor].script;
    if (const Path& path = document_.selection().back();
        path.hasIndex(5) && path.index(5) < script.size() && !script[path.index(5)].patrol.empty()) {
        return path.index(5);
    }
    const auto first = std::ranges::find_if(script, [](const ScriptStep& step) { return !step.patrol.empty(); });
    return first == script.end() ? std::nullopt : std::optional(static_cast<std::size_t>(first - script.begin()));
}

std::optional<Vec3> PatrolTool::pointUnder(const Vec2& pixel, const render::Camera& camera, std::size_t actor) const {
    const Actor& body = document_.scenario()->actors[actor];
    const bool flies = body.kind == ActorKind::Flyer;
    const std::optional<Vec3> side = camera.sideViewPoint(pixel);
    if (side && flies) {
        return glm::round(*side * 100.0) / 100.0;
    }
    const render::PickRay ray = side ? render::PickRay{*side, -worldUp} : camera.rayThrough(pixel);
    const double radius = radiusOf(document_.project(), body);
    const double height = heightOf(document_.project(), body);
    const std::optional<Vec3> hit =
        raycastStandingRoom(preview_.snapshot(), ray, uprightCapsule(Vec3(0), radius, height).bounds());
    if (!hit) {
        return std::nullopt;
    }
    const solids::SolidSet& solids = preview_.worldDef().solids();
    const double time = preview_.time();
    const auto groundBelow = [&](const Vec3& point) {
        const auto ground = solids.raycast({point, point - worldUp * 100.0}, time);
        return ground ? ground->point : Vec3(point.x, std::min(point.y, 0.0), point.z);
    };
    Vec3 point = *hit;
    if (flies) {
        const Vec3 start = body.position + worldUp * (height / 2);
        const Vec3 rise = worldUp * std::max(start.y - groundBelow(start).y - height / 2, 0.0);
        point += solids.depenetrate(uprightCapsule(point, radius, height), time);
        const auto ceiling = solids.sweep(uprightCapsule(point, radius, height), rise, time);
        point += rise * (ceiling ? 0.8 * ceiling->fraction : 1) + worldUp * (height / 2);
    }
    return glm::round(point * 100.0) / 100.0 + 0.0;
}

void PatrolTool::addPoint(std::size_t actor, const Vec3& point) {
    const std::optional<std::size_t> existing = stepIndex(actor);
    document_.edit(tr("Add patrol point"), [&](Project& project) {
        std::vector<ScriptStep>& script = project.scenarios.edit(document_.scenarioIndex()).actors.edit(actor).script;
        if (existing) {
            script[*existing].patrol.push_back(point);
            return;
        }
        // A new patrol takes the place of the order that the actor starts with, which would override it.
        auto step = std::find_if(script.rbegin(), script.rend(),
                                 [](const ScriptStep& it) { return it.at == 0 && (it.goal || it.flee || it.wander); });
        ScriptStep& order = step == script.rend() ? *script.emplace(script.begin()) : *step;
        order.goal = order.flee = std::nullopt;
        order.wander.reset();
        order.patrol = {point};
    });
}

bool PatrolTool::input(const render::Input& input, const render::Camera& camera) {
    if (input.kind == render::Input::Kind::Move || input.kind == render::Input::Kind::Leave) {
        pointer_ = input.kind == render::Input::Kind::Move ? std::optional(input.pixel) : std::nullopt;
    }
    const std::optional<std::size_t> actor = actorIndex();
    if (!actor || !input.pressed(Qt::LeftButton)) {
        return false;
    }
    if (const std::optional<Vec3> point = pointUnder(input.pixel, camera, *actor)) {
        addPoint(*actor, *point);
    }
    return true;
}

void PatrolTool::draw(render::RenderList& renderList, const render::Camera& camera) const {
    const std::optional<std::size_t> actor = actorIndex();
    const auto point =
        actor && pointer_ && renderList.hasPointer ? pointUnder(*pointer_, camera, *actor) : std::nullopt;
    if (!point) {
        return;
    }
    const Actor& body = document_.scenario()->actors[*actor];
    const std::optional<std::size_t> step = stepIndex(*actor);
    const QColor color = renderList.palette.selection;
    const double height = heightOf(document_.project(), body);
    const Vec3 lift = worldUp * (body.kind == ActorKind::Flyer ? height / 2 : 0);
    const Capsule shape = uprightCapsule(*point - lift, radiusOf(document_.project(), body), height);
    renderList.overlay.wireCapsule(shape.axis.from, shape.axis.to, shape.radius, render::faded(color, 0.6), 1.2);
    renderList.overlay.dot(*point, color, 10, render::MarkerShape::Diamond);
    renderList.overlay.dashedLine(step ? body.script[*step].patrol.back() : body.position + lift, *point, color);
    if (const auto ground = preview_.worldDef().solids().raycast({*point, *point - worldUp * 100.0}, preview_.time())) {
        renderList.overlay.line(*point, ground->point, render::faded(color, 0.5), 1);
    }
    renderList.labels.push_back({*point,
                                 QString::number(step ? body.script[*step].patrol.size() + 1 : 1),
                                 color,
                                 render::LabelStyle::Tag,
                                 {0, 20}});
}

QString PatrolTool::hint() const {
    return actorIndex() ? tr("Click to add the next patrol point. Esc goes back to selecting, where points can be "
                             "dragged and deleted.")
                        : tr("Select a flyer or a fighter to give it patrol points. Esc goes back to selecting.");
}

} // namespace tiltyard::level
