#include "widgets/weapons/WeaponsWorkspace.h"

#include "core/animation/Skin.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/tools/SelectTool.h"
#include "widgets/weapons/WeaponCommands.h"
#include "widgets/weapons/Workbench.h"
#include "widgets/weapons/WorkbenchHandles.h"
#include "widgets/weapons/WorkbenchPainter.h"
#include "widgets/weapons/import/ModelImporter.h"
#include "widgets/weapons/panels/BonesPanel.h"
#include "widgets/weapons/panels/CoveragePanel.h"
#include "widgets/weapons/panels/WielderPanel.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Workspace.h"

#include <QPointer>
#include <QTimer>

namespace tiltyard {
namespace {

class WeaponsWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit WeaponsWorkspace(Editor& editor)
        : editor_(editor), bench_(editor.document()), painter_(bench_), importer_(editor), commands_(editor, bench_) {
        connect(&bench_, &Workbench::changed, this, &WeaponsWorkspace::followBench);
        connect(&editor.preview(), &Preview::changed, this, &WeaponsWorkspace::followClock);
    }

    QString id() const override { return "weapons"; }
    QString title() const override { return tr("Weapons"); }
    std::vector<Path> outline() const override { return {Path("weapons"), Path("characters")}; }

    std::vector<Panel> makePanels() override {
        bones_ = new BonesPanel(editor_, bench_);
        wielder_ = new WielderPanel(editor_, bench_);
        return {{tr("Bones"), bones_}, {tr("Coverage"), new CoveragePanel(editor_, bench_)}, {tr("Wielder"), wielder_}};
    }

    void enter() override {
        entered_ = true;
        // The preview is only the clock here, so that Play, Step and the speed work on the wielder's clip.
        editor_.preview().rehearse([this](const Project& /*project*/) { return Rehearsal{{}, {.duration = loop_}}; });
        followBench();
    }

    void leave() override { entered_ = false; }
    void draw(Picture& picture) override { painter_.draw(picture); }
    void addHandles(std::vector<Handle>& handles) override { addWorkbenchHandles(handles, bench_); }
    bool takeFiles(const QStringList& files) override { return importer_.take(files); }
    QString remarkOn(const Path& field) const override;

private:
    /// What the camera was last set for.
    struct Subject {
        bool wielder = false;
        std::shared_ptr<const WeaponMesh> mesh;

        bool operator==(const Subject&) const = default;
    };

    void followBench();
    void followClock();
    void frameSubject();

    Editor& editor_;
    Workbench bench_;
    WorkbenchPainter painter_;
    ModelImporter importer_;
    WeaponCommands commands_;
    QPointer<QWidget> bones_;
    QPointer<QWidget> wielder_;
    std::optional<Subject> framed_;
    double loop_ = 1;
    bool entered_ = false;
    bool onCharacter_ = false;
};

void WeaponsWorkspace::followBench() {
    if (!entered_) {
        return;
    }
    commands_.dropIdleTool();
    if (const Subject subject{bench_.showsWielder(), bench_.showsWielder() ? nullptr : bench_.mesh()};
        framed_ != subject) {
        framed_ = subject;
        frameSubject();
    }
    if (onCharacter_ != bench_.onCharacter() && wielder_ && bones_) {
        onCharacter_ = bench_.onCharacter();
        // On entering, the tabs are not this workspace's yet.
        QTimer::singleShot(0, wielder_, [this] {
            const bool needsBones = !bench_.onCharacter() && bench_.weapon() && bench_.weapon()->bones.empty();
            editor_.showPanel(bench_.showsWielder() && !needsBones ? wielder_ : bones_);
        });
    }
    const Clip* clip = bench_.clip();
    if (const double loop = clip && clip->duration > 0.1 ? clip->duration : 1; loop != loop_) {
        loop_ = loop;
        editor_.preview().refresh();
    }
    emit handlesChanged();
    editor_.refreshCommands();
    editor_.redraw();
}

void WeaponsWorkspace::followClock() {
    // The wielder holds still for as long as something in its hand is being dragged.
    if (entered_ && !editor_.document().inTransaction()) {
        bench_.setTime(editor_.preview().time());
        if (bench_.showsWielder()) {
            emit handlesChanged();
        }
    }
}

void WeaponsWorkspace::frameSubject() {
    Viewpoint viewpoint{.yaw = -65, .pitch = 12};
    if (!bench_.showsWielder()) {
        // From the flat side, where the whole edge shows.
        Vec3 side = bench_.mesh() ? bench_.mesh()->axes.rotation * Vec3(0, 0, 1) : Vec3(0, 0, 1);
        side *= side.x + side.y + side.z < 0 ? -1.0 : 1.0;
        viewpoint =
            std::abs(side.y) > 0.7 ? Viewpoint{.yaw = 0, .pitch = 70} : Viewpoint{.yaw = yawOf(side) + 12, .pitch = 8};
    }
    editor_.camera().setViewpoint(viewpoint);
    const Bounds extent = bench_.extent();
    editor_.camera().frame(extent.low, extent.high);
}

QString WeaponsWorkspace::remarkOn(const Path& field) const {
    if (field == bench_.weaponPath() / "scale" && bench_.mesh()) {
        return tr("%1 m long").arg(numberText(bench_.mesh()->size * bench_.weapon()->scale, 2));
    }
    if (field == bench_.characterPath() / "scale" && bench_.character() && bench_.rig().hasModel()) {
        const Character& character = *bench_.character();
        const double height = restSkin(bench_.rig().model(), {.hidden = character.hiddenMeshes}).size().y;
        return tr("%1 m tall").arg(numberText(height * character.scale, 2));
    }
    return {};
}

} // namespace

std::unique_ptr<Workspace> makeWeaponsWorkspace(Editor& editor) {
    return std::make_unique<WeaponsWorkspace>(editor);
}

} // namespace tiltyard

#include "WeaponsWorkspace.moc"
