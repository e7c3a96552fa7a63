#include "widgets/weapons/WeaponsWorkspace.h"

#include "core/animation/Skin.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/tools/SelectTool.h"
#include "widgets/weapons/WeaponCommands.h"
#include "widgets/weapons/WeaponDrawer.h"
#include "widgets/weapons/WeaponHandles.h"
#include "widgets/weapons/WeaponsViewModel.h"
#include "widgets/weapons/import/ModelImporter.h"
#include "widgets/weapons/panels/BonesPanel.h"
#include "widgets/weapons/panels/CoveragePanel.h"
#include "widgets/weapons/panels/WielderPanel.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Workspace.h"

#include <QPointer>
#include <QTimer>

namespace tiltyard::weapons {
namespace {

class WeaponsWorkspace : public workspace::Workspace {
    Q_OBJECT

public:
    explicit WeaponsWorkspace(workspace::Editor& editor)
        : editor_(editor), viewModel_(editor.document()), drawer_(viewModel_), importer_(editor),
          commands_(editor, viewModel_) {
        connect(&viewModel_, &WeaponsViewModel::changed, this, &WeaponsWorkspace::syncToViewModel);
        connect(&editor.preview(), &scene::Preview::changed, this, &WeaponsWorkspace::syncTime);
    }

    workspace::WorkspaceId id() const override { return workspace::WorkspaceId::Weapons; }
    QString title() const override { return tr("Weapons"); }
    std::vector<Path> outline() const override { return {Path("weapons"), Path("characters")}; }

    std::vector<workspace::Panel> makePanels() override {
        bones_ = new BonesPanel(editor_, viewModel_);
        wielder_ = new WielderPanel(editor_, viewModel_);
        return {
            {tr("Bones"), bones_}, {tr("Coverage"), new CoveragePanel(editor_, viewModel_)}, {tr("Wielder"), wielder_}};
    }

    void enter() override {
        entered_ = true;
        // The preview is only the clock here, so that Play, Step and the speed work on the wielder's clip.
        editor_.preview().showPreviewScenario([this](const Project& /*project*/) {
            return scene::PreviewScenario{{}, {.duration = loopDuration_}};
        });
        syncToViewModel();
    }

    void leave() override { entered_ = false; }
    void draw(render::RenderList& renderList) override { drawer_.draw(renderList); }
    void addHandles(std::vector<tools::Handle>& handles) override { addWeaponHandles(handles, viewModel_); }
    bool tryImportFiles(const QStringList& files) override { return importer_.importFiles(files); }
    QString remarkOn(const Path& field) const override;

private:
    /// What the camera last framed.
    struct FramedSubject {
        SharedModel wielder;
        std::shared_ptr<const authoring::WeaponMesh> mesh;

        bool operator==(const FramedSubject&) const = default;
    };

    void syncToViewModel();
    void syncTime();
    void frameSubject();

    workspace::Editor& editor_;
    WeaponsViewModel viewModel_;
    WeaponDrawer drawer_;
    ModelImporter importer_;
    WeaponCommands commands_;
    QPointer<QWidget> bones_;
    QPointer<QWidget> wielder_;
    std::optional<FramedSubject> framed_;
    double loopDuration_ = 1;
    bool entered_ = false;
    bool editingCharacter_ = false;
};

void WeaponsWorkspace::syncToViewModel() {
    if (!entered_) {
        return;
    }
    commands_.deactivateUnusableTool();
    if (const FramedSubject subject{viewModel_.showsWielder() ? viewModel_.rig().sharedModel() : nullptr, viewModel_.showsWielder() ? nullptr : viewModel_.mesh()};
        framed_ != subject) {
        framed_ = subject;
        frameSubject();
    }
    if (editingCharacter_ != viewModel_.isEditingCharacter() && wielder_ && bones_) {
        editingCharacter_ = viewModel_.isEditingCharacter();
        // Deferred: on entering, the tabs still belong to the previous workspace.
        QTimer::singleShot(0, wielder_, [this] {
            const bool needsBones =
                !viewModel_.isEditingCharacter() && viewModel_.weapon() && viewModel_.weapon()->bones.empty();
            editor_.showPanel(viewModel_.showsWielder() && !needsBones ? wielder_ : bones_);
        });
    }
    const Clip* clip = viewModel_.clip();
    if (const double loop = clip && clip->duration > 0.1 ? clip->duration : 1; loop != loopDuration_) {
        loopDuration_ = loop;
        editor_.preview().refresh();
    }
    emit handlesChanged();
    editor_.refreshCommands();
    editor_.redraw();
}

void WeaponsWorkspace::syncTime() {
    // The wielder holds still for as long as something in its hand is being dragged.
    if (entered_ && !editor_.document().inTransaction()) {
        viewModel_.setTime(editor_.preview().time());
        if (viewModel_.showsWielder()) {
            emit handlesChanged();
        }
    }
}

void WeaponsWorkspace::frameSubject() {
    tools::Viewpoint viewpoint{.yaw = -65, .pitch = 12};
    if (!viewModel_.showsWielder()) {
        // From the flat side, where the whole edge shows.
        Vec3 side = viewModel_.mesh() ? viewModel_.mesh()->axes.rotation * Vec3(0, 0, 1) : Vec3(0, 0, 1);
        side *= side.x + side.y + side.z < 0 ? -1.0 : 1.0;
        viewpoint = std::abs(side.y) > 0.7 ? tools::Viewpoint{.yaw = 0, .pitch = 70}
                                           : tools::Viewpoint{.yaw = yawOf(side) + 12, .pitch = 8};
    }
    editor_.camera().setViewpoint(viewpoint);
    const Bounds extent = viewModel_.worldBounds();
    editor_.camera().frame(extent.low, extent.high);
}

QString WeaponsWorkspace::remarkOn(const Path& field) const {
    if (field == viewModel_.weaponPath() / "scale" && viewModel_.mesh()) {
        return tr("%1 m long").arg(controls::numberText(viewModel_.mesh()->size * viewModel_.weapon()->scale, 2));
    }
    if (field == viewModel_.characterPath() / "scale" && viewModel_.character() && viewModel_.rig().hasModel()) {
        const Character& character = *viewModel_.character();
        const double height = bindSkin(viewModel_.rig().model(), {.hidden = character.hiddenMeshes}).size().y;
        return tr("%1 m tall").arg(controls::numberText(height * character.scale, 2));
    }
    return {};
}

} // namespace

std::unique_ptr<workspace::Workspace> makeWeaponsWorkspace(workspace::Editor& editor) {
    return std::make_unique<WeaponsWorkspace>(editor);
}

} // namespace tiltyard::weapons

#include "WeaponsWorkspace.moc"
