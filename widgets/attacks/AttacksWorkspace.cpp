#include "widgets/attacks/AttacksWorkspace.h"

#include "core/io/QtText.h"
#include "widgets/attacks/AttackCommands.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/ClipTimeline.h"
#include "widgets/attacks/RuleList.h"
#include "widgets/attacks/StanceTimingTable.h"
#include "widgets/attacks/TablePanel.h"
#include "widgets/attacks/graph/MoveGraphPanel.h"
#include "widgets/attacks/posing/MovePosing.h"
#include "widgets/attacks/shaping/SwingShaping.h"
#include "widgets/document/Document.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Workspace.h"

#include <QPointer>

#include <algorithm>

namespace tiltyard::attacks {
namespace {

class AttacksWorkspace : public workspace::Workspace {
    Q_DECLARE_TR_FUNCTIONS(AttacksWorkspace)

public:
    explicit AttacksWorkspace(workspace::Editor& editor)
        : editor_(editor), viewModel_(editor.document(), editor.preview()), commands_(editor, viewModel_) {
        connect(&viewModel_, &AttacksViewModel::changed, this, &AttacksWorkspace::fitCamera);
    }

    workspace::WorkspaceId id() const override { return workspace::WorkspaceId::Attacks; }
    QString title() const override { return tr("Attacks"); }
    std::vector<Path> outline() const override {
        return {Path("tables"),     Path("stances"), Path("attacks"),  Path("guards"),
                Path("keyedClips"), Path("meters"),  Path("reactions")};
    }

    std::vector<workspace::Panel> makePanels() override {
        auto* table = new TablePanel(editor_, viewModel_);
        commands_.setPanel(table);
        table_ = table;
        return {{tr("Table"), table},
                {tr("Shape"), shaping_.makePanel()},
                {tr("Rules"), new RuleList(viewModel_)},
                {tr("Pose"), posing_.makePanel()},
                {tr("Move Graph"), new MoveGraphPanel(viewModel_)}};
    }

    int panelHeight() const override { return 362; }
    bool editsInViewport() const override { return false; }
    QString clockText() const override { return table_ ? table_->timeline().playheadText() : QString(); }

    void enter() override { viewModel_.activate(); }
    void leave() override { viewModel_.deactivate(); }

    void draw(render::RenderList& renderList) override {
        const scene::Overlays overlays = editor_.overlays().without(
            {scene::Overlay::Note, scene::Overlay::Names, scene::Overlay::Health, scene::Overlay::VolumeLabels});
        scene::drawLevel(renderList, editor_.preview().snapshot(), overlays);
        scene::drawBodies(renderList, editor_.preview().snapshot(), overlays);
        scene::drawEffects(renderList, editor_.preview().snapshot(), overlays);
        if (viewModel_.table() != nullptr || viewModel_.movePath()) {
            renderList.captions.push_back({.text = outcomeText(), .heading = heading()});
        }
    }

    QWidget* makeInspectorExtra(const Path& item) override {
        return item.key(0) == "attacks" && item.size() == 2 && editor_.document().selection().size() == 1
                   ? new StanceTimingTable(viewModel_)
                   : nullptr;
    }

private:
    QString heading() const {
        const QString cell =
            io::translated(describePattern(cellOf(viewModel_.slice(), viewModel_.currentCell()), viewModel_.kind()));
        std::string move = viewModel_.clip();
        if (viewModel_.movePath()) {
            move = viewModel_.attack() ? viewModel_.attack()->name : viewModel_.guard()->name;
        }
        // A move from another cell, or one that only links lead to, takes just the stance from this one.
        const AttackTable* table = viewModel_.table();
        const bool isOfCell = table && resolveCell(*table, viewModel_.slice(), viewModel_.currentCell()).name == move;
        return tr("%1: %2").arg(isOfCell ? cell : io::toQt(viewModel_.currentCell().stance),
                                move.empty() ? tr("empty") : io::toQt(move));
    }

    /// The reason of the swing's last contact, or of its end, once it has been played.
    QString outcomeText() const {
        // Of a combo, only the latest move counts.
        double since = 0;
        for (const Event& event : editor_.preview().events()) {
            if (event.as<SwingEvent>() && event.actor == previews::previewFighterName &&
                event.t <= editor_.preview().time()) {
                since = event.t;
            }
        }
        for (const EventKind kind : {EventKind::Parry, EventKind::GuardBreak, EventKind::Block, EventKind::Hit,
                                     EventKind::Evade, EventKind::SwingEnd}) {
            for (const Event& event : editor_.preview().events()) {
                if (event.kind() == kind && event.t > since && event.t <= editor_.preview().time()) {
                    return io::translated(event.reason.sentence);
                }
            }
        }
        return {};
    }

    /// Looks at the fighter from its weapon side, once for each size of fighter and opponent.
    void fitCamera() {
        const previews::OpponentBody& opponent = viewModel_.opponentBody();
        const double own = viewModel_.resolvedLoadout().rig.character().height;
        const double height = std::max({own, 0.85 * own * opponent.scale, 0.5 * opponent.distance.value_or(0)});
        if (std::exchange(framedHeight_, height) != height) {
            editor_.camera().setViewpoint(
                {.target = {0, 0.62 * height, 0.35 * height}, .yaw = -70, .pitch = 14, .distance = 2.6 * height});
        }
    }

    workspace::Editor& editor_;
    AttacksViewModel viewModel_;
    AttackCommands commands_;
    MovePosing posing_{editor_, viewModel_};
    QPointer<TablePanel> table_;
    double framedHeight_ = 0;
    SwingShaping shaping_{editor_, viewModel_};
};

} // namespace

std::unique_ptr<workspace::Workspace> makeAttacksWorkspace(workspace::Editor& editor) {
    return std::make_unique<AttacksWorkspace>(editor);
}

} // namespace tiltyard::attacks
