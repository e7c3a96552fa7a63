#include "widgets/weapons/WeaponsWorkspace.h"

#include "core/animation/Skin.h"
#include "core/authoring/attacks/Strikes.h"
#include "core/authoring/import/ImportPlan.h"
#include "core/io/QtText.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/tools/SelectTool.h"
#include "widgets/weapons/WeaponCommands.h"
#include "widgets/weapons/WeaponDrawer.h"
#include "widgets/weapons/WeaponHandles.h"
#include "widgets/weapons/WeaponsViewModel.h"
#include "widgets/weapons/humanoid/FitPanel.h"
#include "widgets/weapons/humanoid/HumanoidCommands.h"
#include "widgets/weapons/humanoid/HumanoidDrawer.h"
#include "widgets/weapons/humanoid/HumanoidPanel.h"
#include "widgets/weapons/import/ModelImporter.h"
#include "widgets/weapons/panels/BonesPanel.h"
#include "widgets/weapons/panels/CoveragePanel.h"
#include "widgets/weapons/panels/WielderPanel.h"
#include "widgets/workspace/CommandIds.h"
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
        : editor_(editor), viewModel_(editor.document()), drawer_(viewModel_), humanoidDrawer_(viewModel_),
          importer_(editor), commands_(editor, viewModel_), humanoidCommands_(editor, viewModel_) {
        connect(&importer_, &ModelImporter::imported, this, &WeaponsWorkspace::offerNextStep);
        connect(&viewModel_, &WeaponsViewModel::changed, this, &WeaponsWorkspace::syncToViewModel);
        connect(&editor.preview(), &scene::Preview::changed, this, &WeaponsWorkspace::syncTime);
    }

    workspace::WorkspaceId id() const override { return workspace::WorkspaceId::Weapons; }
    QString title() const override { return tr("Weapons"); }
    std::vector<Path> outline() const override { return {Path("weapons"), Path("characters")}; }

    std::vector<workspace::Panel> makePanels() override {
        bones_ = new BonesPanel(editor_, viewModel_);
        wielder_ = new WielderPanel(editor_, viewModel_);
        humanoid_ = new HumanoidPanel(editor_, viewModel_, humanoidCommands_.pickTool());
        fit_ = new FitPanel(editor_, viewModel_);
        return {{tr("Bones"), bones_},
                {tr("Coverage"), new CoveragePanel(editor_, viewModel_)},
                {tr("Wielder"), wielder_},
                {tr("Humanoid"), humanoid_},
                {tr("Clip Fit"), fit_}};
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
    void draw(render::RenderList& renderList) override;
    void addHandles(std::vector<tools::Handle>& handles) override { addWeaponHandles(handles, viewModel_); }
    bool tryImportFiles(const QStringList& files) override { return importer_.importFiles(files); }
    QString remarkOn(const Path& field) const override;

private:
    /// What the camera last framed.
    struct FramedSubject {
        SharedModel wielder;
        std::shared_ptr<const authoring::WeaponMesh> mesh;
        CharacterView view = CharacterView::Body;

        bool operator==(const FramedSubject&) const = default;
    };

    void syncToViewModel();
    void syncTime();
    void frameSubject();
    void offerNextStep(const authoring::ImportPlan& plan);

    workspace::Editor& editor_;
    WeaponsViewModel viewModel_;
    WeaponDrawer drawer_;
    HumanoidDrawer humanoidDrawer_;
    ModelImporter importer_;
    WeaponCommands commands_;
    HumanoidCommands humanoidCommands_;
    QPointer<QWidget> bones_;
    QPointer<QWidget> wielder_;
    QPointer<QWidget> humanoid_;
    QPointer<QWidget> fit_;
    std::optional<FramedSubject> framed_;
    double loopDuration_ = 1;
    bool entered_ = false;
    bool editingCharacter_ = false;
};

void WeaponsWorkspace::draw(render::RenderList& renderList) {
    switch (viewModel_.characterView()) {
    case CharacterView::Body:
        drawer_.draw(renderList);
        break;
    case CharacterView::Skeleton:
        humanoidDrawer_.drawMap(renderList);
        break;
    case CharacterView::Fit:
        humanoidDrawer_.drawFit(renderList);
        break;
    }
}

void WeaponsWorkspace::offerNextStep(const authoring::ImportPlan& plan) {
    if (editor_.document().loadingModels()) {
        connect(
            &editor_.document(), &document::Document::modelsChanged, this, [this, plan] { offerNextStep(plan); },
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    // The designer may have moved on while the model was loading.
    if (!entered_ || !viewModel_.isEditingCharacter()) {
        return;
    }
    const auto show = [this](CharacterView view, QWidget* panel) {
        viewModel_.set(&WeaponViewOptions::characterView, view);
        editor_.showPanel(panel);
    };
    if (plan.kind == io::ModelKind::Character) {
        const retarget::HumanoidMap map = retarget::mapHumanoid(*plan.model);
        if (map.isComplete()) {
            editor_.offerCommand(
                tr("%1 is a humanoid, and can play the built-in moves.").arg(io::toQt(viewModel_.character()->name)),
                tr("Fight"), workspace::commands::weaponsFight);
        } else {
            viewModel_.set(&WeaponViewOptions::humanBone, map.missing().front());
            show(CharacterView::Skeleton, humanoid_);
        }
    } else if (plan.kind == io::ModelKind::Clips && !plan.model->clips.empty()) {
        const Clip& clip = plan.model->clips.front();
        viewModel_.set(&WeaponViewOptions::clip, clip.name);
        show(CharacterView::Fit, fit_);
        editor_.preview().restart();
        editor_.preview().play();
        if (plan.model->clips.size() == 1 && clip.duration > authoring::longestSingleMove) {
            editor_.offerCommand(
                tr("%1 is a long take. Each strike in it can become an attack.").arg(io::toQt(clip.name)),
                tr("Cut into Attacks"), workspace::commands::weaponsCutTake);
        }
    }
}

void WeaponsWorkspace::syncToViewModel() {
    if (!entered_) {
        return;
    }
    commands_.deactivateUnusableTool();
    if (const FramedSubject subject{viewModel_.showsWielder() ? viewModel_.rig().sharedModel() : nullptr,
                                    viewModel_.showsWielder() ? nullptr : viewModel_.mesh(),
                                    viewModel_.characterView()};
        framed_ != subject) {
        framed_ = subject;
        frameSubject();
    }
    if (editingCharacter_ != viewModel_.isEditingCharacter() && wielder_ && bones_) {
        editingCharacter_ = viewModel_.isEditingCharacter();
        // Deferred: on entering, the tabs still belong to the previous workspace.
        QTimer::singleShot(0, wielder_, [this] {
            if (viewModel_.characterView() != CharacterView::Body) {
                return;
            }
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
    if (viewModel_.characterView() != CharacterView::Body) {
        // Without perspective, two blades that point the same way look it.
        const bool compares = viewModel_.characterView() == CharacterView::Fit;
        viewpoint = {.yaw = 0, .pitch = compares ? 12.0 : 0.0, .orthographic = compares};
    } else if (!viewModel_.showsWielder()) {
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
