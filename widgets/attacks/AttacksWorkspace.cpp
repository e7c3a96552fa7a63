#include "widgets/attacks/AttacksWorkspace.h"

#include "core/io/QtText.h"
#include "widgets/attacks/AttackCommands.h"
#include "widgets/attacks/Practice.h"
#include "widgets/attacks/RuleList.h"
#include "widgets/attacks/StanceTimes.h"
#include "widgets/attacks/TablePanel.h"
#include "widgets/document/Document.h"
#include "widgets/picture/Picture.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Workspace.h"

namespace tiltyard {
namespace {

class AttacksWorkspace : public Workspace {
    Q_DECLARE_TR_FUNCTIONS(AttacksWorkspace)

public:
    explicit AttacksWorkspace(Editor& editor)
        : editor_(editor), practice_(editor.document(), editor.preview()), commands_(editor, practice_) {
        connect(&practice_, &Practice::changed, this, &AttacksWorkspace::fitCamera);
    }

    QString id() const override { return "attacks"; }
    QString title() const override { return tr("Attacks"); }
    std::vector<Path> outline() const override {
        return {Path("tables"), Path("stances"), Path("attacks"), Path("guards")};
    }

    std::vector<Panel> makePanels() override {
        auto* table = new TablePanel(editor_, practice_);
        commands_.setPanel(table);
        return {{tr("Table"), table}, {tr("Rules"), new RuleList(practice_)}};
    }

    void enter() override { practice_.begin(); }
    void leave() override { practice_.end(); }

    void draw(Picture& picture) override {
        const Overlays overlays =
            editor_.overlays().without({Overlay::Note, Overlay::Names, Overlay::Health, Overlay::VolumeLabels});
        drawLevel(picture, editor_.preview().moment(), overlays);
        drawBodies(picture, editor_.preview().moment(), overlays);
        drawEffects(picture, editor_.preview().moment(), overlays);
        if (practice_.table() != nullptr || practice_.movePath()) {
            picture.captions.push_back({.text = outcome(), .heading = heading()});
        }
    }

    QWidget* makeInspectorExtra(const Path& item) override {
        return item.key(0) == "attacks" && item.size() == 2 && editor_.document().selection().size() == 1
                   ? new StanceTimes(practice_)
                   : nullptr;
    }

private:
    QString heading() const {
        const QString cell = translated(patternOf(cellOf(practice_.page(), practice_.square()), practice_.kind()));
        std::string move = practice_.clip();
        if (practice_.movePath()) {
            move = practice_.attack() ? practice_.attack()->name : practice_.guard()->name;
        }
        return tr("%1: %2").arg(cell, move.empty() ? tr("empty") : toQt(move));
    }

    /// The reason of the swing's last contact, or of its end, once it has been played.
    QString outcome() const {
        for (const EventKind kind : {EventKind::Block, EventKind::Hit, EventKind::SwingEnd}) {
            for (const Event& event : editor_.preview().events()) {
                if (event.kind() == kind && event.t <= editor_.preview().time()) {
                    return translated(event.reason.sentence);
                }
            }
        }
        return {};
    }

    /// Looks at the fighter from its weapon side, once for each size of fighter.
    void fitCamera() {
        const double height = practice_.kit().rig.character().height;
        if (std::exchange(framedHeight_, height) != height) {
            editor_.camera().setViewpoint(
                {.target = {0, 0.62 * height, 0.35 * height}, .yaw = -70, .pitch = 14, .distance = 2.6 * height});
        }
    }

    Editor& editor_;
    Practice practice_;
    AttackCommands commands_;
    double framedHeight_ = 0;
};

} // namespace

std::unique_ptr<Workspace> makeAttacksWorkspace(Editor& editor) {
    return std::make_unique<AttacksWorkspace>(editor);
}

} // namespace tiltyard
