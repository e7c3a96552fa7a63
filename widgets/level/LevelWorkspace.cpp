#include "widgets/level/LevelWorkspace.h"

#include "core/sim/Recording.h"
#include "core/volumes/Wetness.h"
#include "widgets/document/Document.h"
#include "widgets/flyers/FlyerTuning.h"
#include "widgets/level/DropTool.h"
#include "widgets/level/LevelHandles.h"
#include "widgets/level/LevelRaycasts.h"
#include "widgets/level/PatrolTool.h"
#include "widgets/level/arrange/ArrangeCommands.h"
#include "widgets/level/building/BuildCommands.h"
#include "widgets/level/building/CornerTool.h"
#include "widgets/level/building/FootprintForm.h"
#include "widgets/level/building/InspectorExtras.h"
#include "widgets/level/fill/FillCommand.h"
#include "widgets/level/kit/KitPanel.h"
#include "widgets/level/kit/PlaceTool.h"
#include "widgets/level/priority/PriorityAnalysis.h"
#include "widgets/level/priority/PriorityPanel.h"
#include "widgets/level/priority/Ranking.h"
#include "widgets/level/routes/RouteView.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Workspace.h"

#include <QBoxLayout>
#include <QCoreApplication>

#include <algorithm>

namespace tiltyard::level {
namespace {

class LevelWorkspace : public workspace::Workspace {
    Q_DECLARE_TR_FUNCTIONS(LevelWorkspace)

public:
    explicit LevelWorkspace(workspace::Editor& editor)
        : editor_(editor), document_(editor.document()), preview_(editor.preview()), analysis_(preview_),
          dropTool_(preview_), buildCommands_(editor), flyers_(editor),
          placeTool_(document_, preview_, editor.selectTool()), cornerTool_(document_, preview_, editor.selectTool()),
          arrangeCommands_(editor, placeTool_) {
        addCommands();
        connect(&preview_, &scene::Preview::changed, this, [this] {
            if (editor_.workspace() == this) {
                editor_.setReadout(analysis_.readout());
                emit handlesChanged();
            }
        });
        connect(&analysis_, &PriorityAnalysis::changed, this, [this] {
            editor_.setReadout(analysis_.readout());
            editor_.redraw();
        });
        connect(&analysis_, &PriorityAnalysis::bugBoxesChanged, &editor, &workspace::Editor::redraw);
        connect(&document_, &document::Document::replaced, this, [this] { analysis_.setHeight({}); });
    }

    workspace::WorkspaceId id() const override { return workspace::WorkspaceId::Level; }
    QString title() const override { return tr("Level"); }

    std::vector<Path> outline() const override {
        std::vector<Path> lists{Path("volumes"), Path("movers"), Path("solids"), Path("fluidSurfaces")};
        if (document_.scenario()) {
            lists.insert(lists.begin(), document_.scenarioPath() / "actors");
        }
        if (!document_.project().kit.empty()) {
            lists.emplace_back("kit");
        }
        lists.insert(lists.end(),
                     {Path("flyers"), Path("defaultVolume"), Path("locomotion"), Path("sounds"), Path("settings")});
        return lists;
    }

    std::vector<workspace::Panel> makePanels() override {
        return {{tr("Priority"), new PriorityPanel(editor_, analysis_)},
                {tr("Build"), buildCommands_.makePanel()},
                {tr("Kit"), new KitPanel(editor_, placeTool_)},
                fill_.makePanel(),
                flyers_.makePanel()};
    }

    void enter() override { flyers_.enter(); }

    void leave() override {
        analysis_.setProbePoint({});
        analysis_.stop();
        routes_.stop();
        flyers_.leave();
    }

    void draw(render::RenderList& renderList) override {
        scene::drawPreview(renderList, preview_, editor_.overlays(), document_);
        drawLevelMarkers(renderList, document_, preview_.snapshot(), editor_.overlays());
        routes_.draw(renderList);
        analysis_.draw(renderList, editor_.overlays());
        flyers_.draw(renderList);
    }

    void addHandles(std::vector<tools::Handle>& handles) override {
        handles = levelHandles(document_, preview_.snapshot(), editor_.overlays());
    }

    void hover(const render::Input& input, const render::Camera& camera) override {
        analysis_.setProbePoint(input.kind == render::Input::Kind::Move && !input.buttons
                                    ? probePointAt(input.pixel, camera)
                                    : std::nullopt);
    }

    QWidget* makeInspectorExtra(const Path& item) override {
        if (item.size() != 2 || (item.key(0) != "volumes" && item.key(0) != "solids")) {
            return nullptr;
        }
        auto* extras = new QWidget;
        auto* column = new QVBoxLayout(extras);
        column->setContentsMargins({});
        if (QWidget* own =
                item.key(0) == "volumes" ? makePresetCombo(document_) : makeMaterialSurfaceForm(document_, item)) {
            column->addWidget(own);
        }
        column->addWidget(new FootprintForm(document_, item, editCorners_, extras));
        return extras;
    }

    tools::Tool* toolForDrag(const QMimeData& data) override {
        const std::optional<std::string> piece = KitPanel::pieceIn(data);
        if (piece) {
            placeTool_.hold(*piece);
        }
        return piece ? &placeTool_ : nullptr;
    }

    QString remarkOn(const Path& field) const override { return flyers_.remarkOn(field); }

private:
    /// The point to probe under a pixel: on the slice if shown, else at foot height above the ground, else on a liquid.
    /// A side view probes its own plane.
    std::optional<Vec3> probePointAt(const Vec2& pixel, const render::Camera& camera) const {
        if (camera.sideViewAxis()) {
            return camera.sideViewPoint(pixel);
        }
        const render::PickRay pickRay = camera.rayThrough(pixel);
        if (analysis_.sliceInViewport()) {
            return pickRay.intersectPlane(worldUp * analysis_.height(), worldUp);
        }
        const std::optional<Vec3> ground = raycastGround(preview_.snapshot(), pickRay, GlassMode::Transparent);
        return ground ? volumes::feetOf(*ground) : raycastSurface(preview_.snapshot(), pickRay);
    }

    std::vector<std::string> stack() const { return priorityOrder(preview_.recording().latestWorldDef()->volumes()); }

    /// The selected volume's index in the priority order, if it can move by `step` from there.
    std::optional<std::size_t> movableBy(int step) const {
        const std::optional<std::size_t> index = document_.selectedIn("volumes");
        if (!index) {
            return std::nullopt;
        }
        const std::vector<std::string> names = stack();
        const auto rank = std::ranges::find(names, document_.project().volumes[*index].name) - names.begin();
        const bool fits = rank + step >= 0 && std::max(rank, rank + step) < std::ssize(names);
        return fits ? std::optional(static_cast<std::size_t>(rank)) : std::nullopt;
    }

    void addRankCommand(workspace::Command command, int step) {
        command.workspace = id();
        command.enabled = [this, step] { return movableBy(step).has_value(); };
        command.run = [this, step] {
            if (const std::optional<std::size_t> from = movableBy(step)) {
                document_.edit(tr("Re-rank volume"), [&](Project& project) {
                    moveInPriorityOrder(project, stack(), *from, step < 0 ? *from - 1 : *from + 1);
                });
            }
        };
        editor_.addCommand(std::move(command));
    }

    void addCommands() {
        editor_.addCommand({.id = "level.dropBall",
                            .text = tr("Drop a Ball"),
                            .icon = "drop-ball",
                            .shortcut = Qt::Key_X,
                            .help = tr("Click in the level to drop a ball there, for this run only."),
                            .workspace = id(),
                            .onToolBar = true,
                            .startsGroup = true,
                            .run = [this] { editor_.setTool(editor_.tool() == &dropTool_ ? nullptr : &dropTool_); },
                            .checked = [this] { return editor_.tool() == &dropTool_; }});
        editCorners_ = editor_.addCommand(
            {.id = "level.editCorners",
             .text = tr("Edit Corners"),
             .menu = workspace::Menu::Edit,
             .icon = "draw-footprint",
             .shortcut = Qt::SHIFT | Qt::Key_P,
             .help = tr("Move, add and remove the corners of the selected footprint."),
             .workspace = id(),
             .run = [this] { editor_.setTool(editor_.tool() == &cornerTool_ ? nullptr : &cornerTool_); },
             .enabled = [this] { return cornerTool_.hasFootprint(); },
             .checked = [this] { return editor_.tool() == &cornerTool_; }});
        editor_.addCommand(
            {.id = "level.placePatrol",
             .text = tr("Place Patrol Points"),
             .icon = "patrol",
             .help = tr("Click in the level to add points to the patrol of the selected flyer or fighter."),
             .workspace = id(),
             .onToolBar = true,
             .run = [this] { editor_.setTool(editor_.tool() == &patrolTool_ ? nullptr : &patrolTool_); },
             .enabled = [this] { return patrolTool_.actorIndex() || editor_.tool() == &patrolTool_; },
             .checked = [this] { return editor_.tool() == &patrolTool_; }});
        editor_.addCommand({.id = workspace::commands::levelSlice,
                            .text = tr("Slice in the Viewport"),
                            .menu = workspace::Menu::View,
                            .icon = "slice",
                            .shortcut = Qt::Key_L,
                            .help = tr("Shows which volume wins at one height, in front of the level."),
                            .workspace = id(),
                            .onToolBar = true,
                            .run = [this] { analysis_.setSliceInViewport(!analysis_.sliceInViewport()); },
                            .checked = [this] { return analysis_.sliceInViewport(); }});
        addRankCommand({.id = workspace::commands::levelRaise,
                        .text = tr("Raise Volume's Priority"),
                        .icon = "chevron-up",
                        .shortcut = Qt::CTRL | Qt::Key_Up,
                        .help = tr("Puts the selected volume above the next one in the priority stack."),
                        .startsGroup = true},
                       -1);
        addRankCommand({.id = workspace::commands::levelLower,
                        .text = tr("Lower Volume's Priority"),
                        .icon = "chevron-down",
                        .shortcut = Qt::CTRL | Qt::Key_Down,
                        .help = tr("Puts the selected volume below the next one in the priority stack.")},
                       1);
    }

    workspace::Editor& editor_;
    document::Document& document_;
    scene::Preview& preview_;
    PriorityAnalysis analysis_;
    RouteView routes_{editor_};
    DropTool dropTool_;
    PatrolTool patrolTool_{document_, preview_};
    BuildCommands buildCommands_;
    flyers::FlyerTuning flyers_;
    PlaceTool placeTool_;
    CornerTool cornerTool_;
    ArrangeCommands arrangeCommands_;
    QAction* editCorners_ = nullptr;
    FillCommand fill_{editor_};
};

} // namespace

std::unique_ptr<workspace::Workspace> makeLevelWorkspace(workspace::Editor& editor) {
    return std::make_unique<LevelWorkspace>(editor);
}

} // namespace tiltyard::level
