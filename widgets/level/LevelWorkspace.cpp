#include "widgets/level/LevelWorkspace.h"

#include "core/sim/Recording.h"
#include "core/volumes/Wetness.h"
#include "widgets/document/Document.h"
#include "widgets/flyers/FlyerTuning.h"
#include "widgets/level/DropTool.h"
#include "widgets/level/LevelHandles.h"
#include "widgets/level/Pointing.h"
#include "widgets/level/building/BuildCommands.h"
#include "widgets/level/building/Extras.h"
#include "widgets/level/priority/PriorityPanel.h"
#include "widgets/level/priority/Ranking.h"
#include "widgets/level/priority/Survey.h"
#include "widgets/picture/Picture.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Workspace.h"

#include <QCoreApplication>

#include <algorithm>

namespace tiltyard {
namespace {

class LevelWorkspace : public Workspace {
    Q_DECLARE_TR_FUNCTIONS(LevelWorkspace)

public:
    explicit LevelWorkspace(Editor& editor)
        : editor_(editor), document_(editor.document()), preview_(editor.preview()), survey_(preview_), drop_(preview_),
          build_(editor), flyers_(editor) {
        addCommands();
        connect(&preview_, &Preview::changed, this, [this] {
            if (editor_.workspace() == this) {
                editor_.setReadout(survey_.readout());
                emit handlesChanged();
            }
        });
        connect(&survey_, &Survey::changed, this, [this] {
            editor_.setReadout(survey_.readout());
            editor_.redraw();
        });
        connect(&survey_, &Survey::marked, &editor, &Editor::redraw);
        connect(&document_, &Document::replaced, this, [this] { survey_.setHeight({}); });
    }

    QString id() const override { return QStringLiteral("level"); }
    QString title() const override { return tr("Level"); }

    std::vector<Path> outline() const override {
        std::vector<Path> lists{Path("volumes"), Path("movers"), Path("solids"), Path("fluidSurfaces")};
        if (document_.scenario()) {
            lists.insert(lists.begin(), document_.scenarioPath() / "actors");
        }
        lists.insert(lists.end(),
                     {Path("flyers"), Path("defaultVolume"), Path("locomotion"), Path("sounds"), Path("settings")});
        return lists;
    }

    std::vector<Panel> makePanels() override {
        return {{tr("Priority"), new PriorityPanel(editor_, survey_)},
                {tr("Build"), build_.makePanel()},
                flyers_.makePanel()};
    }

    void enter() override { flyers_.enter(); }

    void leave() override {
        survey_.setPoint({});
        flyers_.leave();
    }

    void draw(Picture& picture) override {
        drawPreview(picture, preview_, editor_.overlays(), document_);
        drawLevelMarkers(picture, document_, preview_.moment(), editor_.overlays());
        survey_.draw(picture, editor_.overlays());
        flyers_.draw(picture);
    }

    void addHandles(std::vector<Handle>& handles) override {
        handles = levelHandles(document_, preview_.moment(), editor_.overlays());
    }

    void hover(const Input& input) override {
        survey_.setPoint(input.kind == Input::Kind::Move && !input.buttons ? surveyedAt(input.pixel) : std::nullopt);
    }

    QWidget* makeInspectorExtra(const Path& item) override {
        if (item.size() != 2) {
            return nullptr;
        }
        return item.key(0) == "volumes"  ? makePresetChoice(document_)
               : item.key(0) == "solids" ? makeMaterialSurfaces(document_, item)
                                         : nullptr;
    }

    QString remarkOn(const Path& field) const override { return flyers_.remarkOn(field); }

private:
    /// On the slice while that is shown. Otherwise where feet would be, or with no ground there, on a liquid.
    std::optional<Vec3> surveyedAt(const Vec2& pixel) const {
        const SightLine sight = editor_.camera().camera().rayThrough(pixel);
        if (survey_.sliceInViewport()) {
            return sight.meetPlane(worldUp * survey_.height(), worldUp);
        }
        const std::optional<Vec3> ground = groundAlong(preview_.moment(), sight, Glazing::SeenThrough);
        return ground ? feetOf(*ground) : surfaceAlong(preview_.moment(), sight);
    }

    std::vector<std::string> stack() const { return stackOf(preview_.recording().latestStage()->volumes()); }

    /// The selected volume's place in the stack, if it can move by `step` from there.
    std::optional<std::size_t> movableBy(int step) const {
        const std::optional<std::size_t> index = document_.selectedIn("volumes");
        if (!index) {
            return std::nullopt;
        }
        const std::vector<std::string> names = stack();
        const auto place = std::ranges::find(names, document_.project().volumes[*index].name) - names.begin();
        const bool fits = place + step >= 0 && std::max(place, place + step) < std::ssize(names);
        return fits ? std::optional(static_cast<std::size_t>(place)) : std::nullopt;
    }

    void addRankCommand(Command command, int step) {
        command.workspace = id();
        command.enabled = [this, step] { return movableBy(step).has_value(); };
        command.run = [this, step] {
            if (const std::optional<std::size_t> from = movableBy(step)) {
                document_.edit(tr("Re-rank volume"), [&](Project& project) {
                    moveInStack(project, stack(), *from, step < 0 ? *from - 1 : *from + 1);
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
                            .run = [this] { editor_.setTool(editor_.tool() == &drop_ ? nullptr : &drop_); },
                            .checked = [this] { return editor_.tool() == &drop_; }});
        editor_.addCommand({.id = "level.slice",
                            .text = tr("Slice in the Viewport"),
                            .menu = Menu::View,
                            .icon = "slice",
                            .shortcut = Qt::Key_L,
                            .help = tr("Shows which volume wins at one height, in front of the level."),
                            .workspace = id(),
                            .onToolBar = true,
                            .run = [this] { survey_.setSliceInViewport(!survey_.sliceInViewport()); },
                            .checked = [this] { return survey_.sliceInViewport(); }});
        addRankCommand({.id = "level.raise",
                        .text = tr("Raise Volume's Priority"),
                        .icon = "chevron-up",
                        .shortcut = Qt::CTRL | Qt::Key_Up,
                        .help = tr("Puts the selected volume above the next one in the priority stack."),
                        .startsGroup = true},
                       -1);
        addRankCommand({.id = "level.lower",
                        .text = tr("Lower Volume's Priority"),
                        .icon = "chevron-down",
                        .shortcut = Qt::CTRL | Qt::Key_Down,
                        .help = tr("Puts the selected volume below the next one in the priority stack.")},
                       1);
    }

    Editor& editor_;
    Document& document_;
    Preview& preview_;
    Survey survey_;
    DropTool drop_;
    BuildCommands build_;
    FlyerTuning flyers_;
};

} // namespace

std::unique_ptr<Workspace> makeLevelWorkspace(Editor& editor) {
    return std::make_unique<LevelWorkspace>(editor);
}

} // namespace tiltyard
