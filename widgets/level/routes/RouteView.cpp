#include "widgets/level/routes/RouteView.h"

#include "core/io/QtText.h"
#include "core/sim/Recording.h"
#include "core/sim/routes/Orders.h"
#include "widgets/document/Document.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Overlays.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/RouteDrawing.h"
#include "widgets/workspace/Command.h"
#include "widgets/workspace/Editor.h"

#include <algorithm>

namespace tiltyard::level {

RouteView::RouteView(workspace::Editor& editor)
    : editor_(editor), task_(tr("Finding where fighters can walk"), [this] { editor_.redraw(); }) {
    editor.addCommand({.id = "level.walkableArea",
                       .text = tr("Walkable Area"),
                       .menu = workspace::Menu::Overlays,
                       .icon = "footstep",
                       .shortcut = Qt::ALT | Qt::Key_N,
                       .help = tr("Shows the navigation mesh: where the selected fighter can walk, swim and drop."),
                       .workspace = workspace::WorkspaceId::Level,
                       .run =
                           [this] {
                               showsArea_ = !showsArea_;
                               editor_.redraw();
                           },
                       .checked = [this] { return showsArea_; }});
    task_.cancelledByUser = [this] {
        analysis_ = {};
        showsArea_ = false;
        analysedArea_.reset();
        editor_.refreshCommands();
    };
    QObject::connect(&editor.document(), &document::Document::replaced, &connections_, [this] {
        stop();
        analysis_ = {};
    });
}

void RouteView::stop() {
    if (task_.running()) {
        task_.cancel();
        analysed_.reset();
    }
}

bool RouteView::isSelected(const std::string& actor) const {
    const document::Document& document = editor_.document();
    const auto index = document.scenario() ? document.scenario()->actors.indexOf(actor) : std::nullopt;
    return index && std::ranges::any_of(document.selection(), [&](const Path& path) {
               return path.size() >= 4 && path.first(4) == document.scenarioPath() / "actors" / *index;
           });
}

std::string RouteView::subject() const {
    const document::Document& document = editor_.document();
    if (!document.scenario()) {
        return {};
    }
    const Items<Actor>& actors = document.scenario()->actors;
    for (const Path& path : document.selection()) {
        if (path.size() >= 4 && path.first(3) == document.scenarioPath() / "actors" && path.index(3) < actors.size() &&
            actors[path.index(3)].kind == ActorKind::Fighter) {
            return actors[path.index(3)].name;
        }
    }
    const Actor* chosen = nullptr;
    for (const Actor& actor : actors) {
        if (actor.kind == ActorKind::Fighter && (!chosen || (actor.player && !chosen->player))) {
            chosen = &actor;
        }
    }
    return chosen ? chosen->name : std::string();
}

void RouteView::update() {
    const std::shared_ptr<const sim::WorldDef>& def = editor_.preview().documentRecording().latestWorldDef();
    const std::optional<std::string> areaOf = showsArea_ ? std::optional(subject()) : std::nullopt;
    if (def == analysed_ && areaOf == analysedArea_) {
        return;
    }
    if (task_.running()) {
        task_.outdate();
        analysed_.reset();
        return;
    }
    analysed_ = def;
    analysedArea_ = areaOf;
    if (!areaOf && std::ranges::none_of(def->scenario().actors, sim::isGivenOrders)) {
        analysis_ = {};
        return;
    }
    task_.start([this, def, areaOf] { return [this, result = analyseRoutes(*def, areaOf)] { analysis_ = result; }; });
}

void RouteView::drawArea(render::RenderList& renderList, const WalkableArea& area) const {
    constexpr std::size_t maxLinks = 1500;
    const render::ViewportPalette& palette = renderList.palette;
    const std::array colors{palette.good, palette.water, palette.danger, palette.warning, palette.faint};
    for (std::size_t kind = 0; kind < colors.size(); ++kind) {
        if (area.ground[kind]) {
            const bool unreachable = static_cast<GroundKind>(kind) == GroundKind::Unreachable;
            renderList.scene.instances.push_back({area.ground[kind], Mat4(1), render::faded(colors[kind], 0.4),
                                                  unreachable ? render::Shading::Slanted : render::Shading::Flat,
                                                  true});
        }
    }
    if (area.outline) {
        renderList.scene.instances.push_back({area.outline, Mat4(1), palette.good, render::Shading::Flat, true});
    }
    const QColor linkColor = render::faded(palette.good, 0.45);
    for (const Segment& link : std::span(area.links).first(std::min(area.links.size(), maxLinks))) {
        const Vec3 over = link.from.y > link.to.y ? Vec3(link.to.x, link.from.y, link.to.z)
                                                  : Vec3(link.from.x, link.to.y, link.from.z);
        if (!editor_.preview().levelView().cutsAway(over.y)) {
            renderList.scene.path(std::array{link.from, over, link.to}, linkColor, 1);
        }
    }
}

void RouteView::drawLeg(render::RenderList& renderList, const DrawnLeg& leg) const {
    const bool selected = isSelected(leg.actor);
    if (!selected && !editor_.overlays().shows(scene::Overlay::Goals)) {
        return;
    }
    std::optional<scene::RouteFailure> failure;
    if (leg.barrier) {
        failure = {leg.barrier->place, leg.barrier->cause, leg.barrier->shapes};
    }
    scene::drawPlannedRoute(renderList, leg.line, leg.to, failure, selected);
}

void RouteView::draw(render::RenderList& renderList) {
    update();
    if (showsArea_ && analysis_.area) {
        drawArea(renderList, *analysis_.area);
    }
    for (const DrawnLeg& leg : analysis_.legs) {
        drawLeg(renderList, leg);
    }
    if (showsArea_ && analysedArea_ && analysis_.area) {
        renderList.captions.push_back(
            {render::Anchor::Bottom,
             analysedArea_->empty()
                 ? tr("Walkable area of the mannequin")
                 : tr("Walkable area of %1. It cannot get to the grey parts.").arg(io::toQt(*analysedArea_))});
    }
}

} // namespace tiltyard::level
